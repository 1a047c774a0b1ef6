// Plants to drag onto the plan, or to tap and then place. They are asked for after the first paint.

import { picture } from "../frame/controls.js";
import { debounce, h } from "../frame/dom.js";
import { icon } from "../frame/icons.js";
import { holds } from "./boxes.js";
import { carry } from "./carry.js";
import { follow } from "./pointer.js";
import { layer } from "./shapes.js";

const AFTER_FIRST_PAINT_MILLISECONDS = 150;

export function makePalette(board) {
  const { ui, camera } = board;
  const search = debounce((text) => ui.send("palette", { text }), 150);
  let floating = null; // the plant under the pointer, on its way to the plan
  let dragged = false;
  let typed = ""; // the box is made anew after arranging planters, and Python still filters by this
  setTimeout(() => search.now("").then(() => ui.send("prepare")), AFTER_FIRST_PAINT_MILLISECONDS);

  function onpointerdown(down, plant) {
    dragged = false;
    if (down.button !== 0 || board.busy) return;
    const land = (action) => () => {
      floating = null;
      action();
      board.redraw();
    };
    follow(down, {
      start() {
        dragged = true;
        board.pickUp(carry(board, plant), { dragging: true });
      },
      move(event) {
        const { left, top } = ui.el.querySelector(".board").getBoundingClientRect();
        const at = camera.toMap(event);
        floating = { plant, left: `${event.clientX - left}px`, top: `${event.clientY - top}px` };
        if (holds(camera.window, at)) board.tool?.point(at);
        else board.tool?.leave();
        board.redraw();
      },
      end: land(board.finish),
      cancel: land(board.putDown),
    });
  }

  function onclick({ detail: clicks }, plant) {
    if ((dragged && clicks) || board.busy) return;
    if (board.tool?.thing.id === plant.id) return board.putDown();
    board.pickUp(carry(board, plant, { keys: !clicks }), { keys: !clicks });
    ui.el.querySelector(".board-frame").scrollIntoView({ block: "nearest" });
  }

  const item = (plant) =>
    h(
      "li",
      { key: plant.id },
      h(
        "button.board-plant",
        {
          type: "button",
          "aria-pressed": board.tool?.thing.id === plant.id,
          class: plant.objection && "unsuited",
          onpointerdown: (event) => onpointerdown(event, plant),
          onclick: (event) => onclick(event, plant),
        },
        picture(plant.glyph, "", { draggable: "false" }),
        h("span", plant.name),
        plant.objection && h("small", plant.objection),
      ),
    );

  const items = (plants) => (plants?.length === 0 ? h("li.muted", "No plant has that name. You can add your own under Plants.") : plants?.map(item));

  return ({ palette }) => [
    h(
      "div.board-palette",
      h(
        "div.board-palette-head",
        h("h3", "Add a plant"),
        h("small", "Drag one onto the plan, or tap it and then a spot."),
        h(
          "label.board-search",
          icon("search"),
          h("input", {
            type: "search",
            "aria-label": "Find a plant to add",
            placeholder: "Find a plant",
            autocomplete: "off",
            value: typed,
            oninput: (event) => search((typed = event.target.value)),
          }),
        ),
      ),
      layer("ul.board-plants", { "aria-label": "Plants to add" }, [palette, board.tool?.thing.id], () => items(palette)),
    ),
    floating &&
      board.tool &&
      !board.tool.hasSpot() &&
      picture(floating.plant.glyph, "", { class: "board-floating", style: { left: floating.left, top: floating.top } }),
  ];
}
