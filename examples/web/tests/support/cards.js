// Playing cards as a person does: by what the page shows.

import { button, ply, result } from "./play.js";

export const liveCards = (page) => page.locator(".playing-card[data-live]");

/** The corner, since the next card of a hand covers the rest. */
export const pickCard = (card) => card.click({ position: { x: 8, y: 14 } });

/** Passes three cards, and gives their ids. */
export async function passThree(page) {
  const ids = [];
  for (const place of [0, 5, 12]) {
    const card = page.locator(".bottom .hand-pile .playing-card").nth(place);
    await pickCard(card.and(liveCards(page)));
    ids.push(await card.getAttribute("data-card"));
  }
  await button(page, "Confirm").click();
  await button(page, "Confirm").waitFor({ state: "detached" });
  return ids;
}

/** Plays a card whenever it can, until the result shows or `cards` have been played. */
export async function playCards(page, cards = Infinity) {
  for (let played = 0; played < cards; played++) {
    await liveCards(page).or(result(page)).first().waitFor({ timeout: 120_000 });
    if (await result(page).count()) return;
    const before = await ply(page);
    await pickCard(liveCards(page).last());
    await page.locator(`[data-ply]:not([data-ply="${before}"])`).waitFor();
  }
}
