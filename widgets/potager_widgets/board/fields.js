// Python's maps of verdicts, one field for each planter in view: reading them, and tinting by them.

import { h } from "../frame/dom.js";
import { clamp, least, minus, plus } from "./boxes.js";
import { layer, soilOf } from "./shapes.js";

export const STATUSES = ["good", "advisory", "taken", "invalid"]; // ever worse
export const LEVELS = { good: "good", advisory: "warning", taken: "error", invalid: "error" };

// Each has a pattern of its own, so that color is never the only cue.
const TINTS = {
  good: { words: "Good", wash: "#86f060", opacity: 0.58, line: "#f4ffe9", width: 2.6, d: "M5 5h.01" },
  advisory: { words: "With a warning", wash: "#ffc629", opacity: 0.5, line: "#5c4300", width: 1.3, d: "M0 5h10" },
  taken: { words: "Taken", wash: "#ffffff", opacity: 0.36, line: "#40342a", width: 0.9, d: "M0 10L10 0" },
  invalid: { words: "Won’t do", wash: "#e0402e", opacity: 0.34, line: "#ffd9d0", width: 0.6, d: "M0 10L10 0M0 0l10 10" },
};

const pattern = (id, { wash, opacity, line, width, d }, scale) =>
  h(
    "pattern",
    { id, width: 10, height: 10, patternUnits: "userSpaceOnUse", patternTransform: `scale(${1 / scale})` },
    h("rect", { width: 10, height: 10, fill: wash, "fill-opacity": opacity }),
    h("path", { d, stroke: line, "stroke-width": width, "stroke-opacity": 0.7, "stroke-linecap": "round" }),
  );

export const tintKey = () =>
  h(
    "ul.board-key",
    Object.entries(TINTS).map(([status, tint]) =>
      h(
        "li",
        h(
          "svg",
          { viewBox: "0 0 20 20", "aria-hidden": true },
          pattern(`board-key-${status}`, tint, 1),
          ["#8a7058", `url(#board-key-${status})`].map((fill) => h("rect", { width: 20, height: 20, rx: 4, fill })),
        ),
        tint.words,
      ),
    ),
  );

export const cellOf = ({ grid }, index) => [index % grid.xs.length, Math.floor(index / grid.xs.length)];
export const indexOf = ({ grid }, [column, row]) => clamp(row, 0, grid.ys.length - 1) * grid.xs.length + clamp(column, 0, grid.xs.length - 1);
export const kindAt = (field, index) => field.kinds[field.verdicts[index]];
export const middleAt = (field, index) => plus(field.middles[index], field.home.at);
export const plantsAt = (field, index) => field.shape.map((offset) => plus(offset, middleAt(field, index)));

export function indexNear(field, point) {
  const lines = [field.grid.xs, field.grid.ys];
  return indexOf(field, minus(point, field.home.at).map((at, axis) => least(lines[axis].keys(), (n) => Math.abs(lines[axis][n] - at))));
}

/** The worst verdict on these spots, with each reason for it. */
export function worstOf(field, indexes) {
  const kinds = indexes.map((index) => kindAt(field, index));
  const status = STATUSES.findLast((worst) => kinds.some((kind) => kind.status === worst));
  return kinds.find((kind) => kind.status === status);
}

/** The cells of one status as a path, a rectangle for each run along a row. */
function cellsPath(field, status, gap) {
  const { xs, ys, step: [width, depth] } = field.grid;
  const [columns, rows] = [xs.length, ys.length];
  const [left, top] = minus(field.home.at, [width / 2, depth / 2]);
  const is = (column, row) => column < columns && kindAt(field, row * columns + column)?.status === status;
  let path = "";
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (!is(column, row)) continue;
      const start = column;
      while (!gap && is(column + 1, row)) column++;
      const run = (column - start + 1) * width - gap;
      path += `M${left + xs[start] + gap / 2} ${top + ys[row] + gap / 2}h${run}v${depth - gap}h${-run}z`;
    }
  }
  return path;
}

/** Asks Python for the fields in view, and again on `refresh`. `ask` gets the window. */
export function makeFields(board, ask, onready) {
  let asked = 0;
  const fields = {
    all: null,

    refresh() {
      const number = ++asked;
      fields.ready = ask(board.camera.window).then((records) => {
        if (number !== asked) return;
        const homeOf = (record) => board.garden.planters.get(record.planter);
        fields.all = (records ?? []).filter(homeOf).map((record) => ({ ...record, home: homeOf(record) }));
        if (board.tool?.fields !== fields) return;
        if (records) onready();
        else board.putDown();
        board.redraw();
      });
    },

    at(point) {
      const planter = board.garden.planterAt(point, 16 / board.camera.scale);
      return fields.all?.find((field) => field.planter === planter?.id);
    },

    /** With `cells`, each cell is drawn apart from the next. */
    tint({ cells = false } = {}) {
      const { scale } = board.camera;
      const tinted = (field, number) => [
        h("clipPath", { id: `board-soil-${number}` }, soilOf(field.home)),
        STATUSES.map((status) =>
          h("path", {
            d: cellsPath(field, status, cells ? 1.5 / scale : 0),
            fill: `url(#board-${status})`,
            "clip-path": `url(#board-soil-${number})`,
            "data-status": status,
          }),
        ),
      ];
      return layer("g", {}, [fields.all, scale], () => [
        STATUSES.map((status) => pattern(`board-${status}`, TINTS[status], scale)),
        fields.all?.map(tinted),
      ]);
    },
  };
  fields.refresh();
  return fields;
}
