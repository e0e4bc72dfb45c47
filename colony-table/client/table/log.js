// The moves so far, and what is said aloud about new ones.

import { lookOf, token } from "../board/looks.js";
import { h } from "../ui/dom.js";
import { announce, toast } from "../ui/notices.js";
import { play } from "../ui/sound.js";
import { named } from "../ui/words.js";

/** @import { Entry, Paint } from "../net/types.js" */
/** @typedef {(seat: number) => string} Namer */

/** Older entries leave the page, which a long game would slow. */
const MOST_SHOWN = 300;

/**
 * An entry as a line of a list.
 * @param {Entry} entry
 * @param {Namer} nameOf
 * @param {Paint[]} palette
 */
export function entryLine(entry, nameOf, palette) {
  const { kind, seat, move, gesture } = entry;
  const colour = gesture && "paint" in gesture ? palette[gesture.paint]?.name : undefined;
  const words = kind === "pass" ? "pass" : (colour ?? move ?? named(entry, nameOf));
  return [seat != null && token(seat), h("span", {}, words)];
}

/**
 * @param {Entry[]} news
 * @param {Namer} nameOf
 */
export function tell(news, nameOf) {
  for (const entry of news) {
    const { kind, seat } = entry;
    const name = seat == null ? "" : nameOf(seat);
    const isYou = name === "You";
    if (entry.timed_out) toast(`Time ran out, so the timer moved for ${isYou ? "you" : name}`);
    if (kind === "pass") {
      toast(isYou ? "You have no move, so you pass" : `${name} has no move and passes`);
      play("pass");
    } else if (kind === "eliminated") toast(isYou ? "You are out" : `${name} is out`);
    else if (kind !== "end" && entry.text) announce(named(entry, (seat) => lookOf(seat).name));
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
      if (!entry.text && entry.kind === "chance") continue;
      const isShort = entry.kind === "pass" || entry.move != null;
      const line = describe ? describe(entry, nameOf) : entryLine(entry, nameOf, palette);
      const late = entry.timed_out && h("small", { title: "The timer made this move" }, "timer");
      if (line) this.element.append(h("li", { class: isShort ? "" : "long" }, line, late));
    }
    while (this.element.children.length > MOST_SHOWN) this.element.firstElementChild?.remove();
    if (added.length) this.element.scrollTop = this.element.scrollHeight;
    this.#shown = log;
  }
}
