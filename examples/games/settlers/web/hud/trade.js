// Trading with the bank and with the other seats.

import { button, choices, fill, h, lookOf, token } from "../../../client.js";
import { goods } from "../art.js";
import { kindsIn, RESOURCES, total } from "../piles.js";
import { resourceCard } from "./dock.js";
import { shortName } from "./log.js";
import { Picker } from "./picker.js";

/** @import { Child } from "../../../client.js" */
/** @import { Offer, Pile, Player, Resource } from "../types.js" */
/** @import { Situation } from "./situation.js" */

/** @type {(title: string, row: HTMLElement) => HTMLElement} */
const side = (title, row) => h("div", { class: "terms" }, h("h3", { class: "label" }, title), row);

/** @type {(situation: Situation, me: Player) => HTMLElement} */
function withBank({ detail, options, propose }, me) {
  const trades = options.all("bank_trade");
  const element = h("div", { class: "stack" });
  /** @type {{ give?: Resource, get?: Resource }} */
  const chosen = {
    give: trades.every(({ give }) => give === trades[0].give) ? trades[0]?.give : undefined,
  };

  /** @type {(end: "give" | "get", countOf: (kind: Resource) => number, note: (kind: Resource) => string) => HTMLElement} */
  function row(end, countOf, note) {
    const fitting = trades.filter(({ give }) => end === "give" || give === (chosen.give ?? give));
    const columns = RESOURCES.map((kind) => {
      const label = `${end === "give" ? "Give" : "Get"} ${countOf(kind)} ${kind}`;
      const attributes = {
        class: "more",
        "aria-label": label,
        "data-key": label,
        "aria-pressed": chosen[end] === kind,
      };
      const onclick = () => ((chosen[end] = kind), draw());
      const disabled = !fitting.some((trade) => trade[end] === kind);
      const card = h(
        "button",
        { ...attributes, disabled, onclick },
        resourceCard(kind, countOf(kind)),
      );
      return h("div", {}, card, h("small", {}, note(kind)));
    });
    return h("div", { class: "picker" }, columns);
  }

  function draw() {
    const trade = trades.find(({ give, get }) => give === chosen.give && get === chosen.get);
    fill(
      element,
      side(
        "You give",
        row(
          "give",
          (kind) => me.rates[kind] ?? 0,
          (kind) => `have ${me.hand?.resources[kind] ?? 0}`,
        ),
      ),
      side(
        "You get",
        row(
          "get",
          () => 1,
          (kind) => `bank ${detail.bank[kind] ?? 0}`,
        ),
      ),
      button(
        trades.length ? "Trade with the bank" : "Not enough of any one resource",
        () => propose(trade),
        { kind: "primary", disabled: !trade },
      ),
    );
  }
  draw();
  return element;
}

/** @type {(situation: Situation, me: Player) => HTMLElement} */
function withPlayers({ detail, options, propose }, me) {
  const held = (/** @type {Resource} */ kind) => me.hand?.resources[kind] ?? 0;
  const send = button(
    "Make the offer",
    () => propose({ type: "offer", give: give.pile, get: get.pile }),
    { kind: "primary", disabled: true },
  );
  function changed() {
    give.draw();
    get.draw();
    send.disabled = !total(give.pile) || !total(get.pile);
  }
  /** @type {Picker[]} */
  const pickers = [];
  const isFree = (/** @type {Resource} */ kind, /** @type {Pile} */ own) =>
    pickers.every(({ pile }) => pile === own || !pile[kind]);
  const give = new Picker("Give", {
    canAdd: (kind, pile) => isFree(kind, pile) && (pile[kind] ?? 0) < held(kind),
    note: (kind) => `have ${held(kind)}`,
    changed,
  });
  const mostHeld = Math.max(
    1,
    ...detail.players.filter((other) => other !== me).map((other) => other.resource_count),
  );
  const get = new Picker("Get", {
    canAdd: (kind, pile) => isFree(kind, pile) && total(pile) < mostHeld,
    note: () => "",
    changed,
  });
  pickers.push(give, get);
  if (!options.has("offer"))
    return h("p", { class: "soft" }, "No offer can be made in the rest of this turn.");
  return h(
    "div",
    { class: "stack" },
    side("You give", give.element),
    side("You get", get.element),
    send,
  );
}

/** @type {(situation: Situation, me: Player) => Child[]} */
export function tradeForm(situation, me) {
  const forms = { bank: withBank(situation, me), players: withPlayers(situation, me) };
  const first = situation.options.has("bank_trade") ? "bank" : "players";
  const body = h("div", {}, forms[first]);
  /** @type {[keyof typeof forms, string][]} */
  const partners = [
    ["bank", "Bank and harbours"],
    ["players", "Players"],
  ];
  return [choices("Trade with", partners, first, (partner) => fill(body, forms[partner])), body];
}

/** @type {(situation: Situation, offer: Offer) => Child[]} An open offer, as anyone sees it. */
export function openOffer(
  { detail, me, options, propose, nameOf },
  { give, get, waiting, accepted },
) {
  const isAsked = me && me.seat !== detail.turn;
  /** @type {(title: string, pile: Pile) => HTMLElement} */
  const lot = (title, pile) =>
    side(
      title,
      h(
        "div",
        { class: "lot" },
        kindsIn(pile).map((kind) => resourceCard(kind, pile[kind] ?? 0)),
      ),
    );
  const answers = detail.players
    .filter(({ seat }) => seat !== detail.turn)
    .map(({ seat }) => {
      const name = shortName(nameOf(seat), seat);
      const answer = waiting.includes(seat)
        ? "to answer"
        : accepted.includes(seat)
          ? "accepted"
          : "declined";
      const confirm = options.all("confirm").find(({ partner }) => partner === seat);
      if (confirm)
        return h(
          "li",
          {},
          button(`Trade with ${name}`, () => propose(confirm), { kind: "primary" }),
        );
      return h(
        "li",
        { "data-answer": answer, "--seat": lookOf(seat).colour },
        token(seat),
        h("bdi", {}, name),
        answer,
      );
    });
  /** @type {(label: string, type: string, kind?: string) => HTMLElement} */
  const reply = (label, type, kind) =>
    button(label, () => propose(options.all(type)[0]), { kind, disabled: !options.has(type) });
  return [
    h(
      "div",
      { class: "swap" },
      isAsked ? lot("You give", get) : lot(me ? "You give" : "Gives", give),
      h("span", { "aria-hidden": true }, "⇄"),
      isAsked ? lot("You get", give) : lot(me ? "You get" : "Gets", get),
    ),
    h("ul", { class: "answers" }, answers),
    options.has("decline") &&
      !options.has("accept") &&
      h("small", {}, "You do not hold ", goods(get), ", so this is declined in a moment."),
    options.has("decline") &&
      h(
        "div",
        { class: "replies" },
        reply("Decline", "decline"),
        reply("Accept", "accept", "primary"),
      ),
    options.has("cancel") && reply("Withdraw the offer", "cancel"),
  ];
}
