import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useTable } from "../support/browser.js";
import { atPly, button, cell, joinRoom, move, position, result, setUp } from "../support/play.js";
import { Server } from "../support/server.js";

const table = useTable(Server.of("chess"));

test("chess is played to mate by clicking, with a promotion and castling", async () => {
  const white = await table.open("#/new/chess");
  await setUp(white, { seats: ["me", "open"] });
  const black = await joinRoom(table, white, "Grace", "Take a seat", PHONE);
  let plies = 0;
  async function play(moves) {
    for (const own of moves.split(" ")) {
      const page = plies % 2 ? black : white;
      await atPly(page, plies++);
      await move(page, own.slice(0, 2), own.slice(2));
    }
  }
  const height = async (page, name) => (await cell(page, name).boundingBox()).y;
  assert((await height(white, "a1")) > (await height(white, "a8")));
  assert((await height(black, "a1")) < (await height(black, "a8")), "Black has the board turned");

  await play("e2e4 d7d5 e4d5 c7c6 d5c6 a7a6 c6b7 a6a5");
  await atPly(white, plies++);
  for (const name of ["b7", "a8"]) await cell(white, name).click();
  const choices = white.getByRole("group", { name: "Choose" }).locator(".figure");
  assert.equal(await choices.count(), 4);
  await button(white, "Knight").click();
  await play("a5a4 f1c4 a4a3 g1h3 b8a6 e1g1 a6b8 d1h5 b8d7 h5f7");

  assert.match(await result(white).innerText(), /You win/);
  assert.match(await result(black).innerText(), /Guest wins/);
  const end = await position(white);
  for (const label of ["a8, White knight", "g1, White king", "f1, White rook", "h1, empty"])
    assert(end.includes(label), label);
  assert.deepEqual(await position(black), end);
});

test("a move is made from the list and by keyboard, and a hint shows both its cells", async () => {
  const page = await table.open("#/new/chess");
  await setUp(page, { seats: ["me", "me"] });
  await page.getByText("Legal moves").click();
  const list = page.getByRole("group", { name: "Legal moves" });
  await button(list, "Nf3").waitFor();
  assert.equal(await list.getByRole("button").count(), 20);
  await button(list, "Nf3").click();
  await atPly(page, 1);

  await cell(page, "e7").focus();
  for (const key of ["Enter", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await page.getByLabel("e5, Black pawn").and(page.locator(":focus")).waitFor();
  await button(page, "Hint").click();
  for (const mark of ["hint-from", "hint"]) await page.locator(`[data-mark="${mark}"]`).waitFor();
});
