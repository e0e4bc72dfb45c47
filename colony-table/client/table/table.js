// Lays out a room: the seats, the game's view, and everything beside it.

import { useSeatStyles } from "../board/looks.js";
import { button, card } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { dialog, nameSeatsInMessages } from "../ui/notices.js";
import { counted } from "../ui/words.js";
import { loadView } from "../views/index.js";
import { Actions } from "./actions.js";
import { chatCard } from "./chat.js";
import { Clock } from "./clock.js";
import { LegalMoves } from "./legal.js";
import { Log, tell } from "./log.js";
import { Players } from "./players.js";
import { celebrate, resultPanel } from "./result.js";
import {
  asEnded,
  hasCompany,
  ownSeats,
  seatName,
  seatNotes,
  thirdPersonName,
  uniqueName,
  withLeavers,
} from "./seating.js";
import { invitation, seatList } from "./seats.js";
import { isSameStage } from "./session.js";
import { Shield } from "./shield.js";
import { statusOf } from "./status.js";

/** @import { Client } from "../net/client.js" */
/** @import { GameInfo, Room } from "../net/types.js" */
/** @import { GameView, Host } from "../views/index.js" */
/** @import { State } from "./session.js" */

export class Table {
  #client;
  #signal;
  #propose;
  #players = new Players();
  #log = new Log();
  #clock;
  #actions;
  #chat;
  #legal;
  #shield;
  #area = h("div", { class: "play-area" });
  #lobby = h("section", { class: "lobby card", "aria-label": "Waiting for players" });
  #status = h("p", { role: "status" });
  #turn = h("div", { class: "turn" });
  #result = h("div");
  #about = h("section", { class: "card" });
  /** The body of the dialog of seats, kept up to date while it is open. */
  #seats = h("div", { class: "stack" });
  /** @type {{ room: Room, view: GameView, life: AbortController } | undefined} */
  #staged;
  #roomShown = "";
  /** @type {Room["chat"]} */
  #chatShown = [];

