// A game with nothing but rules, records and a notation.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useTable } from "../support/browser.js";
import { atPly, button, link, result, setUp } from "../support/play.js";
import { Server } from "../support/server.js";

const table = useTable(Server.of("examples/nim"));

test("it is shown as text, and played to its end by its buttons, with a hint", async () => {
  const page = await table.open("#/new/nim", PHONE);
  await setUp(page, { seats: ["me", "random"] });
  const text = page.getByRole("group", { name: "Position" });
  const moves = page.getByRole("group", { name: "Your moves" });
  await button(page, "Hint").tap();
  await moves.locator(".hinted").waitFor();
  assert.deepEqual(await moves.getByRole("button").allInnerTexts(), ["1", "2", "3"]);

  // Whoever leaves a multiple of four wins.
  for (let ply = 0, sticks = Infinity; sticks > 3; ply += 2) {
    await atPly(page, ply);
    sticks = Number(/sticks: (\d+)/.exec(await text.innerText())[1]);
    await button(moves, String(sticks % 4)).tap();
  }
  assert.match(await result(page).innerText(), /You win/);
  await link(page, "Review").tap();
  await page.getByText("sticks: 21").waitFor();
  await button(page, "Last move").tap();
  await page.getByText("sticks: 0").waitFor();
  assert.equal(await button(page, "PGN").count(), 0);
});
