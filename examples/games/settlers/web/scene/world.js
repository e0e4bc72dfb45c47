// Everything on the island, drawn from the back to the front.

import { lookOf } from "../../../client.js";
import { drawBadge } from "./badges.js";
import { coastOf, DEEP_SEA } from "./coast.js";
import { harbourOf } from "./harbour.js";
import { pieceAt, pointOf } from "./pieces.js";
import { drawSign, harbourSign, numberSign } from "./signs.js";
import { ring } from "./solids.js";
import { tileOf } from "./terrain.js";

/** @import { Detail, Layout, Place } from "../types.js" */
/** @import { Painter } from "./painter.js" */
/** @import { Piece } from "./pieces.js" */
/**
 * What is drawn besides the position.
 * @typedef {object} Extras
 * @property {Place[]} [places] Where the seat may build or rob.
 * @property {number} [seat]
 * @property {Place} [ghost]
 * @property {Piece} [robber] The robber, while it is on its way.
 * @property {(place: Place) => number} [liftOf] How high a piece is above its place.
 * @property {boolean} [isRolling] The dice have yet to show which hexes pay.
 */

const SHADOW = "#10203838";
/** How much nearer than it is a thing counts, so that the scenery gives way to what matters. */
const LEADS = { sign: 1.35, robber: 1.1, city: 0.3, settlement: 0.3, road: 0.1 };
const BADGE_HEIGHTS = { road: 0.1, settlement: 0.4, city: 0.5 };
const GHOST_ALPHA = 0.78;

/** @type {(a: Place, b?: Place) => boolean} */
export const isSamePlace = (a, b) => a.kind === b?.kind && a.index === b.index;

/** @type {(x: number, y: number, radius: number) => number[][]} */
const circle = (x, y, radius) => ring(20, radius, 0.08).map(([a, b, z]) => [x + a, y + b, z]);

export class World {
  #layout;
  #coast;
  #tiles;
  #harbours;
  /** @type {Map<string, Piece>} */
  #pieces = new Map();

