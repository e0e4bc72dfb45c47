// Choosing a game's board, seats, teams, opponents and rules.

import { drawnBoard } from "../editor/draft.js";
import { Refusal } from "../net/client.js";
import { go } from "../router.js";
import { nameField } from "../table/name.js";
import { openRoom } from "../table/rooms.js";
import { button, card, choices } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { messageOf } from "../ui/notices.js";
import { canShow, loadSketch } from "../views/index.js";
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
  const isDrawn = purpose === "drawn" && !!drawnBoard();
  const start = await preview(client, game, isDrawn ? { board: boardChoice(DRAWN) } : {});
  const seats = Math.max(
    game.seats[0],
    start instanceof Refusal ? 0 : start.frame.scene.panels.length,
  );
  const plan = plans.get()[game.id] ?? usualPlan(game, seats);
  if (isDrawn)
    return { ...plan, board: DRAWN, seats: withSeats(plan, seats), rules: {}, teams: [] };
  if (purpose === "friends" && client.isShared)
    return { ...plan, seats: plan.seats.map((_, i) => (i ? "open" : "me")) };
  return plan;
}

/** @param {import("../router.js").Visit} visit */
export async function screen({ client, path: [id, purpose] }) {
  const games = (await client.menu()).games.filter(canShow);
  const game = await client.game(id);
  const sketch = await loadSketch(id);
  const plan = await firstPlan(client, game, purpose);
  const boards = [...(drawnBoard() ? [DRAWN] : []), ...game.boards.map(({ name }) => name)];

  const [players, boardList, picture] = [h("div"), h("div"), h("div", { class: "art" })];
  const [caption, fault] = [h("small"), h("p", { class: "fault", role: "alert" })];
  const name = nameField(client);
  const start = button("Start", begin, { icon: "play", kind: "primary large" });
  let edition = 0;

  async function begin() {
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
      if (own !== edition) return;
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
    if (own !== edition) return;
    start.disabled = found instanceof Refusal;
    fill(fault, found instanceof Refusal && messageOf(found));
    if (!(found instanceof Refusal)) fill(picture, sketch(found));
    fill(caption, game.boards.find(({ name }) => name === plan.board)?.description.split(";")[0]);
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
        choices("Game", titles, game.id, (other) =>
          go(`/new/${other}${purpose ? `/${purpose}` : ""}`),
        ),
        players,
        card("Board", boardList),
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
