// Double clicks, dialogs left open, and what people type.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useTable } from "../support/browser.js";
import {
  atPly,
  button,
  cell,
  joinRoom,
  link,
  move,
  ply,
  result,
  setUp,
  upload,
} from "../support/play.js";

const table = useTable();

/** A double click whose second half comes after the page has answered the first. */
async function slowDoubleClick(page, control, between) {
  await control.click();
  await between();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test("a double click makes one move, not the next person's too", async () => {
  const page = await table.open("#/new/lines");
  await setUp(page, { seats: ["me", "me"] });
  await slowDoubleClick(page, cell(page, "d6"), () => atPly(page, 1));
  await move(page, "a6");
  await cell(page, "a1").and(page.getByLabel("a1, Aqua")).waitFor();
  assert.equal(await ply(page), 2);
});

test("a double click, or Enter twice, posts a line once", async () => {
  const host = await table.open("#/new/lines");
  await setUp(host, { seats: ["me", "open"] });
  const guest = await joinRoom(table, host, "Grace");
  await guest.getByLabel("Message").fill("one");
  await button(guest, "Send").dblclick();
  await guest.getByRole("log").getByText("one").waitFor();
  await guest.getByLabel("Message").fill("two");
  await guest
    .getByLabel("Message")
    .evaluate(({ form }) => [form.requestSubmit(), form.requestSubmit()]);
  await guest.getByRole("log").getByText("two").waitFor();
  await move(host, "d6");
  await move(guest, "d6");
  assert.deepEqual(await host.getByRole("log").locator("p").allInnerTexts(), [
    "Grace one",
    "Grace two",
  ]);
});

test("a question about resigning goes when its game ends", async () => {
  const host = await table.open("#/new/lines");
  await setUp(host, { seats: ["me", "open"], board: "three", fields: { Length: "2" } });
  const guest = await joinRoom(table, host, "Grace");
  for (const [i, name] of ["a1", "b1", "a2", "b2"].entries())
    await move(i % 2 ? guest : host, name);
  await button(guest, "Resign").click();
  await guest.getByRole("dialog").waitFor();
  await cell(host, "a3").click();
  await guest.getByText("game 2 of 2").waitFor();
  await guest.getByRole("dialog").waitFor({ state: "detached" });
  await move(guest, "b2");
  assert.equal(await result(guest).count(), 0);
});

test("no key plays behind a dialog", async () => {
  const page = await table.open("#/new/lines");
  await setUp(page, { seats: ["me", "me"] });
  await button(page, "Settings").click();
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press("1");
  await button(page, "Done").click();
  await move(page, "d6");
  await page.getByLabel("d1, Coral").waitFor();
});

test("the first click on Start counts after a rule is corrected", async () => {
  const page = await table.open("#/new/lines");
  await page.getByText("House rules").click();
  const rule = page.getByRole("textbox", { name: /^k/i });
  await rule.fill("many");
  await page.keyboard.press("Tab");
  await page
    .getByRole("alert")
    .getByText(/takes a number/)
    .waitFor();
  await rule.fill("3");
  const { x, y, width, height } = await button(page, "Start").boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.getByText("3 in a row wins").waitFor();
});

test("the code field takes a code however it is written, and a link", async () => {
  const host = await table.open("#/new/lines");
  await setUp(host, { seats: ["me", "open"] });
  const code = host.url().slice(-4);
  const guest = await table.open();
  for (const text of [
    [...code].join(" "),
    `#${code}`,
    ` ${host.url()} `,
    [...code.toLowerCase()].join("-"),
  ]) {
    await guest.getByLabel("Room code").fill(text);
    await button(guest, "Join").click();
    await button(guest, "Take a seat").waitFor();
    assert.equal(guest.url(), host.url());
    await guest.goBack();
  }
  await guest.getByLabel("Room code").fill("LDDZX");
  assert.match(
    await guest.getByLabel("Room code").evaluate((field) => field.validationMessage),
    /four letters/,
  );
});

test("removing a game says what experience goes with it", async () => {
  const page = await table.open("#/editor");
  const buffer = Buffer.from('name = "row"\ngrid = "square"\nmask = "1 . 2 ."');
  await upload(page, "Open file", { name: "row.toml", mimeType: "text/plain", buffer });
  await page.locator('input[value="row"]').waitFor();
  await button(page, "Play this board").click();
  await setUp(page, { seats: ["me", "level2"] });
  await move(page, "b1");
  await link(page, "History").click();
  await button(page, "Remove from history").click();
  await page.getByRole("dialog").getByText("You lose the 0.5 XP that it paid").waitFor();
  await button(page, "Remove").click();
  await page.locator(".totals").getByText("0 XP", { exact: true }).waitFor();
});
