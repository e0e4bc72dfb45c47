// Where seats sit round a table. Play goes clockwise from the viewer, who is at the bottom.

/** More than this on a side would not fit a phone. The rest share the top. */
const MOST_ON_A_SIDE = 3;

/**
 * Each side's seats, in the order in which they stand on the page.
 * @type {(seats: number, viewer: number) => Record<"left" | "top" | "right", number[]>}
 */
export function sidesOf(seats, viewer) {
  const others = Array.from({ length: seats - 1 }, (_, i) => ((viewer + i) % seats) + 1);
  const onSide = Math.min(MOST_ON_A_SIDE, Math.floor(others.length / 3));
  return {
    left: others.slice(0, onSide).reverse(),
    top: others.slice(onSide, others.length - onSide),
    right: others.slice(others.length - onSide),
  };
}

/**
 * The way from the middle of the table to a seat, with `y` downward.
 * @type {(seat: number, seats: number, viewer: number) => { x: number, y: number }}
 */
export function directionOf(seat, seats, viewer) {
  const angle = (2 * Math.PI * (seat - viewer)) / seats;
  return { x: -Math.sin(angle), y: Math.cos(angle) };
}
