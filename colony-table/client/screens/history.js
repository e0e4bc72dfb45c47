// Finished games, statistics and experience.

import { go } from "../router.js";
import { button, card, link } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { base64Of, pickFile } from "../ui/files.js";
import { confirmed, messageOf, toast } from "../ui/notices.js";
import { capitalised, counted, experience, levelName, playerName, when } from "../ui/words.js";

/** @import { GameInfo, History, Statistic, Summary } from "../net/types.js" */
/** @typedef {(game: string) => GameInfo | undefined} Lookup */

/** @type {(history: History, hasExperience: boolean) => HTMLElement} */
function totals({ statistics, experience: points }, hasExperience) {
  const sum = (/** @type {(row: Statistic) => number} */ count) =>
    statistics.reduce((all, row) => all + count(row), 0);
  const figures = [
    ...(hasExperience ? [["Experience", experience(points)]] : []),
    ["Played", sum((row) => row.wins + row.draws + row.losses)],
    ["Won", sum((row) => row.wins)],
  ];
  return h(
    "dl",
    { class: "totals" },
    figures.map(([name, figure]) =>
      h("div", { class: "card" }, h("dt", { class: "label" }, name), h("dd", {}, figure)),
    ),
  );
}

/** @type {(statistics: Statistic[], infoOf: Lookup) => HTMLElement} */
function statisticsTable(statistics, infoOf) {
  const heads = ["Game", "Against", "Won", "Drawn", "Lost"].map((head) =>
    h("th", { scope: "col" }, head),
  );
  const rows = statistics.map(({ game, opponent, wins, draws, losses }) =>
    h(
      "tr",
      {},
      [infoOf(game)?.title ?? game, levelName(infoOf(game), opponent), wins, draws, losses].map(
        (cell) => h("td", {}, cell),
      ),
    ),
  );
  return card(
    "By game and level",
    h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)),
  );
}

/** @type {(game: Summary, info: GameInfo | undefined, forget: (game: Summary) => unknown) => HTMLElement} */
function gameRow(game, info, forget) {
  const facts = [
    info?.title ?? game.game,
    counted(game.plies, "move"),
    game.experience > 0 && `+${experience(game.experience)}`,
    game.assisted && "with help",
    game.imported && "imported",
    game.playing_in && "resigned; the others still play",
    when(game.date),
  ];
  return h(
    "li",
    { class: "row tight" },
    h(
      "a",
      { href: game.playing_in ? `#${game.playing_in}` : `#/replay/${game.record}` },
      h(
        "span",
        { class: `badge ${game.verdict ?? ""}` },
        capitalised(game.verdict ?? game.result.replaceAll("1/2", "½")),
      ),
      h(
        "div",
        { class: "fills" },
        h(
          "b",
          {},
          game.players.map((name, i) => playerName(info, name || `Seat ${i + 1}`)).join(" v ") ||
            "Unnamed players",
        ),
        h("small", {}, facts.filter(Boolean).join(" · ")),
      ),
    ),
    !game.playing_in &&
      button("Remove from history", () => forget(game), { icon: "trash", kind: "bare quiet" }),
  );
}

/** @param {import("../router.js").Visit} visit */
export async function screen({ client }) {
  const menu = await client.menu();
  /** @type {Lookup} */
  const infoOf = (game) => menu.games.find(({ id }) => id === game);
  const body = h("div", { class: "stack" });
  const fault = h("p", { class: "fault card", role: "alert" });

  async function importFile() {
    const file = await pickFile(".json,.pgn,.txt");
    if (!file) return;
    fill(fault);
    try {
      const { games } = await client.request("import", { file: await base64Of(file) });
      toast(`Verified ${counted(games.length, "game")}`);
      if (games.length === 1) go(`/replay/${games[0].record}`);
      else await draw();
    } catch (error) {
      fill(fault, `${file.name} was not imported. ${messageOf(error)}`);
    }
  }

  /** @param {Summary} game */
  async function forget({ record, experience: points }) {
    const loss = points > 0 ? ` You lose the ${experience(points)} that it paid.` : "";
    const warning = `It leaves your history and your statistics for good.${loss}`;
    if (!(await confirmed("Remove this game?", warning, "Remove"))) return;
    await client.request("forget", { record });
    await draw();
  }

  async function draw() {
    const history = await client.request("history");
    const list = h("ul", { class: "records" });
    const more = button("Show more", async () =>
      add(await client.request("history", { offset: list.children.length })),
    );
    /** @param {History} page */
    function add({ games, total }) {
      list.append(...games.map((game) => gameRow(game, infoOf(game.game), forget)));
      more.hidden = list.children.length >= total;
    }
    add(history);
    const none = [
      h("p", { class: "soft" }, "Games that you finish appear here, to replay and analyse."),
      link("Play one", "#/", { kind: "primary" }),
    ];
    fill(
      body,
      totals(
        history,
        menu.games.some((game) => game.pays_experience),
      ),
      history.statistics.length > 0 && statisticsTable(history.statistics, infoOf),
      card("Games", history.total ? [list, more] : h("div", { class: "row spread" }, none)),
    );
  }

  await draw();
  const head = h(
    "div",
    { class: "row spread" },
    h("h1", {}, "History"),
    button("Import a record", importFile, { icon: "upload" }),
  );
  return h("div", { class: "page history" }, head, fault, body);
}
