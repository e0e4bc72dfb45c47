// The shape on each piece that says whose it is, for those who cannot tell by the colour.

import { lookOf } from "../../../client.js";

/** @import { Painter } from "./painter.js" */

/** A seat's mark reaches this far from its middle. */
const MARK_RADIUS = 20;

/** @type {Map<string, Path2D>} */
const paths = new Map();

/** @type {(painter: Painter, at: number[], seat: number, isSmall: boolean) => void} */
export function drawBadge(painter, [x, y, z], seat, isSmall) {
  const { pen, camera } = painter;
  const { mark, colour, ink } = lookOf(seat);
  const [column, row, scale] = camera.project(x, y, z);
  const radius = Math.max(isSmall ? 3.5 : 4.5, (isSmall ? 0.085 : 0.115) * scale);
  const path = paths.get(mark) ?? new Path2D(mark);
  paths.set(mark, path);
  painter.disc(column, row, radius, colour);
  pen.save();
  pen.translate(column, row);
  pen.scale(radius / MARK_RADIUS, radius / MARK_RADIUS);
  pen.fillStyle = ink;
  pen.fill(path);
  pen.restore();
}
