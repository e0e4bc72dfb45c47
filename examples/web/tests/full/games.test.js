import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useTable } from "../support/browser.js";
import {
  atPly,
  button,
  cell,
  link,
  move,
  playOn,
  position,
  result,
  scores,
  setUp,
} from "../support/play.js";

const table = useTable();

const count = async (page, colour) =>
  (await position(page)).filter((label) => label.includes(colour)).length;

/** The result, the scores and the board must tell one story. */
async function assertCounted(page) {
  const [own, other] = await scores(page);
  assert.deepEqual([await count(page, "Coral"), await count(page, "Aqua")], [own, other]);
  const headline = own > other ? /You win/ : own < other ? /Easy bot wins/ : /A draw/;
  assert.match(await result(page).innerText(), headline);
}

test("Colony is played to its end, with animation", async () => {
  const page = await table.open("", { reducedMotion: "no-preference" });
  await button(page, "Play Colony").click();
  await playOn(page);
  await assertCounted(page);
  assert.equal(
    await page.locator(".board .piece").count(),
    (await scores(page)).reduce((a, b) => a + b),
  );
  await button(page, "Play again").click();
  await atPly(page, 0);
  assert.deepEqual(await scores(page), [3, 3]);
});

test("Expansion is played to its end on a phone", async () => {
  const page = await table.open("", PHONE);
  await button(page, "Play Color Expansion").tap();
  await playOn(page);
  await assertCounted(page);
});

test("Lines is played to its end by two people on one device, with digit keys", async () => {
  const page = await table.open("#/new/lines");
  await setUp(page, { seats: ["me", "me"] });
  for (const [i, column] of [..."121212"].entries()) {
    await page.keyboard.press(column);
    await atPly(page, i + 1);
  }
  await move(page, "a6");
  assert.match(await result(page).innerText(), /Coral wins/);
  assert.equal(await page.locator('[data-mark="winning"]').count(), 4);
});

test("a piece shows its copies and jumps, and moves by keyboard", async () => {
  const page = await table.open("#/new/colony");
  await setUp(page, { seats: ["me", "me"], board: "ataxx" });
  await cell(page, "a7").focus();
  await page.keyboard.press("Enter");
  assert.deepEqual([await count(page, "copy here"), await count(page, "jump here")], [3, 5]);
  await page.keyboard.press("Escape");
  assert.equal(await count(page, "here"), 0);
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "ArrowDown", "Enter"])
    await page.keyboard.press(key);
  await atPly(page, 1);
  const labels = await position(page);
  assert(labels.includes("c6, Coral") && labels.includes("a7, empty"));
});

test("cell names are shown on request, also after a reload", async () => {
  const page = await table.open();
  await button(page, "Play Colony").click();
  await atPly(page, 0);
  const name = page.locator(".board .names").getByText("b2", { exact: true });
  assert(await name.isHidden());
  await button(page, "Settings").click();
  await page.getByLabel("Cell names").selectOption("Shown");
  await page.reload();
  await name.waitFor();
});

test("hint, undo, continue, restart and resign work against a bot", async () => {
  const page = await table.open("#/new/colony");
  await setUp(page, { board: "ataxx" });
  const start = await position(page);
  await button(page, "Hint").click();
  await page.locator('[data-mark="hint"]').waitFor();
  await move(page, "b7");
  await atPly(page, 2);
  await button(page, "Undo").click();
  await atPly(page, 0);
  assert.deepEqual(await position(page), start);

  await move(page, "b6");
  await atPly(page, 2);
  await link(page, "Colony").click();
  await link(page, "Continue").click();
  await atPly(page, 2);
  await button(page, "Restart").click();
  await button(page.getByRole("dialog"), "Restart").click();
  await atPly(page, 0);
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").click();
  assert.match(await result(page).innerText(), /Easy bot wins\s+By resignation/);
});

test("four seats play in teams on two layers", async () => {
  const page = await table.open("#/new/colony");
  const fields = { "Team of seat 1": "A", "Team of seat 3": "A" };
  await setUp(page, { seats: ["me", "level1", "level1", "level1"], board: "stack50", fields });
  await move(page, "a5", "a5:2");
  assert.match(await page.locator(".player").first().innerText(), /with Gold/);
  await atPly(page, 4);
  const [own, , mate] = await scores(page);
  assert.match(
    await page.locator(".player").first().innerText(),
    new RegExp(`team ${own + mate} `),
  );
});

test("a rule that makes no game is explained before the start", async () => {
  const page = await table.open("#/new/lines");
  await page.getByText("House rules").click();
  await page.getByRole("textbox", { name: /^k/i }).fill("many");
  await page.keyboard.press("Tab");
  await page
    .getByRole("alert")
    .getByText(/takes a number/)
    .waitFor();
  assert(await button(page, "Start").isDisabled());
});

test("a bot's strength is set with a dial", async () => {
  const page = await table.open("#/new/colony");
  await page.getByLabel("Seat 2", { exact: true }).selectOption("Bot of a chosen strength");
  await page.getByLabel("Strength of seat 2").fill("300");
  await setUp(page, {});
  await playOn(page, 1);
  await atPly(page, 2);
  assert.match(await page.locator(".player").last().innerText(), /Bot \+300/);
});
