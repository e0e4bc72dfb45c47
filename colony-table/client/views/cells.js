// The view of any game that is played on cells: Colony, Lines and Expansion.

import { Board } from "../board/board.js";
import { watchShape } from "../board/fitted.js";
import { pictureOf } from "../board/picture.js";
import { fill, h, isTaken, set } from "../ui/dom.js";
import { play } from "../ui/sound.js";
import { Options, stepOf } from "./options.js";
import { swatches } from "./palette.js";

/** @import { Step } from "../board/pieces.js" */
/** @import { Entry, Frame, Gesture, Move, Scene } from "../net/types.js" */
/** @import { GameView, Host, Moment } from "./index.js" */

/** @param {Host} host */
export const createView = (host) => new CellsView(host);

/** @implements {GameView} */
class CellsView {
  #host;
  #area = h("div", { class: "board-area" });
  #palette = h("div", { class: "palette", role: "group", "aria-label": "Colours" });
  element = h("div", { class: "cells-view" }, this.#area, this.#palette);
  #isStacked = false;
  /** @type {{ board: Board, frame: Frame, options: Options, isAtTable: boolean } | undefined} */
  #shown;
  /** @type {number | undefined} */
  #selected;
  /** @type {number | undefined} */
  #hovered;
  /** @type {Gesture | undefined} */
  #hinted;
  /** @type {Step} */
  #last = {};
  /** @type {Step} The move that was sent and not yet answered. */
  #proposed = {};
  #isWaiting = false;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    addEventListener("keydown", (event) => this.#press(event), { signal: host.signal });
    if (host.stage.board.cells.some((cell) => cell.layer > 0)) {
      this.element.classList.add("layered");
      watchShape(this.#area, host.signal, (isTall) => this.#restack(isTall));
    }
  }

  /** @param {Moment} moment */
  show({ frame, log, news, room }) {
    if (frame === this.#shown?.frame) return;
    const before = this.#shown?.frame.scene;
    const board = this.#shown?.board ?? this.#build(frame.scene);
    const options = new Options(this.#host.stage.board, frame);
    this.#shown = { board, frame, options, isAtTable: !!room };
    this.#selected = this.#hinted = undefined;
    this.#isWaiting = false;
    this.#last = stepOf(log.findLast((entry) => entry.kind === "move")?.gesture);

    const moved = news.findLast((entry) => entry.kind === "move");
    if (before && moved) sound(before, frame.scene, moved);
    const isMine = this.#proposed.to === this.#last.to;
    const rest = board.draw(frame.scene, moved && { ...(isMine && this.#proposed), ...this.#last });
    this.#proposed = {};
    this.#refresh();
    return rest;
  }

  /** @param {Move | undefined} move */
  hint(move) {
    this.#hinted = move?.gestures?.[0];
    this.#selected = undefined;
    this.#refresh();
  }

  picture() {
    if (!this.#shown) throw new Error("there is no position yet");
    const board = new Board(this.#host.stage.board, this.#shown.frame.scene);
    board.mark({ last: this.#last });
    return pictureOf(board.element);
  }

  /** @param {Scene} scene */
  #build(scene) {
    const pointing = {
      pick: (/** @type {number} */ cell) => this.#pick(cell),
      hover: (/** @type {number | undefined} */ cell) => {
        this.#hovered = cell;
        this.#mark();
      },
    };
    const board = new Board(this.#host.stage.board, scene, {
      isStacked: this.#isStacked,
      pointing,
    });
    fill(this.#area, board.element);
    return board;
  }

  /** @param {boolean} isStacked */
  #restack(isStacked) {
    this.#isStacked = isStacked;
    if (this.#shown) this.#shown.board = this.#build(this.#shown.frame.scene);
    this.#refresh();
  }

  /** @param {number} cell */
  #pick(cell) {
    if (!this.#shown) return;
    const move = this.#shown.options.at(cell, this.#selected);
    if (move) return void this.#propose(move, { from: this.#selected, to: cell });
    const canLift = this.#shown.options.shifts.has(cell) && cell !== this.#selected;
    this.#selected = canLift ? cell : undefined;
    if (canLift) play("select");
    this.#refresh();
  }

  /**
   * @param {Move | undefined} move
   * @param {Step} [step]
   */
  async #propose(move, step = {}) {
    if (!move || this.#isWaiting) return;
    this.#isWaiting = true;
    this.#proposed = step;
    if (!(await this.#host.propose(move.text))) this.#isWaiting = false;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (isTaken(event) || !this.#shown) return;
    if (/^[1-9]$/.test(event.key))
      void this.#propose(this.#shown.options.numbered(Number(event.key)));
    if (event.key === "Escape") this.hint(undefined);
    if (event.key.startsWith("Arrow") && this.#shown.frame.moves?.length) {
      event.preventDefault();
      this.#shown.board.targets?.focus();
    }
  }

  #mark() {
    if (!this.#shown) return;
    const { board, frame, options } = this.#shown;
    const selected = this.#selected;
    const isOver = this.#hovered !== undefined && options.at(this.#hovered, selected);
    board.mark({
      seat: frame.acting[0],
      selected,
      ...options.reach(selected),
      movable: selected === undefined ? [...options.shifts.keys()] : [],
      ghost: isOver ? stepOf(isOver.gestures?.[0]).to : undefined,
      last: this.#last,
      hint: stepOf(this.#hinted),
    });
  }

  #refresh() {
    if (!this.#shown) return;
    const { board, frame, options, isAtTable } = this.#shown;
    const { near, far } = options.reach(this.#selected);
    /** @type {Map<number, string>} */
    const roles = new Map([
      ...near.map((cell) => /** @type {const} */ ([cell, ", copy here"])),
      ...far.map((cell) => /** @type {const} */ ([cell, ", jump here"])),
    ]);
    if (this.#selected !== undefined) roles.set(this.#selected, ", selected");
    board.targets?.describe(
      (cell) => board.describe(cell) + (roles.get(cell) ?? ""),
      (cell) => options.shifts.has(cell) || !!options.at(cell, this.#selected),
    );
    this.#mark();
    const palette = isAtTable || this.#hinted ? frame.scene.palette : [];
    const onPick = (/** @type {Move | undefined} */ move) => void this.#propose(move);
    fill(this.#palette, swatches(palette, options.paints, this.#hinted?.paint, onPick));
    set(this.#palette, { hidden: palette.length === 0 });
  }
}

/** @type {(before: Scene, after: Scene, entry: Entry) => void} */
function sound(before, after, { gesture, seat }) {
  const gained = after.spots.filter(
    ({ owner }, cell) => owner === seat && before.spots[cell].owner !== seat,
  );
  play(gesture?.shift ? "jump" : "place");
  if (gained.length > 1) play("flips", gained.length - 1);
}
