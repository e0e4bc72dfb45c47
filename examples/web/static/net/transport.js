// How messages reach the table.

/**
 * @typedef {object} Listener
 * @property {() => void} up Messages can be sent. Called again after each `down`.
 * @property {() => void} down Messages may have been lost.
 * @property {(text: string) => void} receive
 */

/**
 * @typedef {object} Transport
 * @property {boolean} isShared Whether other devices can reach the same table.
 * @property {(listener: Listener) => void} start
 * @property {(text: string) => void} send
 */

/** @returns {Promise<Transport>} */
export async function chooseTransport() {
  const { socketTransport } = await import("./socket.js");
  return socketTransport();
}
