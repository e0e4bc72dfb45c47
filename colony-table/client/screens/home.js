// The front page: one click to a game.

import { useSeatStyles } from "../board/looks.js";
import { extensionOf } from "../extensions.js";
import { go } from "../router.js";
import { settings } from "../store/settings.js";
import { codeIn, openRoom, remember, usualOpponent } from "../table/rooms.js";
import { button, choices, link } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { confirmed } from "../ui/notices.js";
import { counted, day, levelName, playerName } from "../ui/words.js";
import { loadSketch } from "../views/index.js";

/** @import { Client } from "../net/client.js" */
/** @import { GameInfo, Unfinished } from "../net/types.js" */
/** @import { Visit } from "../router.js" */

const MOST_UNFINISHED = 6;

/** @type {(visit: Visit, game: GameInfo) => HTMLElement} */
function art({ client, signal }, { id }) {
  const frame = h("div", { class: "art" });
  const walk = client.request("walk", { game: id, ...extensionOf(id).showcase });
  void Promise.all([walk, loadSketch(id)]).then(([position, sketch]) => {
    if (signal.aborted) return;
    useSeatStyles(position.stage.seat_styles);
    fill(frame, sketch(position));
  });
  return frame;
}

/** @type {(client: Client, game: GameInfo) => Promise<void>} */
async function playBot(client, game) {
  const { stage } = await client.request("walk", { game: game.id });
  const seats = stage.seat_styles.map((_, i) => (i === 0 ? "me" : usualOpponent(game)));
  await openRoom(client, { game: game.id, seats });
}

/** @type {(visit: Visit, game: GameInfo) => HTMLElement} */
function hero(visit, game) {
  const { client } = visit;
  const { slogan: [plain, stressed] = ["", game.title] } = extensionOf(game.id);
  const levels = game.levels.map(
    (bot) => /** @type {[string, string]} */ ([bot, levelName(game, bot)]),
  );
  return h(
    "section",
    { class: "hero" },
    h(
      "div",
      { class: "pitch" },
      h("h1", {}, plain, " ", h("em", {}, stressed)),
      h("p", { class: "soft" }, game.summary),
      levels.length > 1 &&
        choices("Opponent", levels, usualOpponent(game), (opponent) =>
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
      invitations(game),
    ),
    art(visit, game),
  );
}

/** @param {GameInfo} game */
function invitations({ id }) {
  return (extensionOf(id).screens ?? []).map(
    ({ path, invitation }) =>
      invitation && h("a", { class: "aside", href: `#/${path}` }, invitation),
  );
}

/** @type {(visit: Visit, game: GameInfo) => HTMLElement} */
function gameCard(visit, game) {
  const { client } = visit;
  return h(
    "article",
    { class: "card game" },
    art(visit, game),
    h("h3", {}, game.title),
    h("p", { class: "soft" }, game.summary),
    invitations(game),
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

/** @param {GameInfo} game */
function friendsCard(game) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    class: "code-input",
    required: true,
    oninput: () =>
      input.setCustomValidity(codeIn(input.value) ? "" : "Enter four letters, or a room’s link."),
    placeholder: "CODE",
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
    "aria-label": "Room code",
  });
  /** @param {Event} event */
  function join(event) {
    event.preventDefault();
    go(codeIn(input.value) ?? "");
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
    link("Open a room", `#/new/${game.id}/friends`, { icon: "people" }),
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
    const info = games.find(({ id }) => id === game);
    return h(
      "li",
      { class: "card row tight" },
      h(
        "div",
        { class: "fills" },
        h("b", {}, info?.title ?? game),
        h("small", {}, players.map((name) => playerName(info, name)).join(" v ")),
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

/** @param {Visit} visit */
export async function screen(visit) {
  const { client } = visit;
  const [menu, history] = await Promise.all([client.menu(), client.request("history")]);
  const [first, ...others] = menu.games;
  return h(
    "div",
    { class: "page home" },
    hero(visit, first),
    unfinishedList(client, menu.games, history.unfinished),
    client.isShared && friendsCard(first),
    h(
      "section",
      { class: "stack", hidden: others.length === 0 },
      h("h2", { class: "label" }, "More games"),
      h(
        "div",
        { class: "tiles" },
        others.map((game) => gameCard(visit, game)),
      ),
    ),
  );
}
