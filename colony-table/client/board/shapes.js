// The marks that tell seats and tiles apart without colour: paths within 20 units of the origin.

/** @type {Record<string, string | undefined>} */
export const SEAT_MARKS = {
  ring: "M0-15a15 15 0 10.01 0zM0-7a7 7 0 11-.01 0z",
  diamond: "M0-18L15 0 0 18-15 0z",
  triangle: "M0-18L17 12H-17z",
  square: "M-12-12H12V12H-12z",
  cross: "M-5-16H5V-5H16V5H5V16H-5V5H-16V-5H-5z",
  star: "M0-19L5-7 18-6 8 3 11 16 0 9-11 16-8 3-18-6-5-7z",
};

/** A heart, a leaf, a drop, a bolt, a moon, a cross, waves and an hourglass. */
export const TILE_MARKS = [
  "M0 17C-30-4-10-24 0-9 10-24 30-4 0 17z",
  "M-15 15C-19-8-4-17 15-15 17 4 8 19-15 15z",
  "M0-19Q13-2 13 5A13 13 0 01-13 5Q-13-2 0-19z",
  "M5-20L-13 4H-2L-5 20 13-4H2z",
  "M2-17A17 17 0 1016 6 14 14 0 012-17z",
  "M-9-16L0-7 9-16 16-9 7 0 16 9 9 16 0 7-9 16-16 9-7 0-16-9z",
  "M-16-12H16V-3H-16zM-16 3H16V12H-16z",
  "M-14-16H14L3 0 14 16H-14L-3 0z",
];
