// The worker that stands in for a server: it keeps the table, its storage and its timer.

import { compile, instantiate } from "./module.js";
import { Searches } from "./searches.js";
import { Store } from "./store.js";

/**
 * What the page is told.
 * @typedef {{ type: "up" | "saved" | "unsaved" | "displaced" }
 *   | { type: "message" | "broken", text: string }} Report
 */

/** @param {Report} report */
const tell = (report) => postMessage(report);

/** @param {unknown} error */
const breakDown = (error) =>
  tell({ type: "broken", text: error instanceof Error ? error.message : String(error) });

function randomSeed() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function run() {
  // The page names this worker after the application.
  const store = new Store(self.name);
  const [compiled, stored] = await Promise.all([compile(), store.open()]);
  const call = await instantiate(compiled);
  call({ open: { stored, entropy: randomSeed() } });

  const searches = new Searches(compiled, (answer) => inTurn({ answer }));
  let alarm = 0;
  let queue = Promise.resolve();

  /** @param {object | string} event */
  function inTurn(event) {
    queue = queue.then(() => handle(event));
    queue.catch(breakDown);
  }

  /** @param {object | string} event */
  async function handle(event) {
    const orders = call({ table: event });
    searches.follow(orders);
    clearTimeout(alarm);
    if (orders.wake_in_ms !== null) alarm = setTimeout(inTurn, orders.wake_in_ms, "wake");
    if (orders.writes.length) tell({ type: await store.save(orders.writes) });
    for (const text of orders.messages) tell({ type: "message", text });
  }

  onmessage = ({ data }) => inTurn({ message: data });
  tell({ type: "up" });
}

run().catch(breakDown);
