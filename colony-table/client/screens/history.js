// Finished games, statistics and experience.

import { go } from "../router.js";
import { button, card, link } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { pickFile, textOf } from "../ui/files.js";
import { confirmed, messageOf, toast } from "../ui/notices.js";
import { capitalised, counted, experience, levelName, playerName, when } from "../ui/words.js";

/** @import { History, Statistic, Summary } from "../net/types.js" */
/** @typedef {(game: string) => string} Titles */

/** @param {History} history */
function totals({ statistics, experience: points }) {
  const sum = (/** @type {(row: Statistic) => number} */ count) =>
    statistics.reduce((all, row) => all + count(row), 0);
  const figures = [
    ["Experience", experience(points)],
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

/** @type {(statistics: Statistic[], titleOf: Titles) => HTMLElement} */
function statisticsTable(statistics, titleOf) {
  const heads = ["Game", "Against", "Won", "Drawn", "Lost"].map((head) =>
    h("th", { scope: "col" }, head),
  );
  const rows = statistics.map(({ game, opponent, wins, draws, losses }) =>
    h(
      "tr",
      {},
      [titleOf(game), levelName(opponent), wins, draws, losses].map((cell) => h("td", {}, cell)),
    ),
  );
  return card(
    "By game and level",
    h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)),
  );
}

/** @type {(game: Summary, titleOf: Titles, forget: (record: string) => unknown) => HTMLElement} */
function gameRow(game, titleOf, forget) {
  const facts = [
    titleOf(game.game),
    counted(game.plies, "move"),
    game.experience > 0 && `+${experience(game.experience)}`,
    game.assisted && "with help",
    game.imported && "imported",
    when(game.date),
  ];
  return h(
    "li",
    { class: "row tight" },
    h(
      "a",
      { href: `#/replay/${game.record}` },
      h(
        "span",
        { class: `badge ${game.verdict ?? ""}` },
        capitalised(game.verdict ?? game.result.replaceAll("1/2", "½")),
      ),
      h(
        "div",
        { class: "fills" },
        h("b", {}, game.players.map(playerName).join(" v ")),
        h("small", {}, facts.filter(Boolean).join(" · ")),
      ),
    ),
    button("Remove from history", () => forget(game.record), { icon: "trash", kind: "bare quiet" }),
  );
}

/** @param {import("../router.js").Visit} visit */
export async function screen({ client }) {
  const menu = await client.menu();
  /** @type {Titles} */
  const titleOf = (game) => menu.games.find(({ id }) => id === game)?.title ?? game;
  const body = h("div", { class: "stack" });
  const fault = h("p", { class: "fault card", role: "alert" });

  async function importFile() {
    const file = await pickFile(".json,.pgn,.txt");
    if (!file) return;
    fill(fault);
    try {
      const { games } = await client.request("import", { text: await textOf(file) });
      toast(`Verified ${counted(games.length, "game")}`);
      if (games.length === 1) go(`/replay/${games[0].record}`);
      else await draw();
    } catch (error) {
      fill(fault, `${file.name} was not imported. ${messageOf(error)}`);
    }
  }

  /** @param {string} record */
  async function forget(record) {
    if (!(await confirmed("Remove this game?", "It leaves your history for good.", "Remove")))
      return;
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
      list.append(...games.map((game) => gameRow(game, titleOf, forget)));
      more.hidden = list.children.length >= total;
    }
    add(history);
    const none = [
      h("p", { class: "soft" }, "Games that you finish appear here, to replay and analyse."),
      link("Play one", "#/", { kind: "primary" }),
    ];
    fill(
      body,
      totals(history),
      history.statistics.length > 0 && statisticsTable(history.statistics, titleOf),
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
