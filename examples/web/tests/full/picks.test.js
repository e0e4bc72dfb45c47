// Gestures that no example game has, as the general view offers them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useTable } from "../support/browser.js";
import { button, cell } from "../support/play.js";
import { sixteenSeats, staged } from "../support/scene-stage.js";

const table = useTable();
const proposed = (page) => page.evaluate(() => window.proposed);
const hop = (text, ...cells) => ({
  text,
  gestures: [{ steps: cells.map((own) => ({ cell: own })) }],
});

test("a move of several steps may stop early, go on, or be taken back", async () => {
  const moves = [hop("short", 0, 2), hop("long", 0, 2, 4)];
  const page = await staged(table, { hasBoard: true, moves });
  for (const name of ["a1", "c1", "c1"]) await cell(page, name).click();
  assert.equal(await button(page, "Stop here").count(), 0);
  await cell(page, "c1").click();
  await button(page, "Stop here").click();
  await page.evaluate(() => window.advance());
  for (const name of ["a1", "c1", "e1"]) await cell(page, name).click();
  assert.deepEqual(await proposed(page), ["short", "long"]);
});

test("moves that share a gesture, or have none, are offered by their text", async () => {
  const moves = [hop("build", 0), hop("dig", 0), { text: "<b>wait</b>", gestures: [] }];
  const page = await staged(table, { hasBoard: true, moves });
  await cell(page, "a1").click();
  await button(page, "dig").click();
  await page.evaluate(() => window.advance());
  await button(page, "<b>wait</b>").click();
  assert.deepEqual(await proposed(page), ["dig", "<b>wait</b>"]);
});

test("sixteen seats fit a phone, where a card goes to a pile with a choice", async () => {
  const steps = [{ card: "8♥" }, { pile: "Discards" }, { choice: "clubs" }];
  const moves = [
    { text: "eight", gestures: [{ steps }] },
    { text: "draw", gestures: [{ steps: [{ pile: "Stock" }] }] },
  ];
  const page = await staged(table, { ...sixteenSeats(), moves }, PHONE);
  const boxes = await page
    .locator(".plate, .common .pile, .bottom .pile")
    .evaluateAll((all) => all.map((own) => own.getBoundingClientRect().toJSON()));
  assert.equal(boxes.length, 19);
  for (const [i, a] of boxes.entries()) {
    assert(a.left >= 0 && a.right <= 375 && a.bottom <= 720, "all is on the screen");
    const covers = (b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    assert(!boxes.slice(0, i).some(covers), "nothing covers anything");
  }
  await button(page, "8 of hearts").tap({ position: { x: 8, y: 12 } });
  await button(page, "Discards, 1 card").tap();
  await button(page, "Clubs").tap();
  await page.evaluate(() => window.advance());
  await button(page, "Stock, 20 cards").tap();
  assert.deepEqual(await proposed(page), ["eight", "draw"]);
});
