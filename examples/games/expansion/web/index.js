// What Color Expansion adds to the page: the position on its card.

/** @type {import("../../client.js").Extension} */
export default { showcase: { choice: { rules: [["size", "7x6"]] } } };
