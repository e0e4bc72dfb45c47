// The transport without a server: the table runs in a Web Worker. One tab has it at a time.

import { app } from "../app.js";
import { warnOfStorage } from "../store/stored.js";

/** @import { Report } from "../local/table-worker.js" */
/** @import { Listener, Transport } from "./transport.js" */

const ELSEWHERE = `${app.title} is open in another tab. Click anywhere to play here.`;

/** @returns {Transport} */
export function workerTransport() {
  /** @type {Worker | undefined} */
  let worker;
  let isAllSaved = true;

  /** @param {Listener} listener */
  function start(listener) {
    const tabs = new BroadcastChannel(`${app.name}.table`);
    // A game that is only in this tab's memory would be lost.
    tabs.onmessage = () => isAllSaved && stop(ELSEWHERE);

    /** @param {string} why */
    function stop(why) {
      if (worker) worker.onmessage = null;
      worker?.terminate();
      worker = undefined;
      listener.down(why);
    }

    /** @param {string} cause */
    const fail = (cause) => stop(`The game cannot run: ${cause}. Click anywhere to try again.`);

    /** @param {MessageEvent<Report>} event */
    function hear({ data: report }) {
      if (report.type === "message") listener.receive(report.text);
      else if (report.type === "up") listener.up();
      else if (report.type === "displaced") stop(ELSEWHERE);
      else if (report.type === "broken") fail(report.text);
      else {
        isAllSaved = report.type === "saved";
        if (!isAllSaved) warnOfStorage();
      }
    }

    function open() {
      if (worker) return;
      tabs.postMessage("opened");
      const script = new URL("../local/table-worker.js", import.meta.url);
      worker = new Worker(script, { type: "module", name: app.name });
      worker.onmessage = hear;
      worker.onerror = ({ message }) => fail(message ?? "its worker did not load");
    }

    for (const type of ["focus", "pointerdown", "keydown"]) addEventListener(type, open);
    open();
  }

  // Everything at this table is one player's, whatever becomes of the page's other storage.
  const token = "0".repeat(64);
  return { isShared: false, token, start, send: (text) => worker?.postMessage(text) };
}
