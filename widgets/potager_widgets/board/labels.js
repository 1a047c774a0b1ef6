// A label for each planting at the present zoom: its name where there is room, else its number.
// Labels keep clear of all that shares their time, so that they stay put as the year runs.

import { h } from "../frame/dom.js";
import { about, apart, clamp, grown, holds, least, meet, middleOf, minus, rectOf, sizeOf } from "./boxes.js";
import { sharesTime } from "./days.js";
import { MARK_WORDS, mark, pinnedAt } from "./shapes.js";

export const LEAST_LABELED_SCALE = 1.1;
const FONT = '600 12px system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif';
const HEIGHT = 19;
const MARK_ROOM = 19;
const PIN_ROOM = 11;
const LONGEST_NAME = 170;
const SPOTS_TRIED = 6;
const MAY_HIDE = 0.1; // the share of another planting that a name may cover

const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font: FONT });
export const textWidth = (text) => ruler.measureText(text).width;

export function shortened(text, room) {
  if (textWidth(text) <= room) return text;
  const letters = [...text].slice(0, 60);
  while (letters.length && textWidth(`${letters.join("")}…`) > room) letters.pop();
  return letters.length ? `${letters.join("")}…` : "";
}

/** On the block's lower edge, where a label hides least; elsewhere on it; or just off the planter. */
function spotsOn({ anchors: points, box, spacing }, planter, width, scale) {
  const middle = middleOf(box);
  const drop = Math.max(spacing * 0.33, 6 / scale);
  const foot = [middle[0], box[3] - spacing / 2];
  const central = points.toSorted((a, b) => apart(a, middle) - apart(b, middle));
  const some = central.filter((_, index) => index % Math.ceil(points.length / SPOTS_TRIED) === 0);
  const plants = points.some((point) => apart(point, foot) <= spacing * 0.8) ? [foot, ...some] : some;
  const spots = [drop, 0, -drop].flatMap((shift) => plants.map(([x, y]) => [x, y + shift]));
  const atTheFront = scale >= 2 && (planter.box[3] - box[3]) * scale < 30;
  if (atTheFront) spots.push([middle[0], planter.box[3] + (HEIGHT / 2 + 2) / scale]);
  const aside = (width / 2 - HEIGHT / 2) / scale;
  return [0, aside, -aside].flatMap((shift) => spots.map(([x, y]) => [x + shift, y]));
}

function inPlanter(planter, scale, extraRoom, labels) {
  const limits = grown(planter.box, 14 / scale);
  const plantings = planter.plantings.toSorted((a, b) => a.points.length * a.spacing ** 2 - b.points.length * b.spacing ** 2);

  function place(planting, text, { politely }) {
    const width = Math.max(textWidth(text) + 11, HEIGHT) + extraRoom(planting);
    const others = plantings.filter((other) => other !== planting && sharesTime(other, planting));
    const play = Math.max(sizeOf(limits)[0] - width / scale, 0) / 2;
    const [center] = middleOf(limits);
    for (const [x, y] of spotsOn(planting, planter, width, scale)) {
      const box = about([clamp(x, center - play, center + play), y], width / scale, HEIGHT / scale);
      const crowds = (other) => labels.has(other.id) && meet(grown(box, 1 / scale), labels.get(other.id).box);
      const hides = (other) => meet(box, other.box) && other.points.filter((point) => holds(box, point)).length > other.points.length * MAY_HIDE;
      if (!others.some(crowds) && !(politely && others.some(hides))) return labels.set(planting.id, { text, box, width });
    }
  }

  // Every planting gets its number before any gets its name, so that no name crowds out a number.
  for (const planting of plantings) place(planting, String(planting.key), { politely: false });
  for (const planting of plantings) place(planting, shortened(planting.name, LONGEST_NAME), { politely: true });
}

export function placeLabels(planters, scale, { marks, pinned }) {
  const labels = new Map();
  const extraRoom = ({ id }) => (marks[id] ? MARK_ROOM : 0) + (pinned.includes(id) ? PIN_ROOM : 0);
  if (scale >= LEAST_LABELED_SCALE) for (const planter of planters) inPlanter(planter, scale, extraRoom, labels);
  return labels;
}

/** With no room for a label, a mark still shows. */
export function labelOf(planting, label, scale, { level, isPinned, isSelected }) {
  const { id, name, amount, points } = planting;
  if (!label) return level && pinnedAt(middleOf(planting.box), scale, { key: id, "data-planting": id }, mark(level));
  const left = -label.width / 2;
  const middle = middleOf(label.box);
  const leader = points.length > 0 && !meet(label.box, planting.box) && minus(least(points, (point) => apart(point, middle)), middle);
  const words = [name + amount, isPinned && "pinned", MARK_WORDS[level]].filter(Boolean).join(", ");
  const props = { key: id, class: "board-label", role: "button", tabindex: 0, "data-planting": id };
  return pinnedAt(
    middle,
    scale,
    { ...props, "aria-label": words.startsWith(label.text) ? words : `${label.text} ${words}`, "aria-pressed": isSelected },
    h("title", words),
    leader && h("path.board-leader", { d: `M0 0L${leader.map((inches) => inches * scale)}` }),
    h("rect", { ...rectOf(about([0, 0], label.width, HEIGHT)), rx: HEIGHT / 2 }),
    level && mark(level, { transform: `translate(${left + 10} 0)` }),
    h("text", { x: ((level ? MARK_ROOM : 0) - (isPinned ? PIN_ROOM : 0)) / 2, y: 4.2 }, label.text),
    isPinned && h("path.board-pin", { d: `M${-left - 12.5} -5.5h5l-.7 4 2.2 2.5h-8l2.2-2.5zm2.5 6v5` }),
  );
}
