// Stores each edit as it arrives from Python, and knows what is not stored yet.

import { noteLast, PICTURE_NOTE, START, writeNote } from "./notes.js";
import { forgetDraft, leaveDraft } from "./rescue.js";
import { readPicture, saveDraft, writePicture } from "./store.js";

// Drawing takes Python's time, so it waits for a pause in the gardener's work.
const PICTURE_DELAY_MS = 500;

export const newWriter = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Saver {
  /** The open garden's sitting: number, edit, source, and once it is stored `id` and `base`. */
  open = null;
  /** Why the last save failed, until one succeeds. */
  failure = null;
  #sittings = new Map();
  #writing = Promise.resolve();
  #pictureTimer;
  #ui;
  #onEnd;

  /** `onEnd` hears of each save: the store's answer, or null if it failed. */
  constructor(ui, onEnd) {
    this.#ui = ui;
    this.#onEnd = onEnd;
    const flush = () => this.#unsaved().map(draftOf).forEach(leaveDraft);
    addEventListener("pagehide", flush);
    document.addEventListener("visibilitychange", () => document.hidden && flush());
    addEventListener("beforeunload", (event) => (this.atRisk || ui.model.answering) && event.preventDefault());
  }

  /** Whether the open garden has work that is neither stored nor in a file. */
  get atRisk() {
    return Boolean(this.failure && this.open.snapshot) && this.open.filed !== this.open.edit;
  }

  /** Take in Python's model. */
  follow({ left, open }) {
    const before = this.open;
    if (left) this.#sitting(left);
    this.open = this.#sitting(open);
    if (this.open !== before && this.open.id && !this.open.edit) this.#remember(this.open);
    this.#markSaved();
  }

  /** Try whatever is waiting. Resolves when that is over, well or badly. */
  flush() {
    const writeAll = async () => {
      for (const sitting of this.#unsaved()) await this.#write(sitting);
    };
    return (this.#writing = this.#writing.then(writeAll));
  }

  /** Give up the edits that could not be stored. */
  abandon() {
    for (const sitting of this.#unsaved()) {
      forgetDraft(sitting);
      sitting.snapshot = null;
    }
    this.failure = null;
  }

  #unsaved() {
    return [...this.#sittings.values()].filter((sitting) => sitting.snapshot);
  }

  #sitting({ number, origin, edit, snapshot }) {
    if (!this.#sittings.has(number)) {
      const filed = origin.source === "file" ? edit : null;
      this.#sittings.set(number, { ...origin, number, writer: newWriter(), edit: 0, filed });
    }
    const sitting = this.#sittings.get(number);
    if (edit > sitting.edit) {
      Object.assign(sitting, { edit, snapshot });
      clearTimeout(this.#pictureTimer);
      this.flush();
    }
    return sitting;
  }

  async #write(sitting) {
    if (!sitting.snapshot) return;
    const draft = draftOf(sitting);
    const saved = await saveDraft(draft).catch((error) => void (this.failure = error));
    if (saved) {
      this.failure = null;
      Object.assign(sitting, { id: saved.id, base: saved.stamp });
      if (sitting === this.open) noteLast(saved.id);
      if (sitting.edit === draft.edit) {
        sitting.snapshot = null;
        forgetDraft(draft);
        if (sitting === this.open) this.#drawLater(sitting);
      }
    }
    await this.#onEnd(saved, sitting);
  }

  #drawLater(sitting) {
    clearTimeout(this.#pictureTimer);
    const draw = async () => {
      const { number, edit, id } = sitting;
      const svg = await this.#ui.send("picture", { number, known: sitting.pictured === id });
      if (svg && sitting === this.open) {
        sitting.pictured = id;
        writeNote(PICTURE_NOTE, svg);
        await writePicture(id, svg);
      }
      sitting.finished = edit;
      this.#markSaved();
    };
    this.#pictureTimer = setTimeout(draw, PICTURE_DELAY_MS);
  }

  async #remember(sitting) {
    noteLast(sitting.id);
    const svg = await readPicture(sitting.id);
    if (sitting !== this.open || sitting.edit) return;
    writeNote(PICTURE_NOTE, svg);
    if (svg) sitting.finished = 0;
    else this.#drawLater(sitting);
    this.#markSaved();
  }

  // For scripts that drive the page: the open garden and its picture are both stored.
  #markSaved() {
    const saved = this.open.finished === this.open.edit && !this.#ui.model.answering;
    document.documentElement.toggleAttribute("data-potager-saved", saved);
  }
}

const draftOf = ({ snapshot, id, base, writer, edit, source, arrival }) =>
  ({ ...snapshot, id, base, writer, edit, source, arrival, start: START });
