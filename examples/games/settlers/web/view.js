// The view of Settlers: the island, and the controls that turn picks into the table's moves.

import { button, h, isTaken, lookOf, set, toast } from "../../client.js";
import { Effects } from "./effects.js";
import { Hud } from "./hud/hud.js";
import { describe } from "./hud/log.js";
import { Options, placeOf } from "./options.js";
import { Dice } from "./scene/dice.js";
import { Island } from "./scene/island.js";
import { still } from "./scene/still.js";
import { sound } from "./sounds.js";
import { advice } from "./words.js";

/** @import { Describe, GameView, Host, Moment, Move, Sketch } from "../../client.js" */
/** @import { Intent } from "./hud/situation.js" */
/** @import { Detail, Happening, Layout, Place } from "./types.js" */

/** About as long as a person takes to decline, so that it does not show what the hand lacks. */
const declineDelay = () => 1800 + 1400 * Math.random();

/** @param {Host} host */
export const createView = (host) => new SettlersView(host);

/** @type {Sketch} */
export const sketch = ({ stage, frame }) =>
  set(still(stage.layout, frame.detail, 860, 580), { class: "board sketch", "aria-hidden": true });

/** @implements {GameView} */
class SettlersView {
  drawsPlayers = true;
  #host;
  /** @type {Layout} */
  #layout;
  #island;
  #dice = new Dice();
  #effects;
  #hud;
  /** @type {Moment | undefined} */
  #moment;
  #options = new Options([]);
  /** @type {Intent} */
  #intent = {};
  #isWaiting = false;
  #declining = 0;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#layout = host.stage.layout;
    this.#island = new Island(this.#layout, host.signal, {
      pick: (place) => this.#pick(place),
      aimed: () => this.#offerAimed(),
    });
    this.#effects = new Effects(this.#layout, this.#island, this.#dice);
    this.#hud = new Hud(this.#island, this.#dice.element, host.clock);
    this.element = h(
      "div",
      { class: "settlers" },
      this.#island.element,
      this.#hud.parts,
      this.#effects.element,
    );
    addEventListener("keydown", (event) => this.#press(event), { signal: host.signal });
    host.signal.addEventListener("abort", () => clearTimeout(this.#declining));
  }

  /** @type {Describe} */
  describe = (entry, nameOf) => describe(this.#layout, entry, nameOf);

  /** @param {Moment} moment */
  async show(moment) {
    const { frame, log, news } = moment;
    const earlier = this.#moment;
    /** @type {[Detail, Detail]} */
    const [before, detail] = [(earlier ?? moment).frame.detail, frame.detail];
    this.#moment = moment;
    if (before.viewer !== detail.viewer) forgetSecrets(this.#effects.element);
    if (frame.ply !== earlier?.frame.ply || before.viewer !== detail.viewer) {
      this.#intent = {};
      this.#island.spots.pin(undefined);
    }
    /** @type {Happening[]} */
    const events = news.flatMap((entry) => entry.data ?? []);
    this.#island.show(detail, detail.viewer ?? detail.turn);
    this.#dice.show(log.findLast((entry) => entry.data?.action.type === "dice")?.data.action.faces);
    set(this.#dice.element, { "data-old": !detail.dice });

    const wasIdle = this.#options.isEmpty;
    // What the dice bring is shown once they lie still.
    const isRolling = events.some(({ action }) => action.type === "dice");
    const playAll = async () => {
      for (const event of events) await this.#effects.play(event, before, detail);
    };
    this.#options = new Options([]);
    if (isRolling) await playAll();
    if (this.#moment !== moment) return;
    this.#options = new Options(frame.moves ?? []);
    this.#isWaiting = false;
    this.#draw();
    this.#declineIfForced();
    if (events.length && wasIdle && !this.#options.isEmpty) sound("turn");
    const isRefused = events.at(-1)?.action.type === "decline" && detail.phase.type !== "offer";
    if (isRefused && detail.turn === detail.viewer) toast("Nobody takes your offer");
    if (!isRolling) await playAll();
  }

  /** @param {Move | undefined} move */
  hint(move) {
    const place = move && placeOf(move.data);
    this.#island.spots.pin(place);
    if (!move) return undefined;
    if (!place) return advice(move.data);
    const victim = move.data.victim ? `, and rob ${this.#host.nameOf(move.data.victim)}` : "";
    return `the ${place.kind} where its ghost stands${victim}`;
  }

  /** @returns {Promise<Blob>} */
  picture() {
    const canvas = still(this.#layout, this.#moment?.frame.detail, 1600, 1200);
    return new Promise((resolve, reject) => {
      canvas.toBlob((blob) =>
        blob ? resolve(blob) : reject(new Error("the picture cannot be made")),
      );
    });
  }

  #draw() {
    if (!this.#moment) return;
    const { frame, log, room, view } = this.#moment;
    const { nameOf, request } = this.#host;
    /** @type {Detail} */
    const detail = frame.detail;
    const me = detail.players.find(({ seat }) => seat === detail.viewer);
    const [options, intent] = [this.#options, this.#intent];
    const intend = (/** @type {Intent} */ next) => this.#intend(next);
    const propose = (/** @type {object} */ move) => void this.#propose(move);
    const latest = log.findLast((entry) => this.describe(entry, nameOf));
    this.#hud.draw(
      {
        layout: this.#layout,
        frame,
        detail,
        me,
        options,
        room,
        view,
        intent,
        intend,
        propose,
        request,
        nameOf,
      },
      latest &&
        describe(this.#layout, latest, (seat) =>
          nameOf(seat) === "You" ? lookOf(seat).name : nameOf(seat),
        ),
    );
    this.#island.spots.offer(intent.sheet ? [] : options.places(intent.building));
    this.#offerAimed();
  }

  /** @param {Intent} intent */
  #intend(intent) {
    this.#intent = intent;
    this.#island.spots.pin(intent.robbing);
    this.#draw();
  }

  #declineIfForced() {
    const [decline] = this.#options.all("decline");
    if (decline && !this.#options.has("accept")) {
      this.#declining ||= setTimeout(() => this.#propose(decline), declineDelay());
    } else {
      clearTimeout(this.#declining);
      this.#declining = 0;
    }
  }

  #offerAimed() {
    const place = this.#intent.robbing ? undefined : this.#island.spots.aimed;
    const label =
      place?.kind === "robber" ? "Move the robber here" : `Build the ${place?.kind} here`;
    this.#hud.offer(
      place && button(label, () => this.#pick(place), { icon: "check", kind: "primary" }),
    );
  }

  /** @param {Place} place */
  #pick(place) {
    const moves = this.#options.at(place);
    if (moves.length > 1) this.#intend({ robbing: place });
    else void this.#propose(moves[0]);
  }

  /** @param {object | undefined} move */
  async #propose(move) {
    if (!move || this.#isWaiting || this.#options.isEmpty) return;
    this.#isWaiting = true;
    if (!(await this.#host.propose(move))) this.#isWaiting = false;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key === "Escape" && Object.keys(this.#intent).length) return this.#intend({});
    const isInDialog = this.#intent.sheet ?? this.#intent.robbing;
    if (isTaken(event) || event.repeat || isInDialog) return;
    const type = { r: "roll", e: "end_turn", d: "decline" }[event.key.toLowerCase()];
    if (type) void this.#propose(this.#options.all(type)[0]);
  }
}

/**
 * Empties what may still tell of the hand that was open: a hint, what was said to a screen reader,
 * and a stolen resource in flight.
 * @param {HTMLElement} flights
 */
function forgetSecrets(flights) {
  for (const part of [flights, ...document.querySelectorAll("#toasts, #announcer")])
    part.replaceChildren();
}
