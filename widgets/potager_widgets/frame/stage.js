import { button, iconButton, notice } from "./controls.js";
import { h } from "./dom.js";
import { isoDay } from "./words.js";

const NEWS_MILLISECONDS = 7000;
const MILLISECONDS_A_LETTER = 70; // a change that cost much takes longer to read

// An installed page can stay open for weeks.
function followTheDate(ui) {
  let before = isoDay();
  function check() {
    const now = isoDay();
    if (now !== before && ui.el.isConnected) ui.send("new_day", { before, now });
    before = now;
  }
  document.addEventListener("visibilitychange", check);
  setInterval(check, 60_000);
}

// JupyterLab looks for this mark from outside the shadow roots, so their hosts must carry it.
function keepKeysFromJupyter(event) {
  for (const node of event.composedPath()) node.host?.setAttribute?.("data-lm-suppress-shortcuts", "");
}

// JupyterLab would cancel it, and with it Enter and Ctrl+Z in every field.
const onbeforeinput = (event) => event.stopPropagation();

export function mount(ui) {
  followTheDate(ui);
  let timer;
  let timed;

  // Good news leaves by itself; a problem stays until it is dealt with.
  function dismissLater(message) {
    if (message === timed) return;
    timed = message;
    clearTimeout(timer);
    if (message?.level === "info" && !message.remedies.length) {
      timer = setTimeout(() => ui.send("dismiss"), Math.max(NEWS_MILLISECONDS, message.text.length * MILLISECONDS_A_LETTER));
    }
  }

  // An empty field has no typing to take back, unless it was just emptied.
  let edited = null;
  ui.el.addEventListener("input", ({ target }) => (edited = target));
  for (const type of ["focusin", "submit"]) ui.el.addEventListener(type, () => (edited = null));

  function onkeydown(event) {
    const typing = event.target.matches("textarea, input:not([type=checkbox], [type=range])") && (event.target.value || event.target === edited);
    const key = event.key?.toLowerCase();
    if (typing || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    event.stopPropagation();
    ui.send(key === "y" || event.shiftKey ? "redo" : "undo");
  }

  // Nothing has the focus after a reload, or once a pressed button has gone. In a notebook those
  // keys are ours only if this widget was the last thing used.
  let usedLast = false;
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => (usedLast = event.composedPath().includes(ui.el)), true);
  }
  document.addEventListener("keydown", (event) => {
    const ours = usedLast || "potager" in document.documentElement.dataset;
    if (ours && event.target === document.body && ui.el.isConnected) onkeydown(event);
  });

  const working = ({ fraction, text }) =>
    h(
      "div.toast.working",
      h("div", h("p", text), h("progress", { max: 1, value: fraction, "aria-label": "Planning" })),
      button("Stop", () => ui.send("cancel"), { kind: "quiet" }),
    );

  const said = (message) =>
    h(
      "div.toast",
      notice(ui, message),
      message.code === "changed" && button("Undo", () => ui.send("undo"), { kind: "quiet" }),
      iconButton("close", "Dismiss", () => ui.send("dismiss")),
    );

  return ({ padded, message, progress }) => {
    dismissLater(message);
    const props = { onkeydown, onbeforeinput, onfocusin: keepKeysFromJupyter, "data-busy": Boolean(progress) };
    return h(
      "div.potager",
      props,
      padded ? h("div.alone.stack", ui.slot("body")) : ui.slot("body"),
      h("div.toasts", progress && working(progress), h("div", { role: "status" }, message && said(message))),
    );
  };
}
