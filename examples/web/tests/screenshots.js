// Saves a picture of every screen: `node tests/screenshots.js FOLDER [desktop|phone]`.

import { join } from "node:path";
import { DESKTOP, launch, newPlayer, PHONE } from "./support/browser.js";
import { button, link, move, playOn, result, setUp } from "./support/play.js";
import { Server } from "./support/server.js";

const [folder, only] = process.argv.slice(2);
const server = await Server.start();
const browser = await launch();
const faults = [];

async function tour(width, options) {
  const page = await newPlayer(browser, faults, options);
  const shoot = (name, fullPage = false, from = page) =>
    from.screenshot({ path: join(folder, `${width}-${name}.png`), fullPage });
  const visit = async (hash, selector) => {
    await page.goto(server.url + hash);
    await page.locator(selector).first().waitFor();
  };
  const start = async (game, choices) => {
    await visit(`#/new/${game}`, ".setup");
    await setUp(page, choices);
  };
  const lift = () => page.locator('[data-live]:not([aria-label$="empty"])').last().click();

  await visit("#/new/colony", ".setup");
  await page.getByLabel("Seat 2", { exact: true }).selectOption("Bot of a chosen strength");
  await shoot("setup", true);
  await setUp(page, { seats: ["me", "random"], fields: { "Move timer": "120" } });
  await playOn(page, 14);
  await lift();
  await shoot("colony");
  await start("colony", { board: "stack50" });
  await lift();
  await shoot("layers");
  await start("colony", { seats: ["me", ...Array(5).fill("level1")], board: "hex127" });
  await playOn(page, 2);
  await shoot("six");
  await start("expansion", {});
  await playOn(page, 8);
  await shoot("expansion");
  await start("lines", { seats: ["me", "me"] });
  for (const column of "dcdcecfcg")
    if (!(await result(page).count())) await move(page, `${column}6`);
  await result(page).waitFor();
  await shoot("result", true);
  await link(page, "Review").click();
  await button(page, "Analyse this game").click();
  await page.getByText(/^(\d+ mistakes?|No mistakes)$/).waitFor();
  await page.getByRole("slider").fill("5");
  await shoot("replay", true);
  await start("lines", { seats: ["me", "level3"] });
  await playOn(page);

  await visit("#/history", ".totals");
  await shoot("history");
  await visit("#/learn", ".learn");
  await lift();
  await shoot("learn");
  await visit("#/editor", ".editor");
  await shoot("editor", true);
  await button(page, "Settings").click();
  await shoot("settings");
  await visit("#/", ".game .board");
  await shoot("home", true);

  await start("lines", { seats: ["me", "open"], board: "five", fields: { Length: "4" } });
  await shoot("lobby");
  const guest = await newPlayer(browser, faults, options);
  await guest.goto(page.url());
  await guest.getByLabel("Your name").fill("Grace");
  await shoot("door", false, guest);
  await button(guest, "Take a seat").click();
  await move(page, "h8");
  await guest.getByLabel("Message").fill("Good luck!");
  await button(guest, "Send").click();
  await page.getByRole("log").getByText("Good luck!").waitFor();
  await shoot("room", true);
  await guest.goto(`${server.url}#/nowhere`);
  await link(guest, "Front page").waitFor();
  await shoot("nowhere", false, guest);
}

try {
  for (const [width, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    if (!only || only === width) await tour(width, options);
  }
} finally {
  await browser.close();
  await server.close();
  for (const fault of faults) console.error(fault);
}
