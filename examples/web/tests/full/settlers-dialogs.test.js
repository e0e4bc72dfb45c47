// The dialogs that a game reaches only by luck, each in a position that is set up for it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useTable } from "../support/browser.js";
import { button } from "../support/play.js";
import { staged } from "../support/settlers-stage.js";

const table = useTable();
const proposed = (page) => page.evaluate(() => window.proposed);

test("plenty takes two of what the bank has", async () => {
  const moves = [{ type: "plenty", resources: { wood: 2 } }];
  const page = await staged(table, {
    moves,
    cards: { plenty: 1 },
    detail: { bank: { wood: 5, ore: 1 } },
  });
  await button(page, "Plenty").click();
  assert(await button(page, "Take wool").isDisabled());
  await button(page, "Take ore").click();
  assert(await button(page, "Take ore").isDisabled());
  assert(await button(page, "Take").isDisabled());
  await button(page, "Take wood").click();
  await button(page, "Take").click();
  assert.deepEqual(await proposed(page), [{ type: "plenty", resources: { wood: 1, ore: 1 } }]);
});

test("monopoly names a resource, and a card that is not listed cannot be played", async () => {
  const moves = ["wood", "ore"].map((resource) => ({ type: "monopoly", resource }));
  const page = await staged(table, { moves, cards: { monopoly: 1, knight: 1 } });
  assert(await button(page, "Knight").isDisabled());
  await button(page, "Monopoly").click();
  await button(page, "Take all ore").dblclick();
  assert.deepEqual(await proposed(page), [moves[1]]);
});

test("the robber asks for a victim where there are two, whose names stay text", async () => {
  const moves = [2, 3].map((victim) => ({ type: "robber", hex: 4, victim }));
  const page = await staged(table, { moves, detail: { phase: { type: "robber" } } });
  await page.getByRole("button", { name: /^Robber to/ }).click();
  await page.keyboard.press("Escape");
  assert.equal(await page.getByRole("dialog").count(), 0);
  await page.getByRole("button", { name: /^Robber to/ }).click();
  await page.getByRole("button", { name: "<i>3</i>" }).click();
  assert.deepEqual(await proposed(page), [moves[1]]);
});

test("a discard keeps what was picked while others discard", async () => {
  const page = await staged(table, {
    moves: [{ type: "discard", seat: 1, resources: { wood: 3, ore: 1 } }],
    me: { must_discard: 4 },
    resources: { wood: 3, ore: 6 },
    detail: { phase: { type: "discard", waiting: [1, 2] } },
  });
  for (const name of ["wood", "wood", "less wood", "ore"])
    await button(page, `Discard ${name}`).click();
  await page.evaluate(() => window.advance({ phase: { type: "discard", waiting: [1] } }));
  for (const name of ["ore", "ore"]) await button(page, `Discard ${name}`).click();
  assert(await button(page, "Discard wood").isDisabled());
  await button(page, "Discard").click();
  assert.deepEqual(await proposed(page), [
    { type: "discard", seat: 1, resources: { wood: 1, ore: 3 } },
  ]);
});

test("a double click buys one card, and picks two resources", async () => {
  const moves = [{ type: "buy_card" }, { type: "offer" }];
  const page = await staged(table, { moves, resources: { wool: 2, grain: 2, ore: 2 } });
  await button(page, "Buy a card").click();
  await page.evaluate(() => window.advance({ deck_count: 5 }));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.deepEqual(await proposed(page), [moves[0]]);
  await button(page, "Trade").click();
  await button(page, "Give wool").dblclick();
  await button(page, "Give wool").getByRole("img", { name: "2 wool" }).waitFor();
});

test("E does not end the turn behind a dialog", async () => {
  const page = await staged(table, { moves: [{ type: "end_turn" }, { type: "offer" }] });
  await button(page, "Trade").click();
  await page.keyboard.press("e");
  await page.keyboard.press("Escape");
  await button(page, "Settings").click();
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press("e");
  assert.deepEqual(await proposed(page), []);
  await button(page, "Done").click();
  await page.keyboard.press("e");
  assert.deepEqual(await proposed(page), [{ type: "end_turn" }]);
});

test("a harbour's rate is the one on offer", async () => {
  const moves = [{ type: "bank_trade", give: "wool", get: "ore" }];
  const me = { rates: { wood: 3, brick: 3, wool: 2, grain: 3, ore: 3 } };
  const page = await staged(table, { moves, me, resources: { wool: 2, wood: 2 } });
  await button(page, "Trade").click();
  assert(await button(page, "Give 3 wood").isDisabled());
  await button(page, "Give 2 wool").click();
  await button(page, "Get 1 ore").click();
  await button(page, "Trade with the bank").click();
  assert.deepEqual(await proposed(page), moves);
});

test("an offer that cannot be met is declined by itself, and another is not", async () => {
  const phase = { type: "offer", give: { wood: 1 }, get: { ore: 1 }, waiting: [1], accepted: [] };
  const [decline, accept] = ["decline", "accept"].map((type) => ({ type, seat: 1 }));
  const rich = await staged(table, { moves: [decline, accept], detail: { phase, turn: 2 } });
  const poor = await staged(table, { moves: [decline], detail: { phase, turn: 2 } });
  await poor.waitForFunction(() => window.proposed.length, null, { polling: 100 });
  assert.deepEqual(await proposed(poor), [decline]);
  await rich.waitForTimeout(1500);
  assert.deepEqual(await proposed(rich), []);
});
