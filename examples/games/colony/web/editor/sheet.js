// The drawing surface of the editor.

import { Board, fill, h, watchShape } from "../../../client.js";
import { layoutOf, NOTHING, placesOf } from "./draft.js";

/** @import { Scene } from "../../../client.js" */
/** @import { Draft } from "./draft.js" */

/** @type {(marks: string[]) => Scene} */
function sceneOf(marks) {
  const spots = marks.map((mark) => ({ owner: Number(mark) || undefined }));
  return { spots, palette: [], panels: [], gravity: false, notes: [] };
}

export class Sheet {
  element = h("div", { class: "board-area", "data-repeats": true });
  #paint;
  #isStacked = false;
  /** @type {{ draft: Draft, places: ReturnType<typeof placesOf>, board: Board } | undefined} */
  #shown;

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
    board.reshape();
    void board.draw(sceneOf(marks));
    board.targets?.describe(
      (cell) => board.describe(cell),
      () => true,
    );
  }
}
