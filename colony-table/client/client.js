// All that a game's own modules may import, as `../../client.js` from the top of their folder.
// The client's other files may change in any release; this list only grows.

export { Board } from "./board/board.js";
export { watchShape } from "./board/fitted.js";
export { lookOf, token } from "./board/looks.js";
export { go } from "./router.js";
export { Stored } from "./store/stored.js";
export { confetti } from "./table/result.js";
export { openRoom } from "./table/rooms.js";
export { ownSeats, seatName, seatNotes } from "./table/seating.js";
export { button, card, choices, field, link, select } from "./ui/controls.js";
export { fill, h, isTaken, set, svg } from "./ui/dom.js";
export { base64Of, pickFile, saveFile } from "./ui/files.js";
export { animate, prefersStillness } from "./ui/motion.js";
export { announce, confirmed, dialog, messageOf, toast } from "./ui/notices.js";
export { play, playTones } from "./ui/sound.js";
export { capitalised, counted, listed, named } from "./ui/words.js";
export { createView as createSceneView } from "./views/scene.js";

/** @typedef {import("./board/geometry.js").Layout} Layout */
/** @typedef {import("./extensions.js").Extension} Extension */
/** @typedef {import("./net/types.js").BoardSpec} BoardSpec */
/** @typedef {import("./net/types.js").Entry} Entry */
/** @typedef {import("./net/types.js").Frame} Frame */
/** @typedef {import("./net/types.js").Move} Move */
/** @typedef {import("./net/types.js").Replies} Replies */
/** @typedef {import("./net/types.js").Room} Room */
/** @typedef {import("./net/types.js").Scene} Scene */
/** @typedef {import("./net/types.js").Stage} Stage */
/** @typedef {import("./net/types.js").View} View */
/** @typedef {import("./router.js").Visit} Visit */
/** @typedef {import("./ui/dom.js").Child} Child */
/** @typedef {import("./ui/dom.js").Leaf} Leaf */
/** @typedef {import("./ui/sound.js").Tone} Tone */
/** @typedef {import("./views/index.js").Describe} Describe */
/** @typedef {import("./views/index.js").GameView} GameView */
/** @typedef {import("./views/index.js").Host} Host */
/** @typedef {import("./views/index.js").Moment} Moment */
/** @typedef {import("./views/index.js").Sketch} Sketch */
