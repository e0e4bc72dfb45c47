// Talk at the table.

import { lookOf } from "../board/looks.js";
import { button, card } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { play } from "../ui/sound.js";

/** @import { Client } from "../net/client.js" */
/** @import { Chat } from "../net/types.js" */

const LONGEST = 500;

/** @param {Chat} chat */
const keyOf = ({ date, name, text }) => JSON.stringify([date, name, text]);

/** @param {Chat} chat */
function line({ name, seat, text }) {
  const colour = seat == null ? "var(--soft)" : lookOf(seat).bright;
  return h("p", {}, h("bdi", { "--seat": colour }, name), " ", h("span", { dir: "auto" }, text));
}

/**
 * @param {Client} client
 * @param {AbortSignal} signal
 */
export function chatCard(client, signal) {
  const lines = h("div", { class: "lines", role: "log", tabindex: 0, "aria-label": "Chat" });
  const input = h("input", {
    maxlength: LONGEST,
    placeholder: "Say something",
    "aria-label": "Message",
    enterkeyhint: "send",
  });

  /** @type {Chat[]} */
  let shown = [];
  let isSending = false;

  /** @param {Event} event */
  async function send(event) {
    event.preventDefault();
    const text = input.value;
    if (!text.trim() || isSending) return;
    isSending = true;
    await client.request("chat", { text: text.trim() }).finally(() => (isSending = false));
    if (input.value === text) input.value = "";
  }

  /**
   * A room keeps only its last lines, so earlier ones that this page has heard stay before them.
   * @param {Chat[]} kept
   */
  function catchUp(kept) {
    const known = new Set(kept.map(keyOf));
    const all = [...shown.filter((chat) => !known.has(keyOf(chat))), ...kept];
    if (all.length === shown.length) return;
    shown = all.sort((a, b) => a.date - b.date);
    fill(lines, shown.map(line));
    lines.scrollTop = lines.scrollHeight;
  }

  client.on(
    "chat",
    (chat) => {
      shown.push(chat);
      lines.append(line(chat));
      lines.scrollTop = lines.scrollHeight;
      play("chat");
      if (lines.getBoundingClientRect().top > innerHeight) toast(`${chat.name}: ${chat.text}`);
    },
    signal,
  );

  const submit = button("Send", () => {}, { icon: "send", kind: "bare", type: "submit" });
  const element = card(
    "Chat",
    lines,
    h("form", { class: "row tight", onsubmit: send }, input, submit),
  );
  element.classList.add("chat");
  return { element, catchUp };
}
