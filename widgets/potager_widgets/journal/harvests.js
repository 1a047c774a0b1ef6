import { chart } from "../frame/chart.js";
import { chips, empty, facts, more } from "../frame/controls.js";
import { h } from "../frame/dom.js";

const GROUPINGS = [["crop", "Crop"], ["planter", "Planter"], ["year", "Year"]];

export function mount(ui) {
  return ({ by, measure, measures, total, chart: bars, rows, searching }) => {
    if (!rows.length) {
      return empty(searching ? "No harvest matches" : "No harvest yet", "Write down what you pick, by weight or by count.");
    }
    return h(
      "div.stack",
      h(
        "div.row.spread",
        chips("Yield by", by, GROUPINGS, (picked) => ui.send("view", { by: picked, measure })),
        measures.length > 1 && chips("Measured by", measure, measures, (picked) => ui.send("view", { by, measure: picked })),
      ),
      h("h3", { role: "status" }, total),
      bars && chart(bars, `Yield by ${by}. The figures follow.`),
      bars ? more("All the figures", facts(rows)) : facts(rows),
    );
  };
}
