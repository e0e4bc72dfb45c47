// A room: the door for a newcomer, then the table.

import { deadEnd } from "../router.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { nameField } from "./name.js";
import { remember, visitTo } from "./rooms.js";
import { Session } from "./session.js";
import { Table } from "./table.js";

/** @import { Visit } from "../router.js" */
/** @import { State } from "./session.js" */

/** Long enough to read that there is no move. */
const PASS_DELAY_MS = 700;

/** @param {Visit} visit */
export async function screen({ client, path, signal }) {
  const code = path[0].toUpperCase();
  const page = h("div");
  const end = (/** @type {unknown} */ cause) => void fill(page, deadEnd(cause));

  function enter() {
    const table = new Table(client, signal, (move, seat) => session.propose(move, seat));
    let passing = 0;
    signal.addEventListener("abort", () => clearTimeout(passing));

    /** @param {State} state */
    async function draw(state) {
      clearTimeout(passing);
      await table.draw(state);
      const [only, ...others] = state.view.frame.moves ?? [];
      if (only?.pass && others.length === 0 && !signal.aborted) {
        passing = setTimeout(() => session.propose(only.text), PASS_DELAY_MS);
      }
    }

    const session = new Session(client, code, signal, { draw, end });
    fill(page, table.element);
    session.join().catch(end);
  }

  /** @param {boolean} watch */
  function knock(watch) {
    remember(code, watch);
    enter();
  }

  if (visitTo(code) || !client.isShared) enter();
  else fill(page, door(client, code, knock));
  return page;
}

/** @type {(client: Visit["client"], code: string, knock: (watch: boolean) => void) => HTMLElement} */
function door(client, code, knock) {
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    knock(false);
  }
  return h(
    "form",
    { class: "page narrow centred", onsubmit: submit },
    h("h1", {}, "Join a table"),
    h(
      "p",
      { class: "code" },
      [...code].map((letter) => h("span", {}, letter)),
    ),
    nameField(client),
    h(
      "div",
      { class: "row" },
      button("Take a seat", () => {}, { kind: "primary", icon: "play", type: "submit" }),
      button("Just watch", () => knock(true), { icon: "eye" }),
    ),
  );
}
