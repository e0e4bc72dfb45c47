// Draw a board and its start, play it, and save it as a board file.

import {
  base64Of,
  button,
  card,
  counted,
  field,
  fill,
  go,
  h,
  messageOf,
  pickFile,
  saveFile,
  select,
  toast,
} from "../../../client.js";
import { draftOf, listsOf, NOTHING, placesOf, saved, specOf } from "./draft.js";
import { sizeOf } from "./lists.js";
import { Sheet } from "./sheet.js";
import { brushes, shapeFields } from "./tools.js";

/** @import { Layout, Replies } from "../../../client.js" */
/** @import { Draft } from "./draft.js" */

const GAME = "colony";
/** A stroke of the brush is checked once, when it pauses. */
const CHECK_DELAY_MS = 250;
const FAULTS_SHOWN = 4;

/** @param {Replies["board"]} reply */
function faultsOf({ faults }) {
  const lines = faults.slice(0, FAULTS_SHOWN).map(({ key, row, column, message }) => {
    const place = [key, row && `row ${row}`, column && `column ${column}`]
      .filter(Boolean)
      .join(", ");
    return messageOf(place ? `${place}: ${message}` : message);
  });
  return lines.join("\n");
}

/** @param {import("../../../client.js").Visit} visit */
export async function screen({ client, signal }) {
  const game = await client.game(GAME);
  /** @param {string} preset */
  async function fromPreset(preset) {
    const { stage } = await client.request("walk", { game: GAME, choice: { board: { preset } } });
    return { ...draftOf(/** @type {Layout} */ (stage.board)), name: "" };
  }

  let draft = saved.get().draft ?? (await fromPreset(game.boards[0].name));
  /** @type {Draft[]} */
  const earlier = [];
  let brush = "#";
  let checking = 0;
  const sheet = new Sheet(signal, paint);
  const palette = h("div");
  const shape = h("div", { class: "stack" });
  const [facts, fault] = [h("p", { class: "soft" }), h("p", { class: "fault", role: "alert" })];

  /** @param {Draft} next */
  function commit(next, isUndone = false) {
    if (!isUndone) earlier.push(draft);
    draft = next;
    saved.update({ draft });
    clearTimeout(checking);
    checking = setTimeout(check, CHECK_DELAY_MS);
  }

  /** @param {Partial<Draft>} changes */
  function change(changes) {
    // Named starts list cells by name, and a new shape renames them.
    const losesStarts = draft.starts && !("name" in changes);
    if (losesStarts) toast("The file's named starts were dropped. Undo brings them back.");
    const losesEdges = "grid" in changes && sizeOf({ edges: draft.lists?.edges }) > 0;
    if (losesEdges) toast("The file's edges do not fit another grid. Undo brings them back.");
    const lists = losesEdges ? { ...draft.lists, edges: {} } : draft.lists;
    commit({ ...draft, ...changes, lists, starts: losesStarts ? undefined : draft.starts });
  }

  /** @param {string} key */
  function paint(key) {
    if ((draft.marks[key] ?? NOTHING) === brush) return;
    change({ marks: { ...draft.marks, [key]: brush } });
    sheet.draw(draft);
  }

  function layOut() {
    sheet.lay(draft);
    const isKnown = /[.#_\d]/.test(brush) || draft.paints?.some(({ mark }) => mark === brush);
    if (!isKnown) brush = ".";
    fill(
      palette,
      brushes(draft, brush, (mark) => (brush = mark)),
    );
    fill(
      shape,
      shapeFields(draft, (changes) => (change(changes), sheet.lay(draft))),
    );
  }

  /** @param {Draft | undefined} next */
  function replace(next, isUndone = false) {
    if (next) commit(next, isUndone);
    layOut();
  }

  /**
   * What the table makes of a draft.
   * @param {Draft} checked
   */
  async function ask(checked) {
    const spec = specOf(checked);
    let reply = await client.request("board", { spec });
    const listed = sizeOf(checked.lists ?? {});
    if (reply.board && (listed || Object.keys(checked.lists?.regions ?? {}).length)) {
      const lists = listsOf(checked, reply.board);
      if (sizeOf(lists) < listed) facts.append(". Starts, regions or edges have lost cells");
      reply = await client.request("board", { spec: { ...spec, ...lists } });
    }
    sheet.show(checked, reply.board?.markings);
    return reply;
  }

  /** The board as a file, if it has no faults. */
  async function check() {
    const marks = placesOf(draft).map(({ key }) => draft.marks[key] ?? NOTHING);
    const cells = marks.filter((mark) => mark !== NOTHING && mark !== "#");
    fill(
      facts,
      `${counted(cells.length, "cell")}, ${counted(new Set(cells.filter(Number)).size, "seat")}`,
    );
    const reply = await ask(draft).catch(messageOf);
    fill(fault, typeof reply === "string" ? reply : faultsOf(reply));
    if (typeof reply === "string" || !reply.spec) return undefined;
    saved.update({ spec: reply.spec });
    return reply.text;
  }

  async function save() {
    const text = await check();
    const name = draft.name.trim().replace(/[^\p{L}\p{N}]+/gu, "-") || "board";
    if (text) saveFile(`${name}.toml`, text);
  }

  async function open() {
    const file = await pickFile(".toml,.txt");
    if (!file) return;
    const reply = await client.request("board", { file: await base64Of(file) });
    if (!reply.board || !reply.spec)
      return void fill(fault, `${file.name} is not a board.\n${faultsOf(reply)}`);
    if (reply.board.grid) return replace(draftOf(reply.board, reply.spec));
    toast("A board without a grid can be played, but not drawn on.");
    saved.update({ spec: reply.spec });
    go(`/new/${GAME}/drawn`);
  }

  /** @param {string} preset */
  async function startFrom(preset) {
    presets.value = "";
    const empty = { ...draft, marks: {}, starts: undefined, lists: undefined };
    replace(preset === NOTHING ? empty : await fromPreset(preset));
  }

  const names = game.boards.map(({ name }) => /** @type {[string, string]} */ ([name, name]));
  const presets = select([["", "Choose…"], [NOTHING, "An empty sheet"], ...names], "", startFrom);
  signal.addEventListener("abort", () => clearTimeout(checking));
  layOut();
  await check();
  return h(
    "div",
    { class: "table editor" },
    h(
      "div",
      { class: "stage" },
      h("h1", { class: "unseen" }, "Board editor"),
      palette,
      sheet.element,
      h("div", { class: "turn" }, facts, fault),
    ),
    h(
      "aside",
      { class: "side" },
      button("Play this board", async () => (await check()) && go(`/new/${GAME}/drawn`), {
        icon: "play",
        kind: "primary large",
      }),
      h(
        "div",
        { class: "actions" },
        button("Undo", () => replace(earlier.pop(), true), { icon: "undo", "data-repeats": true }),
        button("Open file", open, { icon: "upload" }),
        button("Save file", save, { icon: "download" }),
      ),
      card("Board", shape, field("Start from", presets)),
    ),
  );
}
