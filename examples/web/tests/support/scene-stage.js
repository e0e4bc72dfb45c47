// The general view by itself, with a scene and moves of a test's making.

/** Runs in the page. What the view proposes goes into `window.proposed`. */
async function mount({ hasBoard = false, seats = 2, scene = {}, moves }) {
  const [{ Client }, { socketTransport }, { useSeatStyles }, { createSceneView }] =
    await Promise.all(
      ["net/client.js", "net/socket.js", "board/looks.js", "client.js"].map(
        (path) => import(`/${path}`),
      ),
    );
  const walk = {
    game: "colony",
    choice: { board: { custom: { grid: "square", mask: "1 . . . . 2" } } },
  };
  const client = new Client(socketTransport());
  const { stage, frame } = await client.request("walk", walk);
  useSeatStyles((await client.game("colony")).seat_styles);
  window.proposed = [];
  const view = createSceneView({
    stage: hasBoard ? stage : { ...stage, board: null },
    signal: new AbortController().signal,
    nameOf: (seat) => `Player ${seat}`,
    propose: async (move) => window.proposed.push(move) > 0,
  });
  const area = document.createElement("div");
  area.className = "play-area";
  area.style.height = "calc(100vh - 190px)";
  area.append(view.element);
  document.querySelector("main").replaceChildren(area);

  const players = Array.from({ length: seats }, (_, i) => ({ name: `Player ${i + 1}` }));
  window.advance = () => {
    const next = { ...frame, ply: ++frame.ply, scene: { ...frame.scene, ...scene }, moves };
    return view.show({ frame: next, log: [], news: [], players });
  };
  await window.advance();
}

export async function staged(table, position, options) {
  const page = await table.open("#/history", options);
  await page.getByRole("heading", { name: "History" }).waitFor();
  await page.evaluate(mount, position);
  return page;
}

/** A game like Crazy Eights. */
export function sixteenSeats() {
  const face = (rank, suit) => ({
    id: rank + suit,
    rank,
    suit,
    rgb: suit === "♥" ? [200, 40, 60] : [0, 0, 0],
  });
  const own = [face("2", "♣"), face("8", "♥"), face("10", "♠"), face("K", "♠")];
  const hands = Array.from({ length: 16 }, (_, i) => ({
    name: "Hand",
    form: "hand",
    seat: i + 1,
    cards: i ? Array(4).fill({}) : own,
  }));
  const stacks = [
    { name: "Stock", form: "stack", cards: Array(20).fill({}) },
    { name: "Discards", form: "stack", cards: [face("5", "♥")] },
  ];
  const panels = hands.map((_, i) => ({ score: 3 * i, notes: [] }));
  return { seats: 16, scene: { spots: [], piles: [...hands, ...stacks], panels } };
}
