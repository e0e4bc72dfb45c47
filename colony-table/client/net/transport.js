// How messages reach the table.

/**
 * @typedef {object} Listener
 * @property {() => void} up Messages can be sent. Called again after each `down`.
 * @property {(why: string) => void} down Messages may have been lost. `why` is for the player.
 * @property {(text: string) => void} receive
 */

/**
 * @typedef {object} Transport
 * @property {boolean} isShared Whether other devices can reach the same table.
 * @property {string} [token] The one player's token, at a table that has no other.
 * @property {(listener: Listener) => void} start
 * @property {(text: string) => void} send
 */

/** @returns {Promise<Transport>} */
export async function chooseTransport() {
  const hasServer = document.querySelector('meta[name="table"][content="server"]');
  if (hasServer) return (await import("./socket.js")).socketTransport();
  return (await import("./worker.js")).workerTransport();
}
