import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { useTable } from "../support/browser.js";
import {
  button,
  cell,
  download,
  link,
  move,
  position,
  result,
  scores,
  setUp,
  upload,
} from "../support/play.js";
import { COLONY } from "../support/server.js";

const table = useTable();
const inFolder = (name) => join(table.server.folder, name);
const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function playBoard(page, mask, seats) {
  await upload(
    page,
    "Open file",
    fileOf("row.toml", `name = "row"\ngrid = "square"\nmask = "${mask}"`),
  );
  await page.locator('input[value="row"]').waitFor();
  await button(page, "Play this board").click();
  await setUp(page, { seats });
}

test("a win pays experience, and its record is replayed, analysed, exported and imported", async () => {
  const page = await table.open("#/editor");
  await playBoard(page, "1 . 2 .", ["me", "level2"]);
  await move(page, "b1");
  assert.match(await result(page).innerText(), /You win\s*\+0\.5 XP/);
  const end = await position(page);

  await link(page, "Review").click();
  await button(page, "Analyse this game").click();
  await page.getByText("Best: b1").waitFor();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await position(page), end);
  await download(page, "Picture", inFolder("game.png"));
  assert.equal((await readFile(inFolder("game.png"))).toString("ascii", 1, 4), "PNG");
  await download(page, "PGN", inFolder("game.pgn"));
  await download(page, "Record", inFolder("game.json"));
  for (const name of ["game.pgn", "game.json"]) execFileSync(COLONY, ["verify", inFolder(name)]);
  await link(page, "History").click();
  await page.getByRole("row", { name: "Colony Medium 1 0 0" }).waitFor();

  const other = await table.open("#/history");
  const record = JSON.parse(await readFile(inFolder("game.json"), "utf8"));
  const cut = JSON.stringify({ ...record, entries: record.entries.slice(0, 1) });
  await upload(other, "Import a record", fileOf("cut.json", cut));
  await other.getByRole("alert").getByText("cut.json was not imported").waitFor();
  await upload(other, "Import a record", inFolder("game.pgn"));
  await button(other, "Last move").click();
  assert.deepEqual(await position(other), end);
});

test("a pass is made and announced, and undo goes back past it", async () => {
  const page = await table.open("#/editor");
  await playBoard(page, "1 . # # 2 . . . . . . . .", ["me", "me"]);
  await move(page, "b1");
  await move(page, "f1");
  await page.getByText("Coral has no move and passes").waitFor();
  await button(page, "Undo").click();
  await page.locator('[data-ply="1"]').waitFor();
});

test("a drawn board is saved as a file that the command reads, and played", async () => {
  const page = await table.open("#/editor");
  await cell(page, "row 5, column 5").click();
  await page.getByRole("radio", { name: "Violet" }).check();
  await cell(page, "row 5, column 2").click();
  await page
    .getByRole("alert")
    .getByText(/seat 3/i)
    .waitFor();
  await button(page, "Undo").click();
  await page.getByRole("radio", { name: "Gold" }).check();
  await cell(page, "row 5, column 2").click();
  await download(page, "Save file", inFolder("drawn.toml"));
  const text = await readFile(inFolder("drawn.toml"), "utf8");
  assert.match(text, /^2 3 \. # # \. \. \. 1$/m);
  execFileSync(COLONY, ["show", "--board", inFolder("drawn.toml")]);

  await page.reload();
  await button(page, "Play this board").click();
  await setUp(page, {});
  assert.deepEqual(await scores(page), [3, 3, 1]);
});

test("the editor keeps terrain, regions, wrap and edges while the shape changes", async () => {
  const file = `grid = "square"\nwrap = "x"\nnames = "go"\nmask = """\n. . f . .\n. . . f ."""
    terrain.forest = { letter = "f", colour = "#4a8f55", data = { cost = 2 } }
    regions.home = ["b1-c1"]\nstarts.two = [["b2"], ["d1"]]
    edges = { one_way = [["b1", "c1"]], weights = [["d2", "e2", 3]] }`;
  const page = await table.open("#/editor");
  await upload(page, "Open file", fileOf("keys.toml", file));
  await page.locator(".board").getByText("left and right touch").waitFor();
  await page.getByRole("radio", { name: "forest" }).check();
  await cell(page, "row 1, column 2").click();
  await page.getByRole("radio", { name: "Erase" }).check();
  for (const row of [1, 2]) await cell(page, `row ${row}, column 1`).click();
  await download(page, "Save file", inFolder("keys.toml"));
  const text = await readFile(inFolder("keys.toml"), "utf8");
  const kept = ['wrap = "x"', 'names = "go"', "f . f .", "cost = 2", 'home = ["a1", "b1"]'];
  const renamed = ['two = [["a2"], ["c1"]]', '[["a1", "b1"]]', '[["c2", "d2", 3]]'];
  for (const part of [...kept, ...renamed]) assert.ok(text.includes(part), `${part} in ${text}`);

  await button(page, "Play this board").click();
  await setUp(page, {});
  await page.getByRole("button", { name: "a1, empty, forest, home" }).waitFor();
});

test("the editor reads a file that was saved as UTF-16", async () => {
  const page = await table.open("#/editor");
  const text = '\ufeffname = "Übung"\r\ngrid = "square"\r\nmask = "1 . 2"';
  await upload(page, "Open file", fileOf("wide.toml", Buffer.from(text, "utf16le")));
  await page.locator('input[value="Übung"]').waitFor();
});

test("the editor names the place of a fault in a file", async () => {
  const page = await table.open("#/editor");
  await upload(page, "Open file", fileOf("bad.toml", 'grid = "square"\nmask = "1 ? 2"'));
  await page
    .getByRole("alert")
    .getByText(/row 1, column 3/)
    .waitFor();
});

test("the tutorial refuses a wrong move and leads to a game", async () => {
  const page = await table.open("#/learn");
  const answer = async (title, cells, next) => {
    await page.getByRole("heading", { name: title }).waitFor();
    await page.locator("[data-live]").first().waitFor();
    for (const name of cells) await cell(page, name).click();
    await button(page, next).click();
  };
  await answer("Copy", ["a3", "c3"], "Try again");
  await answer("Copy", ["a3", "b3"], "Next");
  await answer("Jump", ["a3", "c3"], "Next");
  await answer("Take over", ["b3", "c3"], "Next");
  await answer("Win", ["c3", "e4"], "Play a game");
  await page.getByText("Your turn").waitFor();
});
