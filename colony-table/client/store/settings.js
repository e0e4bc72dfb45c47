// What the player has chosen for every game.

import { Stored } from "./stored.js";

export const settings = new Stored("settings", {
  name: "",
  /** The secret that the table knows this player by. */
  token: "",
  muted: false,
  showsNames: false,
  /** The least that a bot takes over a move. */
  paceMs: 750,
  /** The bot that the front page offers; at first, the weakest level. */
  opponent: "",
});
