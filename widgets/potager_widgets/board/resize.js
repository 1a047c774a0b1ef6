// The tool that stretches a planting by a corner: a plant, a row or a square at a time.

import { around, clamp, cornerOf, minus, plus } from "./boxes.js";
import { LEVELS, cellOf, indexNear, indexOf, kindAt, makeFields, middleAt, plantsAt, worstOf } from "./fields.js";
import { ghostPlants } from "./ghost.js";

/** @typedef {number[]} Point */

const SLACK_INCHES = 0.2;
const AXES = [0, 1];

/**
 * @param {any} board
 * @param {{id: string, name: string, box: number[], spacing: number, points: Point[]}} planting
 * @param {Point} corner has -1 or 1 for x and for y
 * @param {Point} [grabbed] where the pointer took hold of the corner's handle
 */
export function resize(board, planting, corner, grabbed) {
  /** @param {Point} way */
  const plantIn = (way) => minus(cornerOf(planting.box, way), way.map((sign) => (sign * planting.spacing) / 2));
  const [fixed, loose] = [plantIn(corner.map((sign) => -sign)), plantIn(corner)];
  let reached = loose;
  let steps = [0, 0]; // cells that the keys have added

  const ask = (/** @type {number[]} */ window) => board.ask("resize_map", { planting: planting.id, corner, window });
  const fields = makeFields(board, ask, () => {});
  const field = () => fields.all?.[0];

  /** @param {Point} point @returns {Point} */
  const cellNear = (point) => cellOf(field(), indexNear(field(), point));

  /** The cell that the corner has come to. It stops at the fixed one, and at the planter's edge. */
  function cornerCell() {
    const [from, to] = [cellNear(fixed), plus(cellNear(reached), steps)];
    const lasts = [field().grid.xs.length - 1, field().grid.ys.length - 1];
    return AXES.map((axis) => (corner[axis] > 0 ? clamp(to[axis], from[axis], lasts[axis]) : clamp(to[axis], 0, from[axis])));
  }

  /** Cells gained along x and along y. */
  const growth = () => AXES.map((axis) => (cornerCell()[axis] - cellNear(loose)[axis]) * corner[axis]);

  /** @returns {number[]} */
  function cells() {
    if (!field()) return [];
    const [from, to] = [cellNear(fixed), cornerCell()];
    const [columns, rows] = AXES.map((axis) => Array.from({ length: Math.abs(to[axis] - from[axis]) + 1 }, (_, n) => from[axis] + n * corner[axis]));
    return rows.flatMap((row) => columns.map((column) => indexOf(field(), [column, row]))).filter((index) => kindAt(field(), index));
  }

  /** Made smaller, it only loses plants: set out afresh, a staggered block might gain some. */
  function plants() {
    if (!field()) return [];
    const gained = growth();
    if (gained.some((count) => count > 0)) return cells().flatMap((index) => plantsAt(field(), index));
    const last = middleAt(field(), indexOf(field(), cornerCell()));
    const reach = AXES.map((axis) => (field().grid.step[axis] - planting.spacing) / 2 + SLACK_INCHES);
    return planting.points.filter((point) => AXES.every((axis) => !gained[axis] || (point[axis] - last[axis]) * corner[axis] <= reach[axis]));
  }

  return {
    kind: "resize",
    thing: planting,
    fields,
    lifts: planting.id,
    tint: () => fields.tint({ cells: true }),
    ghost: () => ghostPlants(planting, plants(), planting.spacing, board.camera.scale),

    /** @param {Point} at */
    point(at) {
      if (grabbed) reached = plus(loose, minus(at, grabbed));
    },

    /** @param {Point} way */
    nudge(way) {
      steps = plus(field() ? minus(cornerCell(), cellNear(reached)) : steps, way);
    },

    report() {
      if (!plants().length) return null;
      const { status, text } = worstOf(field(), cells()) ?? { status: "good" };
      const title = `${planting.name} × ${plants().length}, was ${planting.points.length}`;
      return { level: LEVELS[status], title, lines: [text], box: around(plants(), planting.spacing / 2) };
    },

    finish() {
      if (!plants().length || !growth().some(Boolean)) return board.putDown();
      board.commit("resize", { planting: planting.id, positions: plants().map((point) => minus(point, field().home.at)) });
    },
  };
}
