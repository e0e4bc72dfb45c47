// The tutorial's positions. The table plays them; a lesson only reads the result.

/** @import { Entry, Frame } from "../../../client.js" */

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} task
 * @property {string} mask A hex board.
 * @property {(after: Frame, move: Entry) => boolean} isMet
 * @property {string} praise
 * @property {string} nudge
 */

/** @type {(frame: Frame, seat: number) => number} */
const pieces = (frame, seat) => frame.scene.panels[seat - 1].score ?? 0;

/** @param {Entry} move */
const isJump = ({ gesture }) => !!gesture && "shift" in gesture;

/** @type {Lesson[]} */
export const LESSONS = [
  {
    title: "Copy",
    task: "You are Coral. Pick your piece, then one of the solid dots next to it.",
    mask: `
  . . .
 . . . .
1 . . . 2
 . . . .
  . . .`,
    isMet: (_, move) => !isJump(move),
    praise: "One piece became two. A copy always grows your colony.",
    nudge: "That was a jump. Pick a solid dot, right next to your piece.",
  },
  {
    title: "Jump",
    task: "A piece can also jump two cells, over anything. Jump out over the holes, to a dotted ring.",
    mask: `
  . . .
 # . . .
1 # . . 2
 . . . .
  . . .`,
    isMet: (_, move) => isJump(move),
    praise: "A jump goes further, but leaves its old cell empty.",
    nudge: "That was a copy. Pick a dotted ring, two cells away.",
  },
  {
    title: "Take over",
    task: "Every enemy piece next to where you land becomes yours. Take three with one move.",
    mask: `
  . . .
 . . 2 .
. 1 . 2 .
 . . 2 .
  . . 2`,
    isMet: (after) => pieces(after, 2) === 1,
    praise: "Three at once. Your opponent can do the same, so keep your pieces close together.",
    nudge: "One empty cell touches three Aqua pieces. Land there.",
  },
  {
    title: "Win",
    task: "The game ends when the board is full or one side is gone. Most pieces wins. Win in one move.",
    mask: `
  1 . 2
 1 . 2 .
1 1 1 2 2
 . 1 . .
  1 . .`,
    isMet: (after) => after.outcome?.verdicts[0] === "win",
    praise: "That is the whole game. If you ever have no move, you pass.",
    nudge: "Look for the cell that touches all four Aqua pieces. It takes a jump.",
  },
];
