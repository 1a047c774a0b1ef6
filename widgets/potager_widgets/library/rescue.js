// A page that is closing cannot wait for IndexedDB. It leaves what is unsaved in a note, which
// the next page stores.

import { lastIds, noteLast, noteNames, readNote, START, writeNote } from "./notes.js";
import { saveDraft } from "./store.js";

const UNSAVED = "unsaved.";

export const leaveDraft = (draft) => writeNote(UNSAVED + draft.writer, JSON.stringify(draft));
export const forgetDraft = ({ writer }) => writeNote(UNSAVED + writer, null);

/** Returns the drafts that still cannot be stored. */
export async function rescueDrafts() {
  const stranded = [];
  for (const name of noteNames(UNSAVED)) {
    const note = readNote(name);
    let draft;
    try {
      draft = JSON.parse(note);
      noteLast((await saveDraft(draft)).id, draft.start);
      if (readNote(name) === note) writeNote(name, null);
    } catch {
      if (typeof draft?.text === "string") stranded.push(draft);
    }
  }
  return stranded;
}

/** The garden that a visit starts on, if there is any. */
export function lastOf(records) {
  const kept = records.filter((record) => !record.deleted);
  return lastIds().map((id) => kept.find((record) => record.id === id)).find(Boolean) ?? kept.find(({ start = START }) => start === START);
}

export const originOf = ({ id, stamp }, source = "stored") => ({ source, id, base: stamp });
