// The cells as controls: for the pointer, the keyboard and screen readers.

import { set, svg } from "../ui/dom.js";

/** @import { Geometry, Point } from "./geometry.js" */

/**
 * @typedef {object} Pointing
 * @property {(cell: number) => void} pick
 * @property {(cell: number | undefined) => void} [hover]
 * @property {(cell: number) => void} [drag] The mouse came here with its button down.
 */

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class Targets {
  #geometry;
  #pointing;
  #cells;
  /** The one cell that Tab stops at. */
  #current = 0;

  /**
   * @param {Geometry} geometry
   * @param {Pointing} pointing
   */
  constructor(geometry, pointing) {
    this.#geometry = geometry;
    this.#pointing = pointing;
    this.#cells = geometry.points.map((point, cell) =>
      svg(
        "path",
        {
          d: geometry.outline(1, point),
          class: "target",
          fill: "transparent",
          role: "button",
          tabindex: cell === 0 ? 0 : -1,
          "data-cell": geometry.layout.cells[cell].name,
          onclick: () => pointing.pick(cell),
          onfocus: () => this.#rest(cell),
          onkeydown: (event) => this.#press(event, cell),
          onpointerenter: (event) => this.#enter(event, cell),
          onpointerleave: (event) => this.#leave(event, cell),
        },
        svg("title", {}, geometry.layout.cells[cell].name),
      ),
    );
    /** @type {SVGGElement} */
    this.element = svg("g", { onfocusout: () => this.#hover(undefined) }, this.#cells);
  }

  /**
   * @param {(cell: number) => string} label
   * @param {(cell: number) => boolean} isLive Whether picking it does anything.
   */
  describe(label, isLive) {
    this.#cells.forEach((target, cell) => {
      set(target, { "aria-label": label(cell), "data-live": isLive(cell) });
    });
  }

  /** The cell that has the focus, if any has. */
  get focused() {
    return this.element.contains(document.activeElement) ? this.#current : undefined;
  }

  /** @param {number} [cell] By default, where the focus last was. */
  focus(cell = this.#current) {
    this.#cells[cell].focus({ preventScroll: true });
  }

  /** @param {number} cell */
  #rest(cell) {
    set(this.#cells[this.#current], { tabindex: -1 });
    set(this.#cells[cell], { tabindex: 0 });
    this.#current = cell;
    if (this.#cells[cell].matches(":focus-visible")) this.#hover(cell);
  }

  /** @type {(event: PointerEvent, cell: number) => void} */
  #enter(event, cell) {
    if (event.pointerType === "touch") return;
    this.#hover(cell);
    if (event.buttons === 1) this.#pointing.drag?.(cell);
  }

  /** @type {(event: PointerEvent, cell: number) => void} */
  #leave(event, cell) {
    this.#hover(undefined);
    if (event.pointerType !== "touch" && event.buttons === 1) this.#pointing.drag?.(cell);
  }

  /**
   * Also outlines the cells straight above and below, on a board of several layers.
   * @param {number | undefined} cell
   */
  #hover(cell) {
    this.#pointing.hover?.(cell);
    if (this.#geometry.headings.length === 0) return;
    const { cells } = this.#geometry.layout;
    const here = cell === undefined ? undefined : cells[cell];
    cells.forEach(({ x, y }, other) => {
      this.#cells[other].classList.toggle("twin", x === here?.x && y === here.y);
    });
  }

  /** @type {(event: KeyboardEvent, cell: number) => void} */
  #press(event, cell) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = ARROWS[event.key];
    if (direction) this.focus(this.#geometry.towards(cell, direction, [...this.#cells.keys()]));
    else if (event.key === "Enter" || event.key === " ") this.#pointing.pick(cell);
    else return;
    event.preventDefault();
  }
}
