// Whose store is whose, and one that version 1.0 wrote.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { newPlayer, useTable } from "../support/browser.js";
import { Host } from "../support/host.js";
import { atPly, button, link, move, playOn, position, result, setUp } from "../support/play.js";
import { prompt } from "../support/settlers.js";

const site = useTable(Host);

/** Runs in the page, and lays the entries out as version 1.0 did. */
async function restore({ local, entries }) {
  Object.assign(localStorage, local);
  const opening = indexedDB.open("colony", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("store");
    store.put(57, 0);
    for (const [key, value] of Object.entries(entries)) store.put(value, key);
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}

test("a store of version 1.0 opens whole", async () => {
  const text = await readFile(new URL("store-1.0.json", import.meta.url), "utf8");
  // A room is cleared away after a year, so its dates move up to today.
  const age = Date.now() - JSON.parse(text).written;
  const stored = JSON.parse(text.replace(/\b1\d{12}\b/g, (date) => Number(date) + age));
  // A page of this origin that does not open the store, and asks for no icon.
  const page = await newPlayer(site.browser, site.faults);
  const blank = { contentType: "text/html", body: '<link rel="icon" href="data:,">' };
  await page.route("**/blank", (route) => route.fulfill(blank));
  await page.goto(`${site.server.url}blank`);
  await page.evaluate(restore, stored);

  await page.goto(`${site.server.url}#/history`);
  await page.locator(".totals").getByText("0.5 XP").waitFor();
  await page.getByRole("row", { name: "Colony Medium 1 0 0" }).waitFor();
  await page.getByRole("link", { name: /Ada v Medium bot/ }).click();
  await button(page, "Last move").click();
  await page.getByLabel("c1, Coral").waitFor();

  for (const { code, ply, labels, hand } of stored.rooms) {
    await link(page, "Colony").click();
    await page.locator(`a[href="#${code}"]`).click();
    await atPly(page, ply);
    if (hand) assert.deepEqual((await prompt(page)).hand, hand);
    else {
      assert.deepEqual(await position(page), labels);
      await playOn(page, 1);
    }
  }
  await page.goto(`${site.server.url}#/new/colony`);
  assert(await page.locator('[name="Board"][value="my board"]').isChecked());
  assert.equal(await page.getByLabel("Seat 2", { exact: true }).inputValue(), "level2");
  await link(page, "Editor").click();
  await page.locator('input[value="row"]').waitFor();
});

test("two applications on one host share no store, and neither displaces the other", async () => {
  const colony = await site.open("#/new/lines");
  await setUp(colony, { seats: ["me", "me"] });
  await move(colony, "d6");

  const reversi = await colony.context().newPage();
  await reversi.goto(new URL("../reversi/", site.server.url).href);
  await button(reversi, "Play Reversi").waitFor();
  assert.equal(await link(reversi, "Continue").count(), 0);
  await reversi.evaluate(() => (localStorage["reversi.settings"] = '{"paceMs":0}'));
  await button(reversi, "Mute").click();
  await button(reversi, "Play Reversi").click();
  await playOn(reversi);
  await result(reversi).waitFor();

  assert(await colony.locator("#offline").isHidden());
  await move(colony, "d6");
  await colony.goto(`${site.server.url}#/history`);
  await colony.reload();
  await colony.getByText("Games that you finish appear here").waitFor();
  assert.equal(await button(colony, "Mute").getAttribute("aria-pressed"), "false");
});

for (const [what, isDeleted] of [
  ["closes", false],
  ["deletes", true],
]) {
  test(`a store that the browser ${what} is opened again, and loses no move`, async () => {
    const page = await site.open("#/new/lines");
    await setUp(page, { seats: ["me", "me"] });
    await move(page, "a6");
    if (isDeleted) {
      await page.evaluate(
        () => new Promise((done) => (indexedDB.deleteDatabase("colony").onsuccess = done)),
      );
    } else {
      const worker = page.workers().find((own) => own.url().includes("table-worker"));
      await worker.evaluate(() => {
        const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...how) {
          IDBDatabase.prototype.transaction = transaction;
          this.close();
          return this.transaction(...how);
        };
      });
    }
    for (const name of ["b6", "c6"]) await move(page, name);
    assert.equal(await page.getByText("storage is full or blocked").count(), 0);
    const before = await position(page);
    await page.reload();
    await atPly(page, 3);
    assert.deepEqual(await position(page), before);
  });
}
