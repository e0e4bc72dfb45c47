// The installed Chromium, and pages that fail a test if a script does.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import { Server } from "./server.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };

const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const PATIENCE_MS = 30_000;

export function onPath(names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function launchOptions() {
  const executablePath = process.env.CHROMIUM ?? onPath(NAMES);
  assert(executablePath, "put chromium on PATH, or its path in $CHROMIUM");
  return { executablePath, args: ["--disable-quic", "--disable-gpu"] };
}

export const launch = () => chromium.launch(launchOptions());

/** A page with storage of its own, in which bots move at once. Its errors go into `faults`. */
export async function newPlayer(browser, faults, options = {}) {
  const context = await browser.newContext({ ...DESKTOP, reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(() => {
    if (location.protocol === "http:") localStorage["colony.settings"] ??= '{"paceMs":0}';
  });
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  page.on("console", (message) => {
    const isDrop = message.text().startsWith("WebSocket connection");
    if (message.type() === "error" && !isDrop) faults.push(message.text());
  });
  return page;
}

/** Gives a file of tests a server or a `Host`, and `open(hash, options)` for a new player's page. */
export function useTable(Kind = Server) {
  const faults = [];
  const table = {
    faults,
    async open(hash = "", options = {}) {
      const page = await newPlayer(table.browser, faults, options);
      await page.goto(table.server.url + hash);
      return page;
    },
  };
  before(async () => {
    table.server = await Kind.start();
    table.browser = await launch();
  });
  afterEach(async () => {
    for (const context of table.browser.contexts()) await context.close();
    assert.deepEqual(faults.splice(0), []);
  });
  after(async () => {
    await table.browser?.close();
    await table.server?.close();
  });
  return table;
}
