// The drawing surface of the editor.

import { Board, fill, h, watchShape } from "../../../client.js";
import { keysOf, layoutOf, NOTHING, placesOf } from "./draft.js";

/** @import { Scene } from "../../../client.js" */
/** @import { Draft, Markings } from "./draft.js" */

/** @type {(marks: string[]) => Scene} */
function sceneOf(marks) {
  const spots = marks.map((mark) => ({ owner: Number(mark) || undefined }));
  return { spots, palette: [], panels: [], gravity: false, notes: [] };
}

/**
 * The terrain as it is painted now. A plain cell, and one with a piece, has that of the letter `.`.
 * @type {(draft: Draft, marks: string[]) => Markings["terrains"]}
 */
function terrainsOf({ paints = [] }, marks) {
  const letters = marks.map((mark) => (Number(mark) ? "." : mark));
  return paints.map((paint) => ({
    ...paint,
    cells: letters.flatMap((letter, place) => (letter === paint.mark ? place : [])),
  }));
}

export class Sheet {
  element = h("div", { class: "board-area", "data-repeats": true });
  #paint;
  #isStacked = false;
  /** @type {{ draft: Draft, places: ReturnType<typeof placesOf>, board: Board } | undefined} */
  #shown;

  /** @type {{ keys: string[], markings?: Markings }} The last that the table has drawn. */
  #checked = { keys: [] };

  /**
   * @param {AbortSignal} signal
   * @param {(key: string) => void} paint
   */
  constructor(signal, paint) {
    this.#paint = paint;
    watchShape(this.element, signal, (isTall) => {
      this.#isStacked = isTall;
      if (this.#shown) this.lay(this.#shown.draft);
    });
  }

  /**
   * Lays out a draft's places afresh.
   * @param {Draft} draft
   */
  lay(draft) {
    const places = placesOf(draft);
    const pick = (/** @type {number} */ cell) => this.#paint(places[cell].key);
    const options = { isStacked: this.#isStacked, pointing: { pick, drag: pick } };
    const board = new Board(layoutOf(draft, places), sceneOf(places.map(() => NOTHING)), options);
    this.#shown = { draft, places, board };
    fill(this.element, board.element);
    this.draw(draft);
  }

  /**
   * Shows the regions, wrapped sides and edges that the table has drawn for a draft.
   * @param {Draft} draft
   * @param {Markings} [markings]
   */
  show(draft, markings) {
    if (!markings && !this.#checked.markings) return;
    this.#checked = { keys: keysOf(draft), markings };
    if (this.#shown) this.draw(this.#shown.draft);
  }

  /**
   * Shows new marks on the same places.
   * @param {Draft} draft
   */
  draw(draft) {
    if (!this.#shown) return;
    this.#shown.draft = draft;
    const { places, board } = this.#shown;
    const marks = places.map(({ key }) => draft.marks[key] ?? NOTHING);
    places.forEach((place, i) =>
      Object.assign(place, { hole: marks[i] === "#", absent: marks[i] === NOTHING }),
    );
    const indices = new Map(places.map(({ key }, place) => [key, place]));
    const { keys, markings } = this.#checked;
    /** @type {<T extends { cell: number }>(all?: T[]) => T[]} */
    const placed = (all = []) =>
      all.flatMap((item) => {
        const cell = indices.get(keys[item.cell]);
        return cell === undefined ? [] : { ...item, cell };
      });
    board.geometry.layout.markings = {
      terrains: terrainsOf(draft, marks),
      regions: [],
      strokes: placed(markings?.strokes),
      weights: placed(markings?.weights),
      legend: markings?.legend ?? [],
    };
    board.reshape();
    void board.draw(sceneOf(marks));
    board.targets?.describe(
      (cell) => board.describe(cell),
      () => true,
    );
  }
}
