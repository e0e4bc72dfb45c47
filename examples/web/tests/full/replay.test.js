// Replays and their analysis.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { useTable } from "../support/browser.js";
import { button, position, upload } from "../support/play.js";
import { COLONY } from "../support/server.js";

const table = useTable();
const colony = (...words) => execFileSync(COLONY, words, { encoding: "utf8", stdio: "pipe" });
const caseFile = (name) => join(import.meta.dirname, "cases", name);
const DONE = /^(\d+ mistakes?|No mistakes)$/;

function played(name, flags, players) {
  const file = join(table.server.folder, name);
  colony(
    "play",
    ...flags.split(" "),
    "--record",
    file,
    ...players.flatMap((own) => ["--player", own]),
  );
  return file;
}

async function replay(file, listen = () => {}) {
  const page = await table.open("#/history");
  await listen(page);
  await upload(page, "Import a record", file);
  await button(page, "Last move").waitFor();
  return page;
}

async function analysed(file) {
  const page = await replay(file);
  await button(page, "Analyse this game").click();
  await page.getByText(DONE).waitFor({ timeout: 240_000 });
  return page;
}

async function chancesAt(page, frame) {
  await page.getByRole("slider").fill(String(frame));
  return (await page.locator(".chances li").allInnerTexts()).map((text) => parseInt(text));
}

test("the page shows the mistakes that the command finds, and leads to each", async () => {
  const file = caseFile("lines-mistakes.json");
  const expected = JSON.parse(colony("analyse", file, "--json")).moves.filter(
    ({ mistake }) => mistake,
  );
  assert(expected.length > 0);
  const page = await analysed(file);
  const rows = page.getByRole("group", { name: "Mistakes" }).getByRole("button");
  const shown = (await rows.allInnerTexts()).map((text) => text.split(/\s+/).slice(0, 4).join(" "));
  assert.deepEqual(
    shown,
    expected.map(({ ply, move, best }) => `${ply} ${move} (best: ${best})`),
  );
  await rows.first().click();
  await page.getByText(`played ${expected[0].move}, a mistake`).waitFor();
  await page.locator('[data-mark="hint"]').waitFor();
});

test("one huge score does not flatten the graph", async () => {
  const page = await analysed(caseFile("lines-spike.json"));
  const line = await page.locator(".graph .curve").last().getAttribute("d");
  const heights = line.split("L").map((point) => Number(point.split(" ")[1]));
  assert(heights.filter((y) => y > 5 && y < 95 && Math.abs(y - 50) > 5).length >= 3, line);
});

test("three sides each have their chances, which end with the winner", async () => {
  const file = played("three.json", "--game lines --seats 3 --seed 3", [
    "random",
    "level2",
    "random",
  ]);
  const page = await analysed(file);
  const last = Number(await page.getByRole("slider").getAttribute("max"));
  assert.equal(await page.getByText("Medium bot wins").count(), 1);
  assert.deepEqual(await chancesAt(page, last), [0, 100, 0]);
  const middle = await chancesAt(page, last >> 1);
  assert(middle.length === 3 && Math.abs(middle.reduce((sum, own) => sum + own) - 100) <= 2);
});

test("a record without names is replayed under the seats' colours", async () => {
  const record = JSON.parse(await readFile(caseFile("lines-mistakes.json"), "utf8"));
  const buffer = Buffer.from(JSON.stringify({ ...record, meta: undefined }));
  const page = await replay({ name: "bare.json", mimeType: "text/plain", buffer });
  await button(page, "Last move").click();
  assert.deepEqual(await page.locator(".player b").allInnerTexts(), ["Coral", "Aqua"]);
  await page.getByText(/(Coral|Aqua) wins|A draw/).waitFor();
});

test("a long game comes in parts, and any move of it can be shown", async () => {
  const file = played(
    "long.json",
    "--game lines --rule width=20 --rule height=20 --rule gravity=off --rule k=12 --seed 1",
    ["random", "random"],
  );
  const sizes = [];
  const page = await replay(file, async (own) => {
    await own.routeWebSocket(/ws$/, (socket) => {
      const server = socket.connectToServer();
      // Small parts, so that a game of this length has more of them than the page keeps.
      socket.onMessage((text) => server.send(text.replace('"count":256', '"count":40')));
      server.onMessage((text) => {
        if (JSON.parse(text).type === "replay") sizes.push(JSON.parse(text).frames.length);
        socket.send(text);
      });
    });
    await own.reload();
  });
  const last = Number(await page.getByRole("slider").getAttribute("max"));
  await page
    .getByRole("list", { name: "Moves" })
    .locator("li")
    .nth(last - 1)
    .waitFor();
  assert(last > 256 && Math.max(...sizes) === 40);
  for (const frame of [last, 3, 250]) {
    await page.getByRole("slider").fill(String(frame));
    await page.locator(`.log li:nth-child(${frame})[aria-current]`).waitFor();
    assert.equal((await position(page)).filter((label) => !label.endsWith("empty")).length, frame);
  }
});
