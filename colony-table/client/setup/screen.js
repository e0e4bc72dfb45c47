// Choosing a game's board, seats, teams, opponents and rules.

import { useSeatStyles } from "../board/looks.js";
import { ownBoard } from "../extensions.js";
import { Refusal } from "../net/client.js";
import { go } from "../router.js";
import { nameField } from "../table/name.js";
import { openRoom } from "../table/rooms.js";
import { button, card, choices } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { messageOf } from "../ui/notices.js";
import { loadSketch } from "../views/index.js";
import { boardChoice, choiceOf, DRAWN, plans, usualPlan, withSeats } from "./plan.js";
import { paceSection, playersSection, rulesSection } from "./sections.js";

/** @import { Client } from "../net/client.js" */
/** @import { Choice, GameInfo, Position } from "../net/types.js" */
/** @import { Plan } from "./plan.js" */

/** @type {Map<string, Position | Refusal>} */
const previews = new Map();

/**
 * The opening position, or why the choice makes no game.
 * @type {(client: Client, game: GameInfo, choice: Choice) => Promise<Position | Refusal>}
 */
async function preview(client, { id }, choice) {
  const key = JSON.stringify([id, choice]);
  const found =
    previews.get(key) ??
    (await client.request("walk", { game: id, choice }).catch((error) => {
      if (
        error instanceof Refusal &&
        ["invalid", "limit", "too_large", "malformed"].includes(error.code)
      )
        return error;
      throw error;
    }));
  previews.set(key, found);
  return found;
}

/** @type {(client: Client, game: GameInfo, purpose?: string) => Promise<Plan>} */
async function firstPlan(client, game, purpose) {
  const isDrawn = purpose === "drawn" && !!ownBoard();
  const start = await preview(client, game, isDrawn ? { board: boardChoice(DRAWN) } : {});
  const seats = start instanceof Refusal ? game.seats[0] : start.stage.seat_styles.length;
  const plan = plans.get()[game.id] ?? usualPlan(game, seats);
  if (isDrawn)
    return { ...plan, board: DRAWN, seats: withSeats(plan, seats), rules: {}, teams: [] };
  if (purpose === "friends" && client.isShared)
    return { ...plan, seats: plan.seats.map((_, i) => (i ? "open" : "me")) };
  return plan;
}

/** @param {import("../router.js").Visit} visit */
export async function screen({ client, path: [id, purpose], signal }) {
  const games = (await client.menu()).games;
  const game = await client.game(id);
  const sketch = await loadSketch(id);
  const plan = await firstPlan(client, game, purpose);
  const presets = game.boards.map(({ name }) => name);
  const boards = presets.length && ownBoard() ? [DRAWN, ...presets] : presets;
  signal.throwIfAborted();
  useSeatStyles(game.seat_styles);

  const [players, boardList, picture] = [h("div"), h("div"), h("div", { class: "art" })];
  const [caption, fault] = [h("small"), h("p", { class: "fault", role: "alert" })];
  const name = nameField(client);
  const start = button("Start", begin, { icon: "play", kind: "primary large" });
  let edition = 0;

  async function begin() {
    if ((await preview(client, game, choiceOf(plan))) instanceof Refusal) return;
    plans.update({ [game.id]: plan });
    const { seats, games, timer } = plan;
    await openRoom(client, {
      game: game.id,
      choice: choiceOf(plan),
      seats,
      games,
      timer_seconds: timer || null,
    });
  }

  /** @param {Partial<Plan>} changes */
  function change(changes) {
    Object.assign(plan, changes);
    // A click may come before the table has checked the change, and must not be lost.
    start.disabled = false;
    void draw();
  }

  async function draw() {
    const own = ++edition;
    fill(players, playersSection(game, plan, change, client.isShared));
    name.hidden = !plan.seats.includes("open");

    /** @type {[string, import("../ui/dom.js").Child][]} */
    const fitting = [];
    for (const board of boards) {
      const found = await preview(client, game, {
        board: boardChoice(board),
        seats: plan.seats.length,
      });
      if (own !== edition || signal.aborted) return;
      if (!(found instanceof Refusal)) fitting.push([board, [sketch(found), board]]);
      // The player's own board stays on offer, so that they can read what is wrong with it.
      else if (board === DRAWN && plan.board === DRAWN) fitting.push([board, board]);
    }
    if (fitting.length && !fitting.some(([board]) => board === plan.board))
      plan.board = fitting[0][0];
    fill(
      boardList,
      choices("Board", fitting, plan.board, (board) => change({ board }), "cards"),
    );

    const found = await preview(client, game, choiceOf(plan));
    if (own !== edition || signal.aborted) return;
    start.disabled = found instanceof Refusal;
    fill(fault, found instanceof Refusal && messageOf(found));
    if (!(found instanceof Refusal)) fill(picture, sketch(found));
    fill(caption, game.boards.find(({ name }) => name === plan.board)?.description);
  }

  await draw();
  const titles = games.map(({ id, title }) => /** @type {[string, string]} */ ([id, title]));
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "New game"),
    h(
      "div",
      { class: "setup" },
      h(
        "div",
        { class: "stack" },
        games.length > 1 &&
          choices("Game", titles, game.id, (other) =>
            go(`/new/${other}${purpose ? `/${purpose}` : ""}`),
          ),
        players,
        boards.length > 0 && card("Board", boardList),
        h(
          "section",
          { class: "card" },
          name,
          paceSection(plan, change),
          rulesSection(game, plan, change),
        ),
      ),
      h(
        "div",
        { class: "preview" },
        h("div", { class: "card" }, picture, caption, h("p", { class: "soft" }, game.summary)),
        h("div", { class: "go stack" }, fault, start),
      ),
    ),
  );
}
