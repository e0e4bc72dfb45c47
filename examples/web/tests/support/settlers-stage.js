// The view of Settlers by itself, in a position of a test's making.

/** Runs in the page. What the view proposes goes into `window.proposed`. */
async function mount({ moves, names, resources = {}, cards = {}, me = {}, detail = {} }) {
  const [{ Client }, { socketTransport }, { loadView }, { useSeatStyles }] = await Promise.all(
    ["net/client.js", "net/socket.js", "views/index.js", "board/looks.js"].map(
      (path) => import(`/${path}`),
    ),
  );
  const { stage, frame } = await new Client(socketTransport()).request("walk", {
    game: "settlers",
  });
  const { createView } = await loadView("settlers");
  useSeatStyles(stage.seat_styles);
  window.proposed = [];
  const view = createView({
    stage,
    signal: new AbortController().signal,
    nameOf: (seat) => names?.[seat - 1] ?? (seat === 1 ? "You" : `<i>${seat}</i>`),
    propose: async (move) => window.proposed.push(move) > 0,
  });
  const area = document.createElement("div");
  area.className = "play-area";
  area.style.height = "calc(100vh - 62px)";
  area.append(view.element);
  document.querySelector("main").replaceChildren(area);

  Object.assign(frame.detail, { viewer: 1, phase: { type: "build" } });
  Object.assign(frame.detail.players[0], { hand: { resources, cards, new_cards: {} } }, me);
  window.advance = (changes) => {
    Object.assign(frame.detail, changes);
    const next = { ...frame, ply: ++frame.ply, moves: moves.map((data) => ({ data })) };
    return view.show({
      frame: next,
      log: [],
      news: [],
      room: {
        seats: frame.detail.players.map(({ seat }) => ({
          name: `<i>${seat}</i>`,
          kind: "person",
          online: true,
          yours: seat === 1,
        })),
      },
    });
  };
  await window.advance(detail);
}

export async function staged(table, position, options) {
  const page = await table.open("#/history", options);
  await page.getByRole("heading", { name: "History" }).waitFor();
  await page.evaluate(mount, position);
  return page;
}