  /**
   * @param {Client} client
   * @param {AbortSignal} signal
   * @param {Host["propose"]} propose
   */
  constructor(client, signal, propose) {
    this.#client = client;
    this.#signal = signal;
    this.#propose = propose;
    this.#clock = new Clock(signal);
    this.#actions = new Actions(client, signal, (move) => this.#staged?.view.hint?.(move));
    this.#chat = chatCard(client, signal);
    this.#legal = new LegalMoves(propose);
    this.#shield = new Shield(client);
    nameSeatsInMessages(
      (seat) => (this.#staged ? thirdPersonName(this.#staged.room, seat) : `seat ${seat}`),
      signal,
    );
    signal.addEventListener("abort", () => this.#staged?.life.abort());
    fill(this.#turn, this.#clock.element, this.#status);
    const moves = set(card("Moves", this.#log.element), { class: "card grows" });
    this.element = h(
      "div",
      { class: "table", hidden: true },
      h(
        "div",
        { class: "stage" },
        this.#players.element,
        this.#area,
        this.#turn,
        this.#result,
        this.#lobby,
        this.#shield.element,
      ),
      h(
        "aside",
        { class: "side" },
        this.#actions.element,
        this.#about,
        this.#legal.element,
        moves,
        this.#chat.element,
      ),
    );
  }

  /** @param {State} state */
  async draw(state) {
    const { game, room, view, log, news } = state;
    const { frame } = view;
    const gameView = await this.#viewFor(room);
    if (this.#signal.aborted) return;
    const isWaiting = room.phase === "waiting";
    const nameOf = (/** @type {number} */ seat) => uniqueName(room, seat);

    set(this.element, {
      hidden: false,
      "data-phase": room.phase,
      "data-game": room.game,
      "data-ply": frame.ply,
    });
    const seated = withLeavers(room);
    const players = seated.seats.map((_, i) => ({
      name: seatName(seated, i + 1),
      notes: seatNotes(seated, i + 1),
    }));
    this.#players.draw(frame, players);
    this.#turn.hidden = isWaiting || !!frame.outcome || !!gameView.drawsPlayers;
    const [headline, detail] = statusOf(state);
    if (this.#status.textContent !== `${headline} ${detail}`) {
      fill(this.#status, h("b", {}, headline), " ", h("span", {}, detail));
    }
    this.#clock.draw(state);
    this.#actions.draw(state);
    this.#log.draw(
      log,
      (seat) => thirdPersonName(asEnded(room), seat),
      frame.scene.palette,
      gameView.describe,
    );
    this.#legal.draw(frame.moves, room.phase === "playing" && ownSeats(room).length > 0);
    this.#shield.draw((!gameView.drawsPlayers && !frame.outcome && view.shield) || undefined);
    this.#drawRoom(game, room);
    if (room.chat !== this.#chatShown) this.#chat.catchUp((this.#chatShown = room.chat));
    document.title = `${frame.moves?.length ? "Your turn · " : ""}${game.title} · ${room.code}`;
    tell(news, nameOf);

    if (!frame.outcome) fill(this.#result);
    const motion = gameView.show({ frame, log, news, players, room, view });
    this.#players.element.hidden = !!(gameView.drawsPlayers || gameView.drawsSeats);
    await motion;
    if (!frame.outcome) return;
    fill(
      this.#result,
      resultPanel(state, frame.outcome, () => this.#client.request("restart")),
    );
    if (news.length) celebrate(room, frame.outcome);
  }

  /** @param {Room} room */
  async #viewFor(room) {
    if (this.#staged && isSameStage(this.#staged.room, room)) {
      this.#staged.room = room;
      return this.#staged.view;
    }
    const { createView } = await loadView(room.game);
    this.#staged?.life.abort();
    if (!this.#signal.aborted) useSeatStyles(room.stage.seat_styles);
    const life = new AbortController();
    const view = createView({
      stage: room.stage,
      signal: life.signal,
      nameOf: (seat) => uniqueName(this.#staged?.room ?? room, seat),
      clock: this.#clock.element,
      propose: this.#propose,
      request: (type, fields) => this.#client.request(type, fields),
    });
    if (this.#signal.aborted) life.abort();
    this.#staged = { room, view, life };
    fill(this.#area, view.element);
    return view;
  }

  /** @type {(game: GameInfo, room: Room) => void} */
  #drawRoom(game, room) {
    const shown = JSON.stringify({ ...room, stage: null, chat: null });
    // Drawing it again would close a list that the player has open.
    if (shown === this.#roomShown) return;
    this.#roomShown = shown;
    const { isShared } = this.#client;
    const seats = () => [
      ...(isShared ? invitation(room) : []),
      ...seatList(this.#client, game, room),
    ];
    const facts = [
      room.stage.board?.name,
      room.games > 1 && `game ${room.game_number} of ${room.games}`,
      room.timer_seconds && `${room.timer_seconds} s a move`,
      room.spectators > 0 && counted(room.spectators, "spectator"),
    ];
    const open = () => dialog(isShared ? "Room and seats" : "Seats", this.#seats);
    fill(
      this.#about,
      h(
        "div",
        { class: "row spread tight" },
        h("div", {}, h("h1", {}, game.title), h("small", {}, facts.filter(Boolean).join(" · "))),
        button(isShared ? room.code : "Seats", open, { icon: "people", title: "Room and seats" }),
      ),
      h("p", { class: "soft summary" }, game.summary),
    );
    fill(this.#seats, seats());
    this.#lobby.hidden = room.phase !== "waiting";
    fill(this.#lobby, !this.#lobby.hidden && [h("h2", {}, "Waiting for players"), ...seats()]);
    this.#chat.element.hidden = !hasCompany(room) && !room.chat?.length;
  }
}
