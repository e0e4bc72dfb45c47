// The dialogs. They are not modal, so that the island, the hand and the timer stay in sight.

import { button, capitalised, counted, fill, h, lookOf, token } from "../../../client.js";
import { art } from "../art.js";
import { pileText, RESOURCES, total } from "../piles.js";
import { CARDS } from "../words.js";
import { shortName } from "./log.js";
import { Picker } from "./picker.js";
import { openOffer, tradeForm } from "./trade.js";

/** @import { Child } from "../../../client.js" */
/** @import { Pile, Place, Player } from "../types.js" */
/** @import { Situation } from "./situation.js" */
/**
 * @typedef {object} Sheet
 * @property {string} title
 * @property {unknown} key While it and the title stay the same, so does what has been picked.
 * @property {() => Child[]} body
 * @property {boolean} [canClose]
 * @property {boolean} [isNews] It asks nothing of this player, and so leaves the focus alone.
 */

/** @type {(verb: string, size: number, stock: Pile, where: string, done: (pile: Pile) => void) => Child[]} */
function pickExactly(verb, size, stock, where, done) {
  const send = button(verb, () => done(picker.pile), { kind: "primary", disabled: true });
  const count = h("p", { class: "soft", role: "status" }, `0 of ${size} picked`);
  const picker = new Picker(verb, {
    canAdd: (kind, pile) => total(pile) < size && (pile[kind] ?? 0) < (stock[kind] ?? 0),
    note: (kind) => `${where} ${stock[kind] ?? 0}`,
    changed() {
      send.disabled = total(picker.pile) !== size;
      fill(count, `${total(picker.pile)} of ${size} picked`);
    },
  });
  return [picker.element, h("div", { class: "row spread" }, count, send)];
}

/** @type {(situation: Situation, place: Place) => Child[]} */
function victims({ detail, options, propose, nameOf }, place) {
  return options.at(place).map((move) => {
    const { seat, points, resource_count } = detail.players[move.victim - 1];
    return h(
      "button",
      { class: "button victim", onclick: () => propose(move) },
      token(seat),
      h("bdi", {}, shortName(nameOf(seat), seat)),
      h("small", {}, `${counted(resource_count, "resource")} · ${counted(points, "point")}`),
    );
  });
}

/** @type {(situation: Situation, card: "plenty" | "monopoly" | "knight" | "road_building") => Child[]} */
function cardForm({ detail, options, propose }, card) {
  const moves = options.all(card);
  const about = h("p", { class: "about" }, art(card), `${CARDS[card].does}.`);
  if (card === "plenty") {
    const take = (/** @type {Pile} */ resources) => propose({ type: card, resources });
    return [about, ...pickExactly("Take", total(moves[0].resources), detail.bank, "bank", take)];
  }
  if (card !== "monopoly")
    return [about, button("Play the card", () => propose(moves[0]), { kind: "primary" })];
  const kinds = RESOURCES.map((kind) => {
    const onclick = () => propose(moves.find(({ resource }) => resource === kind));
    const face = h("span", { class: "resource", "data-resource": kind }, art(kind));
    const choice = h("button", { class: "more", "aria-label": `Take all ${kind}`, onclick }, face);
    return h("div", {}, choice, h("small", {}, capitalised(kind)));
  });
  return [about, h("div", { class: "picker" }, kinds)];
}

/** @type {(situation: Situation, me: Player) => Sheet | undefined} */
function ownSheet(situation, me) {
  const {
    options,
    propose,
    intent: { sheet, robbing },
  } = situation;
  const held = me.hand?.resources ?? {};
  const key = [me.seat, pileText(held)];
  if (options.has("discard")) {
    const discard = (/** @type {Pile} */ resources) =>
      propose({ type: "discard", seat: me.seat, resources });
    const body = () => pickExactly("Discard", me.must_discard, held, "have", discard);
    return { title: `A 7! Discard ${counted(me.must_discard, "resource")}`, key, body };
  }
  if (robbing)
    return {
      title: "Whom do you rob?",
      key: robbing,
      canClose: true,
      body: () => victims(situation, robbing),
    };
  if (sheet === "trade")
    return { title: "Trade", key, canClose: true, body: () => tradeForm(situation, me) };
  return (
    sheet && {
      title: CARDS[sheet].name,
      key,
      canClose: true,
      body: () => cardForm(situation, sheet),
    }
  );
}

/** @type {(situation: Situation) => Sheet | undefined} */
function sheetFor(situation) {
  const {
    frame,
    detail: { phase, turn },
    me,
    view,
    options,
    request,
    nameOf,
  } = situation;
  const covered = view?.shield;
  if (frame.outcome) return undefined;
  if (covered) {
    const { name, colour } = lookOf(covered);
    const task = {
      discard: "must discard",
      offer: covered === turn ? "has a taker" : "is offered a trade",
    }[/** @type {string} */ (phase.type)];
    const body = () => [
      h(
        "p",
        { class: "about shield", "--seat": colour },
        token(covered),
        `${name} ${task ?? "is to move"}. Everyone else, look away.`,
      ),
      button(`Show ${name}’s hand`, () => request("uncover", { seat: covered }), {
        icon: "eye",
        kind: "primary large",
      }),
    ];
    return { title: `Pass the device to ${name}`, key: phase.type, body };
  }
  if (phase.type !== "offer") return me && ownSheet(situation, me);
  const title =
    me?.seat === turn ? "Your offer" : `${shortName(nameOf(turn), turn)} offers a trade`;
  return {
    title,
    key: [phase, me?.seat, options.isEmpty],
    isNews: options.isEmpty,
    body: () => openOffer(situation, phase),
  };
}

export class Sheets {
  element = h("div", { class: "sheets" });
  #shown = "";

  /** @param {Situation} situation */
  draw(situation) {
    const sheet = sheetFor(situation);
    const key = JSON.stringify([sheet?.title, sheet?.key]);
    if (key === this.#shown) return;
    this.#shown = key;
    if (!sheet) return void fill(this.element);
    const close = button("Close", () => situation.intend({}), {
      icon: "close",
      kind: "bare quiet",
    });
    const box = h(
      "section",
      {
        class: "sheet",
        role: "dialog",
        "aria-label": sheet.title,
        tabindex: -1,
        "data-news": sheet.isNews,
      },
      h("header", {}, h("h2", {}, sheet.title), sheet.canClose && close),
      ...sheet.body(),
    );
    fill(this.element, box);
    const isTyping = document.activeElement?.matches("input:not([type=radio]), select");
    if (!sheet.isNews && !isTyping && !box.contains(document.activeElement))
      box.focus({ preventScroll: true });
  }
}
