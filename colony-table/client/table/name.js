// The player's name, as others at a table see it.

import { settings } from "../store/settings.js";
import { field } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const LONGEST = 32;

/** @param {import("../net/client.js").Client} client */
export function nameField(client) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    value: settings.get().name,
    placeholder: "Guest",
    maxlength: LONGEST,
    autocomplete: "nickname",
    onchange: () => client.greet(input.value.trim()),
  });
  return field("Your name", input);
}