  /** @param {Layout} layout */
  constructor(layout) {
    this.#layout = layout;
    this.#coast = coastOf(layout);
    this.#tiles = layout.hexes.map(tileOf);
    this.#harbours = layout.harbours.map((harbour) => harbourOf(layout, harbour));
    const signs = this.#harbours.flatMap(({ sign: [x, y] }) =>
      ring(8, 0.45, 0).map((offset) => [x + offset[0], y + offset[1]]),
    );
    /** What must be in sight to see the whole island. */
    this.outline = [...layout.corners.map(([x, y]) => [1.08 * x, 1.08 * y]), ...signs];
  }

  /** @type {(painter: Painter, detail: Detail, extras?: Extras) => void} */
  draw(painter, detail, extras = {}) {
    const { places = [], seat = 1, ghost, liftOf } = extras;
    const rolled = detail.dice && !extras.isRolling ? detail.dice[0] + detail.dice[1] : 0;
    this.#drawGround(painter, detail.robber, rolled);

    const [eyeX, eyeY] = painter.camera.eye;
    /** @type {{ far: number, draw: () => void }[]} */
    const standing = [];
    /** @type {(at: { x: number, y: number }, draw: () => void, lead?: number) => void} */
    const stand = ({ x, y }, draw, lead = 0) => {
      if (painter.sees(x, y, 1))
        standing.push({ far: Math.hypot(x - eyeX, y - eyeY) - lead, draw });
    };
    for (const { props } of this.#tiles)
      for (const prop of props) stand(prop, () => painter.prop(prop));
    this.#harbours.forEach(({ boat, sign: at }, i) => {
      const sign = harbourSign(this.#layout.harbours[i], at);
      stand(boat, () => painter.prop(boat));
      stand(sign, () => drawSign(painter, sign), LEADS.sign);
    });
    for (const hex of this.#layout.hexes.filter(({ number }) => number)) {
      const state =
        hex.hex === detail.robber ? "robbed" : hex.number === rolled ? "rolled" : "plain";
      const sign = numberSign(hex, state);
      stand(sign, () => drawSign(painter, sign), LEADS.sign);
    }
    for (const [place, owner] of placed(detail)) {
      if (ghost?.kind === "city" && place.kind === "settlement" && place.index === ghost.index)
        continue;
      const isRobber = place.kind === "robber";
      const { props, shadow } = (isRobber && extras.robber) || this.#piece(place, owner);
      const lift = liftOf?.(place) ?? 0;
      if (place.kind !== "road") painter.fill([shadow], SHADOW);
      for (const prop of props) stand(prop, () => painter.prop(prop, lift), LEADS[place.kind]);
    }
    for (const { draw } of standing.sort((a, b) => b.far - a.far)) draw();
    for (const [place, owner] of placed(detail)) {
      if (place.kind === "robber") continue;
      const [x, y] = pointOf(this.#layout, place);
      const height = BADGE_HEIGHTS[place.kind] + (liftOf?.(place) ?? 0);
      if (painter.sees(x, y, 1)) drawBadge(painter, [x, y, height], owner, place.kind === "road");
    }

    for (const place of places) if (!isSamePlace(place, ghost)) this.#mark(painter, place, seat);
    if (ghost) this.#drawGhost(painter, ghost, seat);
  }

  /** @type {(painter: Painter, robber: number, rolled: number) => void} */
  #drawGround(painter, robber, rolled) {
    const { waters, waves, cliffs, land } = this.#coast;
    painter.pen.fillStyle = DEEP_SEA;
    painter.pen.fillRect(0, 0, painter.size.width, painter.size.height);
    for (const { loops, colour } of waters) painter.fill(loops, colour);
    for (const wave of waves)
      if (painter.sees(wave[0][0], wave[0][1], 1)) painter.fill([wave], "#56aecb");
    for (const cliff of cliffs) painter.solid(cliff);
    painter.fill(land.loops, land.colour);
    for (const { piers } of this.#harbours) for (const pier of piers) painter.prop(pier);
    const seen = this.#tiles.filter(({ ground }) => painter.sees(ground.x, ground.y, 1.4));
    for (const { ground } of seen) painter.prop(ground);
    for (const tile of seen) {
      if (tile.hex === robber && tile.number) painter.fill([tile.top], "#1a142e55");
      else if (tile.number === rolled) painter.stroke(tile.top, "#fffbd0", 0.06);
    }
  }

  /** @type {(painter: Painter, place: Place, seat: number) => void} */
  #mark(painter, place, seat) {
    const [x, y] = pointOf(this.#layout, place);
    if (place.kind === "robber" || place.kind === "city") {
      const halo = circle(x, y, place.kind === "city" ? 0.33 : 0.66);
      painter.stroke(halo, "#10203880", 0.09);
      return painter.stroke(halo, "#ffffff", 0.05);
    }
    const [column, row, scale] = painter.camera.project(x, y, 0.05);
    const radius = Math.max(4, (place.kind === "road" ? 0.095 : 0.125) * scale);
    painter.disc(column, row + 0.5, radius + 1.5, "#102038a0");
    painter.disc(column, row, radius, "#ffffff");
    painter.disc(column, row, 0.6 * radius, lookOf(seat).colour);
  }

  /** @type {(painter: Painter, place: Place, seat: number) => void} */
  #drawGhost(painter, place, seat) {
    const [eyeX, eyeY] = painter.camera.eye;
    const far = (/** @type {{ x: number, y: number }} */ { x, y }) =>
      Math.hypot(x - eyeX, y - eyeY);
    const { props } = this.#piece(place, seat);
    const [x, y] =
      place.kind === "robber" ? [props[0].x, props[0].y] : pointOf(this.#layout, place);
    painter.fill([circle(x, y, 0.38)], "#ffffff90");
    painter.pen.globalAlpha = GHOST_ALPHA;
    for (const prop of props.toSorted((a, b) => far(b) - far(a))) painter.prop(prop, 0.08);
    painter.pen.globalAlpha = 1;
  }

  /** @type {(place: Place, seat: number) => Piece} */
  #piece(place, seat) {
    const key = `${place.kind} ${place.index} ${seat}`;
    const piece = this.#pieces.get(key) ?? pieceAt(this.#layout, place, seat);
    this.#pieces.set(key, piece);
    return piece;
  }
}

/** @type {(detail: Detail) => Generator<[Place, number]>} Each piece, with its owner. */
function* placed({ players, robber }) {
  yield [{ kind: "robber", index: robber }, 1];
  for (const { seat, roads, settlements, cities } of players) {
    for (const index of roads) yield [{ kind: "road", index }, seat];
    for (const index of settlements) yield [{ kind: "settlement", index }, seat];
    for (const index of cities) yield [{ kind: "city", index }, seat];
  }
}
