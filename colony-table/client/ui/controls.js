// Buttons and form controls.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @typedef {Attributes & { icon?: IconName, kind?: string }} Look */

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Look} [look] `kind` is any of `primary`, `quiet`, `large` and `bare` (the icon alone).
 */
export function button(label, onclick, { icon: name, kind = "", ...attributes } = {}) {
  const isBare = kind.includes("bare");
  const named = isBare ? { "aria-label": label, title: label } : {};
  return h(
    "button",
    {
      type: "button",
      class: `button ${kind}`,
      "data-key": label,
      onclick,
      ...named,
      ...attributes,
    },
    name && icon(name),
    !isBare && h("span", {}, label),
  );
}

/**
 * A link that looks like a button.
 * @param {string} label
 * @param {string} href
 * @param {Look} [look]
 */
export function link(label, href, { icon: name, kind = "", ...attributes } = {}) {
  const content = [name && icon(name), h("span", {}, label)];
  return h("a", { class: `button ${kind}`, href, "data-key": label, ...attributes }, content);
}

/**
 * @param {string} label
 * @param {Node} control
 * @param {string} [note]
 */
export function field(label, control, note) {
  const title = h("span", { class: "label" }, label);
  return h("label", { class: "field" }, title, control, note && h("small", {}, note));
}

/**
 * A drop-down list.
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} onChoose
 * @param {Attributes} [attributes]
 */
export function select(options, chosen, onChoose, attributes = {}) {
  /** @type {HTMLSelectElement} */
  const list = h(
    "select",
    { onchange: () => onChoose(list.value), ...attributes },
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
  return list;
}

/**
 * Radio buttons, drawn as a segmented switch or, with another `kind`, as cards.
 * @template {string | number} T
 * @param {string} name What a screen reader calls the group.
 * @param {[value: T, label: Child][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} onChoose
 */
export function choices(name, options, chosen, onChoose, kind = "segments") {
  const radios = options.map(([value, label]) => {
    const radio = h("input", {
      type: "radio",
      name,
      value,
      checked: value === chosen,
      "data-key": `${name}-${value}`,
      onchange: () => onChoose(value),
    });
    return h("label", {}, radio, label);
  });
  return h("div", { class: `choices ${kind}`, role: "radiogroup", "aria-label": name }, radios);
}

/**
 * A titled card.
 * @param {string} title
 * @param {...Child} children
 */
export function card(title, ...children) {
  return h("section", { class: "card" }, h("h2", { class: "label" }, title), ...children);
}
