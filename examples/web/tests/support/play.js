// Playing as a person does: by what the page shows.

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
export const result = (page) => page.getByRole("region", { name: "Result" });
export const scores = async (page) =>
  (await page.locator(".score:visible").allInnerTexts()).map(Number);
export const ply = async (page) =>
  Number(await page.locator("[data-ply]").getAttribute("data-ply"));
export const atPly = (page, number) => page.locator(`[data-ply="${number}"]`).waitFor();

/** What a screen reader says of each cell. */
export const position = (page) =>
  page.locator("[data-cell]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

/** Fills in the form for a new game, which must be on the screen, and starts it. */
export async function setUp(page, { seats = [], board, rules = {}, fields = {} }) {
  const choose = (group, value) => page.locator(`[name="${group}"][value="${value}"]`).check();
  await button(page, "Start").waitFor();
  const hasCounts = await page.getByRole("radiogroup", { name: "Number of players" }).count();
  if (seats.length > 2 && hasCounts) await choose("Number of players", seats.length);
  for (const [i, player] of seats.entries()) {
    await page.getByLabel(`Seat ${i + 1}`, { exact: true }).selectOption(player);
  }
  if (board) await choose("Board", board);
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label).selectOption(value);
  if (Object.keys(rules).length) await page.getByText("House rules").click();
  for (const [name, value] of Object.entries(rules)) {
    await page.getByRole("textbox", { name: new RegExp(`^${name}`, "i") }).fill(value);
    await page.keyboard.press("Tab");
  }
  await button(page, "Start").click();
  await page.locator("[data-ply]").waitFor();
}

/** Clicks cells in turn, and waits for the move that they make. */
export async function move(page, ...cells) {
  await page.locator("[data-live]").first().waitFor();
  const before = await ply(page);
  for (const name of cells) await cell(page, name).click();
  await page.locator(`[data-ply]:not([data-ply="${before}"])`).waitFor();
}

/** Makes some move, varied by `turn`: a colour, a stone, or a piece and then one of its targets. */
async function anyMove(page, turn) {
  const pick = async (all) => all.nth((turn * 7) % (await all.count())).click();
  const colours = page.locator('.swatch[aria-disabled="false"]');
  if (await colours.count()) return pick(colours);
  if (!(await page.locator('[data-mark="movable"]').count()))
    return pick(page.locator("[data-live]"));
  const pieces = page.locator('[data-live]:not([aria-label$="empty"])');
  await pick(pieces);
  const copies = page.locator('[aria-label$="copy here"]');
  await pick((await copies.count()) ? copies : page.locator('[aria-label$="jump here"]'));
}

/** Moves whenever it can, until the result shows or `moves` have been made. */
export async function playOn(page, moves = Infinity) {
  for (let turn = 0; turn < moves; turn++) {
    await page.locator('[data-live], .swatch[aria-disabled="false"], .result').first().waitFor();
    if (await result(page).count()) return;
    const before = await ply(page);
    await anyMove(page, turn);
    await page.locator(`[data-ply]:not([data-ply="${before}"])`).waitFor();
  }
}

/** A second player's page, come in by the link of the room that `host` is in. */
export async function joinRoom(table, host, name, how = "Take a seat", options = {}) {
  const page = await table.open(new URL(host.url()).hash, options);
  await page.getByLabel("Your name").fill(name);
  await button(page, how).click();
  await page.locator("[data-ply]").waitFor();
  return page;
}

/** Clicks a control of the game, and then the button that agrees in its dialog. */
export async function agree(page, name) {
  await button(page, name).click();
  await button(page.getByRole("dialog"), name).click();
}

/** Clicks a button that saves a file, and keeps the file at `path`. */
export async function download(page, name, path) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  await file.saveAs(path);
}

/** Clicks a button that asks for a file, and gives it this one. */
export async function upload(page, name, file) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles(file);
}
