import { button, chips, dialog, field, notice, select, textField } from "../frame/controls.js";
import { h } from "../frame/dom.js";
import { plantField } from "../frame/plant_field.js";

const COUNTS = { start_indoors: "Seeds", direct_sow: "Seeds", transplant: "Plants", harvest: "Count" };
const WITH_GERMINATION = ["start_indoors", "direct_sow", "emerge"];
const RATINGS = [1, 2, 3, 4, 5].map((rating) => [rating, String(rating)]);
const TONES = [["positive", "Good news"], ["neutral", "Neither"], ["negative", "Bad news"]];

export function mount(ui) {
  let draft;
  let drafted;

  const set = (name) => (value) => {
    draft[name] = value;
    ui.redraw();
  };
  const typed = (name, read = String) => ({ oninput: (event) => (draft[name] = read(event.target.value)) });
  const figure = (label, name, props) =>
    textField(label, draft[name], null, {
      type: "number",
      min: 0,
      step: "any",
      ...typed(name, (text) => (text === "" ? null : Number(text))),
      ...props,
    });

  function figures({ weights, values, units }) {
    const { event } = draft;
    return [
      (event === "harvest" || values.weight) &&
        textField("Weight", draft.weight, null, { placeholder: weights, ...typed("weight") }),
      (COUNTS[event] || draft.quantity !== null) && figure(COUNTS[event] ?? "Count", "quantity"),
      (event === "harvest" || values.unit) &&
        select("Counted in", draft.unit, [...new Set(["", values.unit, ...units])].map((unit) => [unit, unit || "single ones"]), set("unit")),
      (WITH_GERMINATION.includes(event) || draft.germination !== null) &&
        figure("Came up, %", "germination", { max: 100 }),
    ];
  }

  function toneField(reading) {
    const read = TONES.find(([tone]) => tone === reading);
    const options = [[null, read ? `As it reads: ${read[1].toLowerCase()}` : "As it reads"], ...TONES];
    return select("Take the notes as", draft.tone, options, set("tone"), { hint: "Learned dates count this as an outcome." });
  }

  function form(model) {
    const onsubmit = (event) => {
      event.preventDefault();
      ui.attempt("form", "save", { values: draft });
    };
    return h(
      "form.stack",
      { onsubmit },
      h(
        "div.entry-fields",
        select("What happened", draft.event, model.events, set("event")),
        textField("Date", draft.date, null, { type: "date", max: model.today, required: true, hint: draft.rough && "A rough date, until you change it.", ...typed("date") }),
        plantField(ui, "Plant", { value: draft.plant, ...typed("plant") }),
        textField("Variety", draft.variety, null, { placeholder: "If you know it", ...typed("variety") }),
        select("Planter", draft.planter, model.planters, set("planter")),
        figures(model),
      ),
      chips("Rating, from poor to excellent", draft.rating, RATINGS, (rating) =>
        set("rating")(rating === draft.rating ? null : rating),
      ),
      field("Notes", h("textarea", { rows: 2, value: draft.notes, ...typed("notes") })),
      draft.id && model.values.notes && toneField(model.reading),
      h("div", { role: "alert" }, ui.problems.form && notice(null, { level: "error", text: ui.problems.form })),
      h(
        "div.row.spread",
        button("Save", null, { type: "submit", kind: "primary", icon: "check" }),
        draft.id && button("Strike it out", () => ui.attempt("form", "strike"), { kind: "danger", icon: "trash" }),
      ),
    );
  }

  const asked = ({ text, choices }) =>
    h(
      "div.stack",
      h("p", { role: "alert", tabindex: -1, ref: (node) => queueMicrotask(() => node.focus()) }, text),
      h("div.row", choices.map((label, choice) => button(label, () => ui.attempt("form", "choose", { choice })))),
      h("div", button("Back to the form", () => ui.send("back"), { kind: "quiet", icon: "back" })),
    );

  return (model) => {
    if (!model.values) return null;
    if (drafted !== model.opening) [drafted, draft, ui.problems.form] = [model.opening, { ...model.values }, null];
    const title = draft.id ? "Correct the entry" : "Write it down";
    return dialog(title, () => ui.send("close"), model.question ? asked(model.question) : form(model));
  };
}
