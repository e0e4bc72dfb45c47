// What Lines adds to the page: the position on its card.

/** @type {import("../../client.js").Extension} */
export default { showcase: { moves: [..."4453355624437"] } };
