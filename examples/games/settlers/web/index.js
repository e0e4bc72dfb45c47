// What Settlers adds to the page: the island.

/** @type {import("../../client.js").Extension} */
export default {
  view: () => import("./view.js"),
  styles: ["css/island.css", "css/dock.css", "css/sheets.css", "css/landscape.css"],
  timerSeconds: 30,
};
