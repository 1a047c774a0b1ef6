import { button, menu } from "../frame/controls.js";
import { h } from "../frame/dom.js";
import { icon } from "../frame/icons.js";

const WAYS = [
  ["keep", "Fill the gaps", "Keeps this plan, and adds what your household still lacks."],
  ["fresh", "Start over", "Plans the twelve months again from your answers."],
  ["next year", "Plan next year", "A new plan for the twelve months after these, with crops rotated."],
  ["copy last year", "Copy last year", "The same crops for the next twelve months, rotated."],
];

export function mount(ui) {
  function way([how, title, text]) {
    const choose = ({ currentTarget }) => {
      currentTarget.closest("details").open = false;
      ui.send("replan", { how });
    };
    return button([title, " ", h("small", text)], choose, { kind: "quiet two-lines" });
  }

  function showFeed() {
    const feed = ui.el.closest(".view").querySelector(".feed");
    feed.focus({ preventScroll: true });
    feed.scrollIntoView({ block: "center", behavior: "smooth" });
  }

  return ({ days, year, wishes, before, problems }) =>
    h(
      "div.row.tight.plan-bar",
      h("p", h("strong", days), year, " ", h("span", wishes), " ", before),
      problems > 0 &&
        button(problems === 1 ? "1 thing needs a look" : `${problems} things need a look`, showFeed, { kind: "attention", icon: "warning" }),
      button("Another plan", () => ui.send("replan", { how: "another" }), { icon: "shuffle" }),
      menu(
        ["Plan again", icon("down")],
        h("div", WAYS.map(way)),
        h("p.hint", "What is sown, pinned or placed by hand always stays."),
      ),
    );
}
