// The list of a record's moves, each a way to its position.

import { entryLine } from "../table/log.js";
import { h } from "../ui/dom.js";

/** @import { ReplayFrame } from "../net/types.js" */
/** @import { Describe } from "../views/index.js" */

export class Moves {
  element = h("ol", { class: "log", tabindex: 0, "aria-label": "Moves" });
  #nameOf;
  #seek;
  #describe;

  /**
   * @param {(seat: number) => string} nameOf
   * @param {(frame: number) => void} seek
   * @param {Describe} [describe]
   */
  constructor(nameOf, seek, describe) {
    this.#nameOf = nameOf;
    this.#seek = seek;
    this.#describe = describe;
  }

  /** @param {{ from: number, frames: ReplayFrame[] }} part The one after the last that was added. */
  add({ from, frames }) {
    const items = frames.map((frame, i) => this.#item(frame, from + i));
    this.element.append(...items.slice(from === 0 ? 1 : 0));
  }

  /** @param {number} frame */
  highlight(frame) {
    const list = this.element;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const item = list.children[frame - 1];
    item?.setAttribute("aria-current", "step");
    // Unlike `scrollIntoView`, this leaves the page where it is.
    list.scrollTop = item instanceof HTMLElement ? item.offsetTop - list.clientHeight / 2 : 0;
  }

  /** @type {(frame: ReplayFrame, number: number) => HTMLElement} */
  #item({ log, scene }, number) {
    const own = log.flatMap((entry) => this.#describe?.(entry, this.#nameOf) ?? []);
    const words = own.length
      ? h("span", {}, own)
      : log[0] && entryLine(log[0], this.#nameOf, scene.palette);
    const button = h(
      "button",
      { tabindex: -1, onclick: () => this.#seek(number) },
      h("small", {}, number),
      words,
    );
    return h("li", { class: log[0]?.move == null ? "long" : "" }, button);
  }
}
