// Plants that are not in the ground yet: what a gesture would put there.

import { h } from "../frame/dom.js";
import { about, around, meet, rectOf } from "./boxes.js";
import { sharesTime, stands, stayOf } from "./days.js";
import { discs, glyphAt, pinnedAt } from "./shapes.js";

const MOST_GLYPHS = 120;

/** `thing` is a planting of the garden, or a plant of the palette with its picture. */
export function ghostPlants(thing, points, spacing, scale) {
  const href = thing.glyph && `data:image/svg+xml,${encodeURIComponent(thing.glyph)}`;
  const glyph = (point) =>
    href
      ? h("image", { href, ...rectOf(about(point, spacing, spacing)) })
      : [thing.leaves, thing.crop].filter(Boolean).map((id) => glyphAt(id, point, spacing * 0.92));
  return [
    discs(points, spacing + 3 / scale, { stroke: "#2f3325", "stroke-opacity": 0.55 }),
    discs(points, spacing, { stroke: "#fffdf5", "stroke-opacity": 0.8 }),
    points.length <= MOST_GLYPHS ? points.map(glyph) : discs(points, spacing * 0.7, { stroke: thing.leaf ?? "#5f9440" }),
  ];
}

/** Outlines of what would be in these plants' way at another time than the day shown. */
export function unseenInTheWay({ day, camera, tool }, field, points) {
  const box = around(points, field.spacing / 2 - 0.3);
  const unseen = (other) => other.id !== tool.lifts && other.points.length > 0 && !stands(other, day) && sharesTime(other, stayOf(field)) && meet(other.box, box);
  return field.home.plantings.filter(unseen).map((other) => [
    h("rect.board-unseen", rectOf(other.box)),
    pinnedAt(other.box, camera.scale, { class: "board-unseen-name" }, h("text", { x: 4, y: 13 }, `${other.name}, ${other.from > day ? "later" : "earlier"}`)),
  ]);
}
