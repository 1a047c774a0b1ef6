// Line icons on a 24 by 24 grid.

import { h } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

const PATHS = {
  away: "M4 8h16v12H4zM9 8V4h6v4M8 8v12M16 8v12",
  back: "M15 5l-7 7 7 7",
  bed: "M3 6h18v12H3zM8 10v.01M12 10v.01M16 10v.01M8 14v.01M12 14v.01M16 14v.01",
  book: "M6 3h13v18H6a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM8 3v18M12 8h4M12 12h4",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M8 14h4M11 17h5",
  check: "M5 13l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  dots: "M5 12a.8.8 0 1 0 .01 0zM12 12a.8.8 0 1 0 .01 0zM19 12a.8.8 0 1 0 .01 0z",
  down: "M6 9l6 6 6-6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  drop: "M12 3c3.5 4.5 6 7.5 6 11.5a6 6 0 0 1-12 0C6 10.5 8.5 7.5 12 3z",
  error: "M8.3 3h7.4L21 8.3v7.4L15.7 21H8.3L3 15.7V8.3zM8 12h8",
  folder: "M3 6h6l2 2h10v11H3z",
  forward: "M9 5l7 7-7 7",
  frost: "M12 3v18M4 7.5l16 9M4 16.5l16-9M9.5 4.5L12 7l2.5-2.5M9.5 19.5L12 17l2.5 2.5",
  info: `${RING}M12 11v5M12 8v.01`,
  leaf: "M5 19C3 9 10 4 20 4c0 10-5 17-15 15zM3 21L14 10",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  minus: "M5 12h14",
  pencil: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  pin: "M9 4h6l-1 6 3 4H7l3-4zM12 14v7",
  place: "M12 21s7-6.5 7-11a7 7 0 0 0-14 0c0 4.5 7 11 7 11zM12 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  plus: "M12 5v14M5 12h14",
  rain: "M7 15a4 4 0 0 1-.5-8 5.5 5.5 0 0 1 10.5 0 4 4 0 0 1 0 8zM8 18l-1 3M13 18l-1 3M18 18l-1 3",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  rotate: "M4 12a8 8 0 0 1 14-5.3L20 9M20 4v5h-5M20 12a8 8 0 0 1-14 5.3L4 15M4 20v-5h5",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  shuffle: "M3 7h4l10 10h4M3 17h4l3-3M14 10l3-3h4M18 4l3 3-3 3M18 14l3 3-3 3",
  speech: "M4 5h16v11H11l-5 4v-4H4z",
  sprout: "M12 21v-9M12 14C7 14 4 11 4 6c5 0 8 3 8 8zM12 12c0-5 3-8 8-8 0 5-3 8-8 8z",
  tasks: "M4 6l1.5 1.5L8 5M4 12l1.5 1.5L8 11M4 18l1.5 1.5L8 17M12 6h8M12 12h8M12 18h8",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  warning: "M12 4L2.5 20h19zM12 10v4M12 17v.01",
};

export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
