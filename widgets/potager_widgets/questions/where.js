import { button, checkbox, dialog, more, select, textField } from "../frame/controls.js";
import { debounce, h } from "../frame/dom.js";
import { icon } from "../frame/icons.js";
import { heading } from "./question.js";

const WHOLE_ZIP = /^\d{5}(-\d{4})?$/;
const RISKS = [
  [10, "Careful: a later frost 1 year in 10"],
  [50, "Usual: a later frost 1 year in 2"],
  [90, "Daring: a later frost 9 years in 10"],
];
const ZONES = Array.from({ length: 26 }, (_, n) => `${1 + Math.floor(n / 2)}${"ab"[n % 2]}`);

export function mount(ui) {
  let input;
  let towns = [];
  let figures = null; // the form, while it is open

  const isTown = (text) => /\p{L}{2}/u.test(text);

  async function findTowns(text) {
    const { value } = await ui.attempt("zip", "towns", { text });
    towns = input.value.trim() === text ? (value ?? []) : [];
    ui.redraw();
  }
  const findTownsSoon = debounce((text) => input.value.trim() === text && findTowns(text));

  function moveTo(zip) {
    towns = [];
    return ui.attempt("zip", "zip", { text: zip });
  }

  function pickTown({ zip }) {
    input.value = zip;
    input.focus();
    moveTo(zip);
  }

  function typed() {
    const text = input.value.trim();
    if (WHOLE_ZIP.test(text)) return moveTo(text);
    if (isTown(text)) return findTownsSoon(text);
    towns = [];
    ui.problems.zip = null;
    ui.redraw();
  }

  function entered(text) {
    if (!text.trim()) input.value = ui.model.zip;
    else if (isTown(text)) moveToTown(text);
    else moveTo(text);
  }

  async function moveToTown(text) {
    const { value: zip } = await ui.attempt("zip", "town", { text });
    if (!zip || input.value !== text) return;
    input.value = zip;
    towns = [];
    ui.redraw();
  }

  function openFigures(changes = {}) {
    figures = { ...ui.model.figures, ...changes };
    ui.problems.figures = null;
    ui.redraw();
  }

  function closeFigures() {
    figures = null;
    ui.redraw();
  }

  async function useFigures(event) {
    event.preventDefault();
    const { problem } = await ui.attempt("figures", "figures", figures);
    if (problem) return;
    input.value = ui.model.zip;
    ui.problems.zip = null;
    closeFigures();
  }

  function figuresForm({ zip, place, degrees }) {
    const set = (name) => (value) => (figures[name] = value);
    const text = (label, name, props) => textField(label, figures[name], set(name), props);
    const zones = [["", "Estimate it"], ...ZONES.map((zone) => [zone, zone])];
    const months = { hint: "Twelve numbers, January first." };
    return dialog(
      "Your own zone and frost dates",
      closeFigures,
      h(
        "form.stack",
        { onsubmit: useFigures },
        h("p", "Fill in what you know. A zone alone will do, and so will two frost dates or monthly temperatures, anywhere in the world."),
        zip && checkbox(`Take the rest from ${place}`, figures.keep_zip, set("keep_zip"), { hint: "Switch this off if you garden somewhere else, or outside the US." }),
        h(
          "div.pair",
          text("Last frost in spring", "last", { placeholder: "Apr 20, or none" }),
          text("First frost in fall", "first", { placeholder: "Oct 15, or none" }),
          select("Hardiness zone", figures.zone, zones, set("zone")),
          text("Latitude", "latitude", { placeholder: "51.5 N or 34 S" }),
        ),
        more(
          "Monthly temperatures, for better dates",
          text(`Average nightly lows (${degrees})`, "lows", months),
          text(`Average daily highs (${degrees})`, "highs", months),
        ),
        h("p.hint.problem", { role: "alert" }, ui.problems.figures),
        h("div.row", button("Use these figures", null, { kind: "primary", type: "submit" })),
      ),
    );
  }

  const townList = () =>
    h(
      "ul.towns",
      { "aria-label": "Towns found" },
      towns.map((town) => h("li", button([town.place, h("small", town.zip)], () => pickTown(town), { kind: "quiet" }))),
    );

  return (model) =>
    h(
      "section.question",
      heading(1, "Where is your garden?"),
      h(
        "div.where",
        textField("ZIP code", model.zip, entered, {
          ref: (node) => (input = node),
          oninput: typed,
          onkeydown: (event) => event.key === "Enter" && towns.length && pickTown(towns[0]),
          placeholder: "or a town",
          problem: ui.problems.zip,
          hint: "Or type the name of a town.",
        }),
        h("p.place", { "aria-live": "polite" }, icon("place"), h("span", model.place)),
      ),
      towns.length > 0 && townList(),
      ui.problems.zip && h("div.row", button("Enter a zone or frost dates", () => openFigures({ keep_zip: false }))),
      h("p.row.tight", h("span.badge", model.zone), h("span.badge.info", model.season)),
      more(
        "More about the place",
        h("ul.stack.tight.small.muted", model.about.map((sentence) => h("li", sentence))),
        select("Frost risk", model.risk, RISKS, (risk) => ui.send("risk", { risk })),
        button("My own zone or frost dates…", () => openFigures()),
        button("I garden outside the US…", () => openFigures({ keep_zip: false })),
      ),
      figures && figuresForm(model),
    );
}
