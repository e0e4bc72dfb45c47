// The moves so far, and what is said aloud about new ones.

import { lookOf, token } from "../board/looks.js";
import { h } from "../ui/dom.js";
import { announce, toast } from "../ui/notices.js";
import { play } from "../ui/sound.js";
import { capitalised } from "../ui/words.js";

/** @import { Entry, Paint } from "../net/types.js" */
/** @typedef {(seat: number) => string} Namer */

/** Older entries leave the page, which a long game would slow. */
const MOST_SHOWN = 300;

/**
 * The table's words, with names for seat numbers.
 * @param {string} text
 * @param {Namer} nameOf
 */
export const named = (text, nameOf) =>
  capitalised(text.replace(/\bseat ([1-6])\b/gi, (_, seat) => nameOf(Number(seat))));

/**
 * An entry as a line of a list.
 * @param {Entry} entry
 * @param {Namer} nameOf
 * @param {Paint[]} palette
 */
export function entryLine({ kind, seat, text, move, gesture }, nameOf, palette) {
  const colour = palette[gesture?.paint ?? -1]?.name;
  const words = kind === "pass" ? "pass" : (colour ?? move ?? named(text, nameOf));
  return [seat != null && token(seat), h("span", {}, words)];
}

/**
 * @param {Entry[]} news
 * @param {Namer} nameOf
 */
export function tell(news, nameOf) {
  for (const { kind, seat, text } of news) {
    const name = seat == null ? "" : nameOf(seat);
    const isYou = name === "You";
    if (kind === "pass") {
      toast(isYou ? "You have no move, so you pass" : `${name} has no move and passes`);
      play("pass");
    } else if (kind === "eliminated") toast(isYou ? "You are out" : `${name} is out`);
    else if (kind !== "end") announce(named(text, (seat) => lookOf(seat).name));
  }
}

export class Log {
  element = h("ol", { class: "log", tabindex: 0, "aria-label": "Moves" });
  /** @type {Entry[]} */
  #shown = [];

  /**
   * @param {Entry[]} log
   * @param {Namer} nameOf
   * @param {Paint[]} palette
   * @param {import("../views/index.js").Describe} [describe]
   */
  draw(log, nameOf, palette, describe) {
    const { length } = this.#shown;
    const continues = length > 0 && log[length - 1] === this.#shown[length - 1];
    if (!continues) this.element.replaceChildren();
    const added = log.slice(continues ? length : 0).slice(-MOST_SHOWN);
    for (const entry of added) {
      const isShort = entry.kind === "pass" || entry.move != null;
      const line = describe ? describe(entry, nameOf) : entryLine(entry, nameOf, palette);
      if (line) this.element.append(h("li", { class: isShort ? "" : "long" }, line));
    }
    while (this.element.children.length > MOST_SHOWN) this.element.firstElementChild?.remove();
    if (added.length) this.element.scrollTop = this.element.scrollHeight;
    this.#shown = log;
  }
}
