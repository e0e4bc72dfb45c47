// The front page: one click to a game.

import { go } from "../router.js";
import { settings } from "../store/settings.js";
import { openRoom, remember, usualOpponent } from "../table/rooms.js";
import { button, choices, link } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { confirmed } from "../ui/notices.js";
import { counted, day, levelName, playerName } from "../ui/words.js";
import { canShow, loadSketch } from "../views/index.js";

/** @import { Client } from "../net/client.js" */
/** @import { GameInfo, Unfinished } from "../net/types.js" */

const LEVELS = ["level1", "level2", "level3"];
const MOST_UNFINISHED = 6;

const MIDDLE_GAME = `
    1 1 . . 2
   1 1 1 . 2 2
  . 1 1 1 2 2 .
 . . 1 1 # 2 . .
2 2 . # 1 2 2 . 1
 2 2 2 1 # 2 1 1
  . 2 1 1 . . 1
   1 1 1 . 2 .
    1 . . 2 2`;

/** @type {Record<string, object | undefined>} The position on each game's card. */
const SHOWCASE = {
  colony: { choice: { board: { custom: { grid: "hex", mask: MIDDLE_GAME } } } },
  lines: { moves: [..."4453355624437"] },
  expansion: { choice: { rules: [["size", "7x6"]] } },
};

/** @type {(client: Client, game: GameInfo) => HTMLElement} */
function art(client, { id }) {
  const frame = h("div", { class: "art" });
  const walk = client.request("walk", { game: id, ...SHOWCASE[id] });
  void Promise.all([walk, loadSketch(id)]).then(([position, sketch]) =>
    fill(frame, sketch(position)),
  );
  return frame;
}

/** @type {(client: Client, game: GameInfo) => Promise<void>} */
async function playBot(client, game) {
  const { frame } = await client.request("walk", { game: game.id });
  // A game without scores has no panels.
  const length = Math.max(game.seats[0], frame.scene.panels.length);
  const seats = Array.from({ length }, (_, i) => (i === 0 ? "me" : usualOpponent(game)));
  await openRoom(client, { game: game.id, seats });
}

/** @type {(client: Client, game: GameInfo) => HTMLElement} */
function hero(client, game) {
  const levels = LEVELS.map((bot) => /** @type {[string, string]} */ ([bot, levelName(bot)]));
  return h(
    "section",
    { class: "hero" },
    h(
      "div",
      { class: "pitch" },
      h("h1", {}, "Divide. Leap. ", h("em", {}, "Take over.")),
      h("p", { class: "soft" }, game.summary),
      choices("Opponent", levels, settings.get().opponent, (opponent) =>
        settings.update({ opponent }),
      ),
      h(
        "div",
        { class: "row" },
        button(`Play ${game.title}`, () => playBot(client, game), {
          icon: "play",
          kind: "primary large",
        }),
        link("Set up a game", `#/new/${game.id}`, { icon: "sliders", kind: "large" }),
      ),
      h("a", { class: "aside", href: "#/learn" }, "New here? Learn it in a minute"),
    ),
    art(client, game),
  );
}

/** @type {(client: Client, game: GameInfo) => HTMLElement} */
function gameCard(client, game) {
  return h(
    "article",
    { class: "card game" },
    art(client, game),
    h("h3", {}, game.title),
    h("p", { class: "soft" }, game.summary),
    h(
      "div",
      { class: "row" },
      button("Play", () => playBot(client, game), {
        icon: "play",
        "aria-label": `Play ${game.title}`,
      }),
      link("Set up", `#/new/${game.id}`, { kind: "quiet", "aria-label": `Set up ${game.title}` }),
    ),
  );
}

function friendsCard() {
  const input = h("input", {
    class: "code-input",
    required: true,
    pattern: "\\s*[A-Za-z]{4}\\s*",
    title: "Four letters",
    placeholder: "CODE",
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
    "aria-label": "Room code",
  });
  /** @param {Event} event */
  function join(event) {
    event.preventDefault();
    go(input.value.trim().toUpperCase());
  }
  return h(
    "section",
    { class: "card friends" },
    h(
      "div",
      {},
      h("h2", {}, "Play with friends"),
      h("p", { class: "soft" }, "Open a room and share its code, or enter theirs."),
    ),
    link("Open a room", "#/new/colony/friends", { icon: "people" }),
    h(
      "form",
      { class: "row tight", onsubmit: join },
      input,
      button("Join", () => {}, { type: "submit" }),
    ),
  );
}

/** @type {(client: Client, games: GameInfo[], unfinished: Unfinished[]) => HTMLElement} */
function unfinishedList(client, games, unfinished) {
  const section = h("section", { class: "stack", hidden: unfinished.length === 0 });
  /** @param {Unfinished} room */
  function row({ code, game, players, plies, date }) {
    async function discard() {
      const warning = "It cannot be continued. Against other people it counts as resigning.";
      if (!(await confirmed("Discard this game?", warning, "Discard"))) return;
      await client.request("discard", { code });
      const now = await client.request("history");
      section.replaceWith(unfinishedList(client, games, now.unfinished));
    }
    const title = games.find(({ id }) => id === game)?.title ?? game;
    return h(
      "li",
      { class: "card row tight" },
      h(
        "div",
        { class: "fills" },
        h("b", {}, title),
        h("small", {}, players.map(playerName).join(" v ")),
        h("small", {}, `${counted(plies, "move")} · ${day(date)}`),
      ),
      link("Continue", `#${code}`, { onclick: () => remember(code, false) }),
      button("Discard", discard, { icon: "trash", kind: "bare quiet" }),
    );
  }
  const rows = unfinished.map(row);
  const list = h("ul", { class: "tiles unfinished" }, rows.slice(0, MOST_UNFINISHED));
  const more = button(`Show all ${rows.length}`, () => (fill(list, rows), more.remove()), {
    kind: "quiet",
  });
  return fill(
    section,
    h("h2", { class: "label" }, "Unfinished games"),
    list,
    rows.length > MOST_UNFINISHED && more,
  );
}

/** @param {import("../router.js").Visit} visit */
export async function screen({ client }) {
  const [menu, history] = await Promise.all([client.menu(), client.request("history")]);
  const [first, ...others] = menu.games.filter(canShow);
  return h(
    "div",
    { class: "page home" },
    hero(client, first),
    unfinishedList(client, menu.games, history.unfinished),
    client.isShared && friendsCard(),
    h(
      "section",
      { class: "stack" },
      h("h2", { class: "label" }, "More games"),
      h(
        "div",
        { class: "tiles" },
        others.map((game) => gameCard(client, game)),
      ),
    ),
  );
}
