// The privacy shield between the seats of one device, in a game with secrets.

import { lookOf, token } from "../board/looks.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";

/** @import { Client } from "../net/client.js" */

export class Shield {
  element = h("section", { class: "lobby card privacy", role: "dialog", hidden: true });
  #client;
  /** @type {number | undefined} */
  #seat;

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
  }

  /** @param {number | undefined} seat Who is to look next, if the shield is down. */
  draw(seat) {
    if (seat === this.#seat) return;
    this.#seat = seat;
    this.element.hidden = seat === undefined;
    if (seat === undefined) return void fill(this.element);
    const { name } = lookOf(seat);
    const title = `Pass the device to ${name}`;
    const lift = () => this.#client.request("uncover", { seat });
    const show = button(`Show ${name}’s hand`, lift, { icon: "eye", kind: "primary large" });
    // A hint or a spoken move may tell of the hand that was open.
    for (const part of document.querySelectorAll("#toasts, #announcer")) part.replaceChildren();
    this.element.ariaLabel = title;
    const words = h("p", { class: "row tight soft" }, token(seat), "Everyone else, look away.");
    fill(this.element, h("h2", {}, title), words, show);
    show.focus({ preventScroll: true });
  }
}
