// A connection that is lost without a word.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useTable } from "../support/browser.js";
import { atPly, button, joinRoom, move, setUp } from "../support/play.js";

const table = useTable();

/** Passes the page's messages on until `line.isCut`, and then drops them with the socket left open. */
async function throughLine(page) {
  const line = { isCut: false, sockets: 0 };
  await page.routeWebSocket(/ws$/, (socket) => {
    const server = socket.connectToServer();
    let isDead = false;
    line.sockets++;
    socket.onMessage((text) => (isDead ||= line.isCut) || server.send(text));
    server.onMessage((text) => (isDead ||= line.isCut) || socket.send(text));
  });
  await page.reload();
  await page.locator("[data-ply]").waitFor();
  return line;
}

async function say(page, text) {
  await page.getByLabel("Message").fill(text);
  await button(page, "Send").click();
  await page.getByRole("log").getByText(text, { exact: true }).waitFor();
}

test("a silent drop is noticed, and the moves and chat that were missed appear", async () => {
  const host = await table.open("#/new/lines");
  await setUp(host, { seats: ["me", "open"] });
  const guest = await joinRoom(table, host, "Grace");
  for (let i = 1; i <= 30; i++) await say(host, `line ${i}`);
  const [quiet, line] = [await throughLine(host), await throughLine(guest)];
  await guest.getByRole("log").getByText("line 30").waitFor();

  line.isCut = true;
  await say(host, "are you there?");
  await move(host, "d6");
  await guest.locator("#offline").waitFor();
  line.isCut = false;
  await atPly(guest, 1);
  await guest.getByRole("log").getByText("are you there?").waitFor();
  assert.equal(await guest.getByRole("log").locator("p").count(), 31);
  await move(guest, "d6");
  assert.equal(quiet.sockets, 1, "a line that is only quiet stays");
});
