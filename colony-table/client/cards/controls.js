// Cards and piles as controls: for the pointer, the keyboard and screen readers.

import { h, set } from "../ui/dom.js";
import { keyOf } from "../views/picks.js";

/** @import { Step } from "../net/types.js" */
/** @import { Picks } from "../views/picks.js" */

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @type {(control: HTMLElement) => Step} */
const stepOf = ({ dataset }) =>
  dataset.card ? { card: dataset.card } : { pile: dataset.takes ?? "" };

export class Controls {
  #area;

  /**
   * @param {HTMLElement} area
   * @param {(step: Step) => void} onPick
   */
  constructor(area, onPick) {
    this.#area = area;
    area.addEventListener("click", ({ target }) => {
      const control = this.#all().find((own) => target instanceof Node && own.contains(target));
      if (control) onPick(stepOf(control));
    });
    area.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @type {(picks: Picks, hinted: Step[]) => void} */
  refresh(picks, hinted) {
    for (const pile of this.#area.querySelectorAll("[data-pile]")) offerPile(pile, picks);
    const controls = this.#all();
    // Cards may have the same face, so each step marks only one.
    const [picked, pointedOut] = [picks.picked.map(keyOf), hinted.map(keyOf)];
    for (const control of controls) {
      const step = stepOf(control);
      const isHinted = takeOne(pointedOut, keyOf(step));
      set(control, {
        "data-live": picks.isLive(step),
        "data-hinted": isHinted,
        // A disabled button would lose the focus at each turn.
        "aria-disabled": !picks.isLive(step),
        "aria-pressed": takeOne(picked, keyOf(step)) || undefined,
        "aria-description": isHinted ? "hint" : undefined,
      });
    }
    this.#rest(controls.find((control) => control === document.activeElement) ?? this.#first());
  }

  focus() {
    this.#first()?.focus({ preventScroll: true });
  }

  /** @returns {HTMLElement[]} */
  #all() {
    return [...this.#area.querySelectorAll("button")].filter(
      ({ dataset }) => dataset.card ?? dataset.takes,
    );
  }

  #first() {
    const controls = this.#all();
    return controls.find((control) => control.hasAttribute("data-live")) ?? controls.at(-1);
  }

  /** @param {HTMLElement | undefined} current The one control that Tab stops at. */
  #rest(current) {
    for (const control of this.#all()) control.tabIndex = control === current ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const controls = this.#all();
    const place = controls.findIndex((control) => control === event.target);
    const way = ARROWS[event.key];
    if (place < 0 || !way || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const next = controls.at((place + way) % controls.length);
    this.#rest(next);
    next?.focus();
  }
}

/** @type {(keys: string[], key: string) => boolean} Whether there was one to take. */
function takeOne(keys, key) {
  return keys.includes(key) && keys.splice(keys.indexOf(key), 1).length > 0;
}

/**
 * Lays a button over a pile while the pile as a whole can be picked.
 * @type {(pile: Element, picks: Picks) => void}
 */
function offerPile(pile, picks) {
  const name = pile.getAttribute("data-pile") ?? "";
  const cover = pile.querySelector("[data-takes]");
  if (!picks.isLive({ pile: name })) return cover?.remove();
  const attributes = {
    "data-takes": name,
    "data-key": `pile-${name}`,
    "aria-label": pile.ariaLabel,
  };
  if (!cover) pile.firstElementChild?.append(h("button", attributes));
}
