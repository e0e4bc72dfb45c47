// One player's stay in a room: keeps up with the table, in order, and comes back after a drop.

import { Refusal } from "../net/client.js";
import { complain } from "../ui/notices.js";
import { play } from "../ui/sound.js";
import { remember, visitTo } from "./rooms.js";
import { withBotNames } from "./seating.js";

/** @import { Client } from "../net/client.js" */
/** @import { Entry, GameInfo, Room, View } from "../net/types.js" */

/**
 * @typedef {object} State
 * @property {GameInfo} game
 * @property {Room} room Its bots have the names that the page shows.
 * @property {View} view
 * @property {Entry[]} log
 * @property {Entry[]} news
 * @property {number} receivedAt When the view came, by `performance.now()`.
 */

/** With more messages than this waiting, moves are shown without animation to catch up. */
const MOST_BEHIND = 6;

export class Session {
  #client;
  #code;
  #draw;
  /** @type {Pick<State, "game" | "room"> | undefined} */
  #place;
  /** @type {State | undefined} What is on the screen. */
  state;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #behind = 0;
  #logStart = 0;
  /** @type {Entry[]} The log as far as it came with no hand open, so that any seat may read it. */
  #publicLog = [];

  /**
   * @param {Client} client
   * @param {string} code
   * @param {AbortSignal} signal
   * @param {{ draw: (state: State) => Promise<unknown>, end: (cause: unknown) => void }} screen
   */
  constructor(client, code, signal, { draw, end }) {
    this.#client = client;
    this.#code = code;
    this.#draw = draw;
    let isHere = false;
    const inTurn = (/** @type {() => unknown} */ task) => {
      this.#behind++;
      const run = () => (this.#behind--, signal.aborted || task());
      this.#queue = this.#queue.then(run).catch(complain);
    };
    client.on(
      "room",
      (room) => (isHere = room.code === code) && inTurn(() => this.#takeRoom(room)),
      signal,
    );
    client.on(
      "view",
      (view) => {
        const receivedAt = performance.now();
        if (isHere) inTurn(() => this.#takeView(view, receivedAt));
      },
      signal,
    );
    client.on("closed", (closed) => closed.code === code && end(closed.message), signal);
    client.on("connection", ({ isUp }) => isUp && this.#place && this.join().catch(end), signal);
    signal.addEventListener("abort", () => client.request("leave").catch(() => "already out"));
  }

  join() {
    return this.#client.request("join", { code: this.#code, watch: !!visitTo(this.#code)?.watch });
  }

  /**
   * @param {string | object} move
   * @param {number} [seat]
   */
  async propose(move, seat) {
    try {
      await this.#client.request("move", { at: this.state?.view.revision, move, seat });
      return true;
    } catch (error) {
      play("refuse");
      const isStale = error instanceof Refusal && error.code === "stale";
      complain(isStale ? "the game moved on before your move arrived" : error);
      return false;
    }
  }

  /** @param {Room} sent */
  async #takeRoom(sent) {
    const game = await this.#client.game(sent.game);
    const room = withBotNames(sent, game);
    this.#place = { game, room };
    remember(room.code, !room.seats.some((seat) => seat.yours));
    // A new stage goes with the view that follows it, not with the one on the screen.
    if (!this.state || !isSameStage(this.state.room, room)) return;
    this.state = { ...this.state, room, news: [] };
    return this.#draw(this.state);
  }

  /** @type {(view: View, receivedAt: number) => unknown} */
  #takeView(view, receivedAt) {
    if (!this.#place) return;
    const log = [...this.#logBefore(view), ...view.log];
    if (view.viewer == null && this.#logStart === 0) this.#publicLog = log;
    const news = view.fresh || this.#behind > MOST_BEHIND ? [] : view.log;
    this.state = { ...this.#place, view, log, news, receivedAt };
    return this.#draw(this.state);
  }

  /**
   * When the device changes hands, a fresh log is only the tail. What the last seat saw must go.
   * @param {View} view
   */
  #logBefore({ fresh, log_from, frame }) {
    if (!fresh) return this.state?.log.slice(0, log_from - this.#logStart) ?? [];
    const isNewGame = frame.ply < (this.state?.view.frame.ply ?? 0);
    if (isNewGame) this.#publicLog = [];
    this.#logStart = this.#publicLog.length >= log_from ? 0 : log_from;
    return this.#publicLog.slice(0, log_from - this.#logStart);
  }
}

/** @type {(a: Room, b: Room) => boolean} */
export const isSameStage = (a, b) => a === b || JSON.stringify(a.stage) === JSON.stringify(b.stage);
