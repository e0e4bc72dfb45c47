// What Colony adds to the page: its tutorial, the board editor and its face on the front page.

import { drawnBoard } from "./editor/draft.js";

const MIDDLE_GAME = `
    1 1 . . 2
   1 1 1 . 2 2
  . 1 1 1 2 2 .
 . . 1 1 # 2 . .
2 2 . # 1 2 2 . 1
 2 2 2 1 # 2 1 1
  . 2 1 1 . . 1
   1 1 1 . 2 .
    1 . . 2 2`;

/** @type {import("../../client.js").Extension} */
export default {
  screens: [
    {
      path: "learn",
      title: "Learn",
      load: () => import("./learn/screen.js"),
      link: { label: "Learn", icon: "learn" },
      invitation: "New here? Learn it in a minute",
    },
    {
      path: "editor",
      title: "Board editor",
      load: () => import("./editor/screen.js"),
      link: { label: "Editor", icon: "pencil" },
    },
  ],
  styles: ["style.css"],
  logo: "logo.svg",
  slogan: ["Divide. Leap.", "Take over."],
  showcase: { choice: { board: { custom: { grid: "hex", mask: MIDDLE_GAME } } } },
  ownBoard: drawnBoard,
};
