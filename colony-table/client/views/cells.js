// The board of a scene, with the marks that show what can be picked.

import { Board } from "../board/board.js";
import { watchShape } from "../board/fitted.js";
import { pictureOf } from "../board/picture.js";
import { fill, h } from "../ui/dom.js";
import { cellsOf, keyOf } from "./picks.js";

/** @import { Layout } from "../board/geometry.js" */
/** @import { Path } from "../board/pieces.js" */
/** @import { Frame, Step } from "../net/types.js" */
/** @import { Picks } from "./picks.js" */

/** @type {(steps: Step[]) => Path} */
export function pathOf(steps) {
  const cells = cellsOf(steps);
  return { from: cells.length > 1 ? cells[0] : undefined, to: cells.at(-1) };
}

export class Cells {
  element = h("div", { class: "board-area" });
  #layout;
  #onPick;
  #isStacked = false;
  /** @type {{ board: Board, frame: Frame, picks: Picks, last: Path } | undefined} */
  #shown;
  /** @type {Path} */
  #hinted = {};
  /** @type {number | undefined} */
  #hovered;

  /**
   * @param {Layout} layout
   * @param {AbortSignal} signal
   * @param {(step: Step) => void} onPick
   */
  constructor(layout, signal, onPick) {
    this.#layout = layout;
    this.#onPick = onPick;
    if (layout.cells.some((cell) => cell.layer > 0))
      watchShape(this.element, signal, (isTall) => this.#restack(isTall));
  }

  /**
   * Resolves when the pieces have come to rest.
   * @param {Frame} frame
   * @param {Picks} picks
   * @param {Path} last
   * @param {Path} [motion] The move to animate.
   */
  show(frame, picks, last, motion) {
    const before = this.#shown;
    const isTurned = !!before?.frame.scene.flipped !== !!frame.scene.flipped;
    const start = { ...(before?.frame ?? frame).scene, flipped: frame.scene.flipped };
    const board = before && !isTurned ? before.board : this.#build(start);
    this.#shown = { board, frame, picks, last };
    return board.draw(frame.scene, motion);
  }

  /** @param {Step[]} hinted */
  refresh(hinted) {
    this.#hinted = pathOf(hinted);
    this.#describe();
    this.#mark();
  }

  focus() {
    this.#shown?.board.targets?.focus();
  }

  picture() {
    if (!this.#shown) throw new Error("there is no position yet");
    const board = new Board(this.#layout, this.#shown.frame.scene);
    board.mark({ last: this.#shown.last });
    return pictureOf(board.element);
  }

  /** @param {Frame["scene"]} scene */
  #build(scene) {
    const pointing = {
      pick: (/** @type {number} */ cell) => this.#onPick(this.#stepAt(cell)),
      hover: (/** @type {number | undefined} */ cell) => {
        this.#hovered = cell;
        this.#mark();
      },
    };
    const focused = this.#shown?.board.targets?.focused;
    const board = new Board(this.#layout, scene, { isStacked: this.#isStacked, pointing });
    fill(this.element, board.element);
    if (focused !== undefined) board.targets?.focus(focused);
    return board;
  }

  /** @param {boolean} isStacked */
  #restack(isStacked) {
    this.#isStacked = isStacked;
    if (this.#shown) this.#shown.board = this.#build(this.#shown.frame.scene);
    this.#describe();
    this.#mark();
  }

  /**
   * What pointing at a cell picks: the cell, where a piece would land in its column, or its colour.
   * @type {(cell: number) => Step}
   */
  #stepAt(cell) {
    if (!this.#shown) return { cell };
    const { frame, picks } = this.#shown;
    const column = frame.scene.columns?.find((cells) => cells.includes(cell)) ?? [];
    const paint = frame.scene.spots[cell]?.paint;
    /** @type {Step[]} */
    const meanings = [cell, ...column].map((own) => ({ cell: own }));
    if (paint != null) meanings.push({ paint });
    return meanings.find((step) => picks.next.has(keyOf(step))) ?? { cell };
  }

  /** The cells that can be picked next, by what picking them does. */
  #roles() {
    /** @type {Record<"movable" | "open" | "near" | "far" | "free" | "taken", number[]>} */
    const roles = { movable: [], open: [], near: [], far: [], free: [], taken: [] };
    if (!this.#shown) return roles;
    const { frame, picks } = this.#shown;
    for (const { step, moves } of picks.next.values()) {
      if (!("cell" in step)) continue;
      const { owner, kind } = frame.scene.spots[step.cell] ?? {};
      const isTaken = owner != null || kind != null;
      // A shift that is the same move as placing a piece leaves the first one where it is.
      const isCopy = moves.some(({ gestures }) => gestures.some((gesture) => "place" in gesture));
      if (picks.picked.length === 0 || picks.isSet)
        roles[isTaken ? "movable" : "open"].push(step.cell);
      else if (isTaken) roles.taken.push(step.cell);
      else roles[isCopy ? "near" : frame.scene.kinds?.length ? "free" : "far"].push(step.cell);
    }
    return roles;
  }

  #mark() {
    if (!this.#shown) return;
    const { board, frame, picks, last } = this.#shown;
    const { spots, gravity, kinds } = frame.scene;
    const { movable, open, free, ...targets } = this.#roles();
    const empty = spots.filter(
      ({ owner }, cell) => owner == null && !this.#layout.cells[cell].hole,
    );
    // Dots on every empty cell, or beside pieces to lift, would say nothing.
    const isTelling = !gravity && movable.length === 0 && open.length < empty.length;
    const [aimed] = this.#hovered === undefined ? [] : cellsOf([this.#stepAt(this.#hovered)]);
    const canLand = [...open, ...targets.near, ...targets.far].includes(aimed);
    board.mark({
      ...targets,
      seat: frame.acting[0],
      selected: cellsOf(picks.picked),
      movable: kinds?.length ? [] : movable,
      free: isTelling ? [...free, ...open] : free,
      ghost: canLand && !kinds?.length ? aimed : undefined,
      last,
      hint: this.#hinted,
    });
  }

  #describe() {
    if (!this.#shown) return;
    const { board, picks } = this.#shown;
    const { near, far, free, taken } = this.#roles();
    /** @type {(cells: number[], words: string) => [number, string][]} */
    const saying = (cells, words) => cells.map((cell) => [cell, `, ${words}`]);
    const roles = new Map([
      ...saying(near, "copy here"),
      ...saying(far, "jump here"),
      ...saying([...free, ...taken], "move here"),
      ...saying(cellsOf(picks.picked), "selected"),
    ]);
    board.targets?.describe(
      (cell) => board.describe(cell) + (roles.get(cell) ?? ""),
      (cell) => picks.isLive(this.#stepAt(cell)),
    );
  }
}
