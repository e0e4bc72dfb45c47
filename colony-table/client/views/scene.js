// The view of any game: its board, its cards or its text, and picks on them that make a move.

import { CardTable } from "../cards/table.js";
import { fill, h, isTaken, set } from "../ui/dom.js";
import { play } from "../ui/sound.js";
import { Cells, pathOf } from "./cells.js";
import { MoveList } from "./moves.js";
import { swatches } from "./palette.js";
import { Picks, stepsOf } from "./picks.js";
import { promptButtons } from "./prompt.js";

/** @import { Path } from "../board/pieces.js" */
/** @import { Entry, Frame, Move, Scene, Step } from "../net/types.js" */
/** @import { GameView, Host, Moment } from "./index.js" */

/** @type {(host: Host) => GameView} */
export const createView = (host) => new SceneView(host);

/** @implements {GameView} */
class SceneView {
  drawsSeats = false;
  #host;
  /** @type {Cells | undefined} */
  #cells;
  #cards;
  #text = h("pre", { class: "scene-text", tabindex: 0, role: "group", "aria-label": "Position" });
  #palette = h("div", { class: "palette", role: "group", "aria-label": "Colours" });
  #prompt = h("div", { class: "prompt", role: "group", "aria-label": "Choose" });
  /** The moves that no gesture makes. */
  #others = new MoveList("Your moves", (move) => this.#propose(move));
  /** @type {{ frame: Frame, picks: Picks, others: Move[], isAtTable: boolean } | undefined} */
  #shown;
  /** @type {Move | undefined} */
  #hinted;
  /** @type {Path} The move that was sent and not yet answered. */
  #proposed = {};
  #isWaiting = false;

  /** @param {Host} host */
  constructor(host) {
    const { board } = host.stage;
    const pick = (/** @type {Step} */ step) => this.#pick(step);
    this.#host = host;
    this.#cells = board ? new Cells(board, host.signal, pick) : undefined;
    this.#cards = new CardTable([this.#cells?.element, this.#text], host.nameOf, pick);
    this.picture = this.#cells?.picture.bind(this.#cells);
    this.#cards.middle.append(this.#prompt);
    const parts = [this.#cards.element, this.#palette, this.#others.element];
    this.element = h("div", { class: "scene-view" }, parts);
    addEventListener("keydown", (event) => this.#press(event), { signal: host.signal });
  }

  /** @param {Moment} moment */
  show(moment) {
    const { frame, log, news, room } = moment;
    const { scene, moves } = frame;
    if (frame === this.#shown?.frame) return this.#cards.drawSeats(moment);
    const before = this.#shown?.frame;
    // Others may move while this seat is still choosing, as when all pass cards at once.
    const isSameChoice = before && JSON.stringify(before.moves) === JSON.stringify(moves);
    const keepsPicks = isSameChoice && !this.#isWaiting && frame.ply >= before.ply;
    const picks = keepsPicks && this.#shown ? this.#shown.picks : new Picks(moves);
    // A pass that is forced is made by the table.
    const others = moves.filter(
      (move) => !move.gestures.length && !(move.pass && moves.length === 1),
    );
    this.#shown = { frame, picks, others, isAtTable: !!room };
    if (!keepsPicks) this.#hinted = undefined;
    this.#isWaiting = false;

    const moved = news.findLast((entry) => entry.kind === "move");
    if (before && moved) sound(before.scene, scene, moved);
    const last = pathOf(stepsOf(log.findLast((entry) => entry.kind === "move")?.gesture));
    // A copy is logged as placing a piece, and only this page knows which piece was lifted.
    const from = last.from ?? (this.#proposed.to === last.to ? this.#proposed.from : undefined);
    this.#proposed = {};
    set(fill(this.#text, scene.text), {
      hidden: !scene.text,
      "data-line": !scene.text?.trim().includes("\n"),
    });
    set(this.element, { "data-text": !!scene.text && !this.#cells });
    const motions = [
      this.#cells?.show(frame, picks, last, moved && { from, to: last.to }),
      this.#cards.show(moment, picks),
    ];
    this.drawsSeats = this.#cards.hasSeats;
    this.#refresh();
    return Promise.all(motions);
  }

  /** @param {Move | undefined} move */
  hint(move) {
    this.#hinted = move;
    this.#shown?.picks.clear();
    this.#refresh();
    const [step] = stepsOf(move?.gestures[0]);
    return step && "paint" in step ? this.#shown?.frame.scene.palette[step.paint].name : undefined;
  }

  /** @param {Step} step */
  #pick(step) {
    if (!this.#shown || this.#isWaiting) return;
    const { picks } = this.#shown;
    const move = picks.pick(step);
    if (move) return void this.#propose(move);
    if (picks.has(step)) play("select");
    this.#refresh();
    const isForced =
      picks.next.size === 0 || [...picks.next.values()].every((way) => "choice" in way.step);
    if (picks.picked.length && isForced)
      this.#prompt.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Move | undefined} move */
  async #propose(move) {
    if (!move || !this.#shown || this.#isWaiting) return;
    const { picks } = this.#shown;
    this.#isWaiting = true;
    this.#proposed = pathOf(picks.picked);
    if (await this.#host.propose(move.text)) return;
    this.#isWaiting = false;
    picks.clear();
    this.#refresh();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (isTaken(event) || !this.#shown) return;
    const { scene, moves } = this.#shown.frame;
    if (/^[1-9]$/.test(event.key) && !event.repeat) {
      if (scene.gravity) void this.#propose(moves.find(({ text }) => text === event.key));
      else if (scene.palette.length) this.#pick({ paint: Number(event.key) - 1 });
    }
    if (event.key === "Escape") this.hint(undefined);
    if (event.key.startsWith("Arrow") && moves.some(({ gestures }) => gestures.length)) {
      event.preventDefault();
      (this.#cells ?? this.#cards).focus();
    }
  }

  #refresh() {
    if (!this.#shown) return;
    const { frame, picks, others, isAtTable } = this.#shown;
    const hinted = stepsOf(this.#hinted?.gestures[0]);
    const pick = (/** @type {Step} */ step) => this.#pick(step);
    this.#cells?.refresh(hinted);
    this.#cards.refresh(hinted);

    const hasPalette = frame.scene.palette.length > 0 && (isAtTable || hinted.length > 0);
    fill(this.#palette, hasPalette && swatches(frame.scene.palette, picks, hinted, pick));
    this.#palette.hidden = !hasPalette;

    const hadFocus = this.#prompt.contains(document.activeElement);
    const propose = (/** @type {Move} */ move) => void this.#propose(move);
    const cancel = () => this.hint(undefined);
    fill(this.#prompt, promptButtons(frame, picks, hinted, { pick, propose, cancel }));
    if (hadFocus && !this.#prompt.hasChildNodes()) (this.#cells ?? this.#cards).focus();
    this.#others.draw(others, this.#hinted);
    this.#others.element.hidden =
      others.length === 0 && !(frame.scene.text && isAtTable && !frame.outcome);
  }
}

/** @type {(before: Scene, after: Scene, entry: Entry) => void} */
function sound(before, after, { gesture, seat }) {
  const gained = after.spots.filter(
    ({ owner }, cell) => owner === seat && before.spots[cell]?.owner !== seat,
  );
  const isPlain = !after.kinds?.length;
  play(isPlain && gesture && "shift" in gesture ? "jump" : "place");
  if (isPlain && gained.length > 1) play("flips", gained.length - 1);
}
