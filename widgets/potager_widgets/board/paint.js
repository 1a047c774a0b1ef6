// The tool that fills cells with a plant. A stroke that starts on its own plants rubs them out.

import { h } from "../frame/dom.js";
import { about, apart, holds, minus, plus, rectOf } from "./boxes.js";
import { handOf, showItsSeason } from "./carry.js";
import { LEVELS, cellOf, indexNear, indexOf, kindAt, makeFields, middleAt, plantsAt, worstOf } from "./fields.js";
import { ghostPlants } from "./ghost.js";

export function paint(board, thing) {
  let hand = handOf(board, thing);
  let cursor = null; // {field, index}
  let stroke = null; // the points passed over, since the map may not have arrived yet

  const fields = makeFields(board, (window) => board.ask("paint_map", { hand, window }), arrived);

  function arrived() {
    if (!hand.planting) showItsSeason(board, fields.all);
    if (cursor) tool.point(middleAt(cursor.field, cursor.index));
  }

  const cellBox = (field, index) => about(middleAt(field, index), ...field.grid.step);
  const own = () => board.garden.plantings.get(hand.planting)?.points ?? [];
  const isOwn = (field, index) => own().some((point) => holds(cellBox(field, index), point));

  /** A stroke passes over cells where the plant will not do, unless it touches no others. */
  function touched() {
    const field = stroke && stroke.map(fields.at).find(Boolean);
    if (!field) return null;
    const within = stroke.filter((point) => fields.at(point) === field);
    const indexes = [...new Set(within.map((point) => indexNear(field, point)))];
    if (isOwn(field, indexes[0])) return { field, erasing: true, cells: indexes.filter((index) => isOwn(field, index)) };
    const bare = indexes.filter((index) => kindAt(field, index) && !isOwn(field, index));
    const usable = bare.filter((index) => kindAt(field, index).status !== "invalid");
    return bare.length > 0 && { field, cells: usable.length ? usable : bare };
  }

  function shown() {
    if (stroke) return touched();
    if (!cursor) return null;
    const { field, index } = cursor;
    const erasing = isOwn(field, index);
    return (erasing || kindAt(field, index)) && { field, erasing, cells: [index] };
  }

  const tool = {
    kind: "paint",
    thing,
    fields,
    tint: () => fields.tint({ cells: true }),

    ghost() {
      const { field, cells, erasing } = shown() || {};
      const plants = field && !erasing && cells.flatMap((index) => plantsAt(field, index));
      return [
        plants && ghostPlants(thing, plants, field.spacing, board.camera.scale),
        erasing && cells.map((index) => h("rect.board-erased", rectOf(cellBox(field, index)))),
        cursor && h("rect.board-outline.over", rectOf(cellBox(cursor.field, cursor.index))),
      ];
    },

    change(changes) {
      hand = { ...hand, ...changes };
      fields.refresh();
    },

    press(at) {
      stroke = [at];
    },

    point(at) {
      const field = fields.at(at);
      cursor = field && { field, index: indexNear(field, at) };
      if (!stroke) return;
      const last = stroke.at(-1);
      const steps = Math.ceil((apart(at, last) * board.camera.scale) / 4);
      for (let n = 1; n <= steps; n++) stroke.push(plus(last, minus(at, last).map((way) => (way * n) / steps)));
    },

    leave() {
      cursor = null;
    },

    nudge(way) {
      const field = cursor?.field ?? fields.all?.[0];
      if (field) cursor = { field, index: cursor ? indexOf(field, plus(cellOf(field, cursor.index), way)) : field.best };
    },

    nextPlanter(step) {
      const field = fields.all?.at((fields.all.indexOf(cursor?.field) + step) % fields.all.length);
      cursor = field && { field, index: field.best };
    },

    report() {
      const { field, cells, erasing } = shown() || {};
      if (!field) return null;
      const box = cellBox(field, cells.at(-1));
      if (erasing) return { title: "Rub out", lines: [], box };
      const { status, text } = worstOf(field, cells);
      const title = `${thing.name} × ${cells.length * field.shape.length}`;
      return { level: LEVELS[status], title, lines: [text], rotation: field.rotation, box };
    },

    finish() {
      stroke ??= cursor && [middleAt(cursor.field, cursor.index)];
      const { field, cells, erasing } = touched() || {};
      if (!field) return tool.resume(false);
      const middles = cells.map((index) => field.middles[index]);
      if (erasing) board.commit("erase", { planting: hand.planting, cells: middles });
      else board.commit("paint", { hand, planter: field.planter, cells: middles });
    },

    /** The brush stays in hand, and its next strokes add to the same planting. */
    resume(changed) {
      stroke = null;
      if (!changed) return board.redraw();
      if (!board.selected) return board.putDown();
      if (board.planting?.points.length) hand = { planting: board.selected };
      fields.refresh();
    },
  };
  return tool;
}
