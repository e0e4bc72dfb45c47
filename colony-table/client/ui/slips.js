// One press does one thing. The second half of a double click would hit whatever the first has put
// under the pointer: another card to buy, or the next person's shield.

/** @param {Event} event */
function isOnSingleUseControl({ target }) {
  const control = target instanceof Element && target.closest("button, [role=button]");
  return !!control && !control.closest("[data-repeats]");
}

/** A control that is meant to be pressed in quick succession, or its group, has `data-repeats`. */
export function ignoreRepeatedPresses() {
  /** @param {Event} event */
  function ignore(event) {
    if (!isOnSingleUseControl(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  const first = { capture: true };
  addEventListener("click", (event) => event.detail > 1 && ignore(event), first);
  addEventListener(
    "keydown",
    (event) => event.repeat && ["Enter", " "].includes(event.key) && ignore(event),
    first,
  );
}
