import { button, iconButton } from "../frame/controls.js";
import { h } from "../frame/dom.js";
import { icon } from "../frame/icons.js";
import { proposalCard } from "../frame/proposal.js";

const PROMPTS = { plan: "Ask, or say what to change…", journal: "Say what happened…" };

export function mount(ui) {
  let input;
  let thinking = false;

  async function say(text) {
    if (thinking || !text.trim()) return;
    thinking = true;
    ui.redraw();
    await ui.send("say", { text });
    thinking = false;
    // What was not understood stays, to be reworded.
    if (ui.model.reply?.kind !== "refusal" && input.value === text) input.value = "";
    ui.redraw();
    ui.el.querySelector(".exchange")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  function onsubmit(event) {
    event.preventDefault();
    say(input.value);
  }

  const thenFocus = (event) => async () => {
    await ui.send(event);
    input.focus({ preventScroll: true });
  };

  const answer = ({ kind, text, choices }) =>
    h(
      "div.reply",
      { class: kind },
      h(
        "div.stack.tight",
        h("p", text),
        choices.length > 0 && h("div.row.tight", choices.map((choice) => button(choice.label, () => say(choice.text)))),
      ),
      iconButton("close", "Clear the reply", thenFocus("clear")),
    );

  function example(text) {
    const fill = () => {
      input.value = text;
      input.focus();
    };
    return button(text, fill, { kind: "chip" });
  }

  return ({ topic, examples, said, reply, proposal }) => {
    const spoken = reply && reply.kind !== "proposal" && answer(reply);
    const shown = proposal ? proposalCard(proposal, thenFocus("confirm"), thenFocus("clear")) : spoken;
    return h(
      "section.card.stack.tight.sentences",
      h(
        "form.sentence",
        { onsubmit },
        icon("speech"),
        h("input", {
          ref: (node) => (input = node),
          "aria-label": "Tell Potager",
          placeholder: PROMPTS[topic],
          autocomplete: "off",
          enterkeyhint: "send",
        }),
        button(thinking ? "Thinking…" : "Send", null, { kind: "primary", type: "submit" }),
      ),
      !shown && h("div.row.tight.examples", h("small", "Try"), examples.map(example)),
      h("div.exchange.stack.tight", { "aria-live": "polite" }, shown && [said && h("p.said", said), shown]),
    );
  };
}
