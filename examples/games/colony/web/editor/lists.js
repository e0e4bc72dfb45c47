// The keys of a board file that list cells. A change of shape renames cells, so a draft holds them by place.

/** @import { BoardSpec } from "../../../client.js" */
/** @typedef {Pick<BoardSpec, "starts" | "regions" | "edges">} Lists */

/** @type {<A, B>(table: Record<string, A>, change: (value: A) => B) => [string, B][]} */
const changed = (table, change) =>
  Object.entries(table).map(([key, value]) => [key, change(value)]);

/**
 * The same lists with each cell renamed. They lose a cell that has no new name, and with it its edges,
 * and any start in which it was a seat's last.
 * @param {Lists} lists
 * @param {Map<string, string>} cells The new names of the playable cells.
 * @param {Map<string, string>} cellsAndHoles
 * @returns {Lists}
 */
export function renamed({ starts = {}, regions = {}, edges = {} }, cells, cellsAndHoles) {
  /** @param {string[]} list */
  const playable = (list) => list.flatMap((cell) => cells.get(cell) ?? []);
  /** @type {<R extends number[]>(list?: [string, string, ...R][]) => [string, string, ...R][]} */
  const joined = (list = []) =>
    list.flatMap(([from, to, ...rest]) => {
      const [first, second] = [cellsAndHoles.get(from), cellsAndHoles.get(to)];
      return first && second ? [[first, second, ...rest]] : [];
    });
  const seated = changed(starts, (seats) => seats.map(playable));
  return {
    starts: Object.fromEntries(seated.filter(([, seats]) => seats.every((own) => own.length))),
    regions: Object.fromEntries(changed(regions, playable)),
    edges: { one_way: joined(edges.one_way), weights: joined(edges.weights) },
  };
}

/**
 * How many starts, cells of starts and regions, and edges there are.
 * @param {Lists} lists
 */
export const sizeOf = ({ starts = {}, regions = {}, edges = {} }) =>
  [...Object.values(starts).flat(2), ...Object.values(regions).flat()].length +
  Object.values(edges).flat().length;
