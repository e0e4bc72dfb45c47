// The smoke test in Firefox. Playwright drives only its own build of that, and Puppeteer any.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { onPath } from "../support/browser.js";
import { Server } from "../support/server.js";

const PATIENCE_MS = 120_000;

test("one click starts a game, which survives a reload and ends in the history", async (t) => {
  const executablePath = process.env.FIREFOX ?? onPath(["firefox", "firefox-esr"]);
  assert(executablePath, "put firefox on PATH, or its path in $FIREFOX");
  const server = await Server.start();
  t.after(() => server.close());
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: PATIENCE_MS,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(error.message));
  const click = async (selector) => (await page.waitForSelector(selector)).click();
  const position = () => page.$$eval("[data-cell]", (all) => all.map((cell) => cell.ariaLabel));
  const textOf = (selector) => page.$eval(selector, (element) => element.innerText);

  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(server.url);
  await click('[aria-label="Play Lines"]');
  await click('[data-cell="d6"][data-live]');
  await page.waitForSelector('[data-ply="2"]');
  const before = await position();
  assert(before.includes("d1, Coral"), "the stone falls down its column");

  await page.reload();
  await page.waitForSelector('[data-ply="2"]');
  assert.deepEqual(await position(), before);

  for (let ply = 2; ; ply += 2) {
    await page.waitForSelector(`[data-ply="${ply}"] [data-live], .result`);
    if (await page.$(".result")) break;
    await click("[data-live]");
  }
  assert.match(await textOf(".result"), /You win|Easy bot wins|A draw/);
  await click('nav a[href="#/history"]');
  await page.waitForSelector("tbody tr");
  assert.match(await textOf("tbody tr"), /Lines\s+Easy/);
  assert.deepEqual(faults, []);
});
