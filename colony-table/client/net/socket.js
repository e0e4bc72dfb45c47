// The transport to `colony serve`: a WebSocket that opens again whenever it drops.

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/** @returns {import("./transport.js").Transport} */
export function socketTransport() {
  const address = new URL("ws", document.baseURI);
  address.protocol = address.protocol.replace("http", "ws");
  /** @type {WebSocket} */
  let socket;
  let retryMs = FIRST_RETRY_MS;

  /** @param {import("./transport.js").Listener} listener */
  function start(listener) {
    socket = new WebSocket(address);
    socket.onopen = () => listener.up();
    socket.onmessage = (event) => {
      retryMs = FIRST_RETRY_MS;
      listener.receive(event.data);
    };
    socket.onclose = () => {
      listener.down("The table cannot be reached. Reconnecting…");
      setTimeout(start, retryMs, listener);
      retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    };
  }

  return { isShared: true, start, send: (text) => socket.send(text) };
}
