// Line icons on a 24-unit square.

import { svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z",
  restart: "M20 4v5h-5M19.5 9A8 8 0 1020 13",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  sound: "M4 9v6h3l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12",
  muted: "M4 9v6h3l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 016 6l-2 2M13 17l-2 2a4.2 4.2 0 01-6-6l2-2",
  send: "M4 12l16-8-5 16-4-7zM11 13l9-9",
  sliders: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4v6M8 14v6",
  people: "M9 11a3.5 3.5 0 10-.01 0M2 20a7 6 0 0114 0M16 4.5a3.3 3.3 0 010 6.5M22 20q0-4-4-5.5",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17q6 4 12 0v-5.5",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 4M15.5 9h.01",
  eye: "M2 12q10-14 20 0-10 14-20 0M12 14.5a2.5 2.5 0 10-.01 0",
  help: "M12 21a9 9 0 10-.01 0M9.5 9.5a2.5 2.5 0 114 2q-1.5 1-1.5 2M12 17h.01",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
