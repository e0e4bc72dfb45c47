// The transport to a server: a WebSocket that opens again whenever it drops or falls silent.

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** After this long without a message the server is asked for one, and after as long again given up. */
const QUIET_MS = 8000;
/** No request of the client's has this id, so the reply goes unheard. */
const PING = JSON.stringify({ type: "ping", id: 0 });

/** @returns {import("./transport.js").Transport} */
export function socketTransport() {
  const address = new URL("ws", document.baseURI);
  address.protocol = address.protocol.replace("http", "ws");
  /** @type {WebSocket} */
  let socket;
  let retryMs = FIRST_RETRY_MS;
  let heartbeat = 0;

  /** @param {import("./transport.js").Listener} listener */
  function start(listener) {
    // A lost network closes no socket, and the browser hides the protocol's own pings.
    function listen() {
      clearTimeout(heartbeat);
      heartbeat = setTimeout(() => {
        if (socket.readyState === WebSocket.OPEN) socket.send(PING);
        heartbeat = setTimeout(drop, QUIET_MS);
      }, QUIET_MS);
    }

    function drop() {
      clearTimeout(heartbeat);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      listener.down("The table cannot be reached. Reconnecting…");
      setTimeout(start, retryMs, listener);
      retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    }

    socket = new WebSocket(address);
    socket.onopen = () => listener.up();
    socket.onmessage = (event) => {
      retryMs = FIRST_RETRY_MS;
      listen();
      listener.receive(event.data);
    };
    socket.onclose = drop;
    listen();
  }

  return { isShared: true, start, send: (text) => socket.send(text) };
}
