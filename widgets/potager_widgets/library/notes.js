// Small things in localStorage, where a write is done before the page can close. A browser may
// refuse any of it, and nothing here is the only copy of a stored garden.

const PREFIX = "potager.";

/** Names the garden that this page was built to start on. Class files may share one storage. */
export const START = document.documentElement.dataset.potagerStart ?? "";
export const PICTURE_NOTE = `picture${START}`;

function quietly(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const readNote = (name) => quietly(() => localStorage.getItem(PREFIX + name));

/** Null removes it. So does a failure, lest the old note pass for the new. */
export function writeNote(name, text) {
  quietly(() => {
    localStorage.removeItem(PREFIX + name);
    if (text) localStorage.setItem(PREFIX + name, text);
  });
}

export const noteNames = (start = "") =>
  (quietly(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

/** Ids of gardens to come back to: this tab's own, and then the last that any tab had open. */
export const lastIds = () => [quietly(() => sessionStorage.getItem(`${PREFIX}last${START}`)), readNote(`last${START}`)];

export function noteLast(id, start = START) {
  quietly(() => sessionStorage.setItem(`${PREFIX}last${start}`, id));
  writeNote(`last${start}`, id);
}

/** Loads the page anew, without any link in its address, and has `farewell` return this text. */
export function reloadSaying(text) {
  quietly(() => sessionStorage.setItem(`${PREFIX}farewell`, text));
  history.replaceState(null, "", location.href.split("#")[0]);
  location.reload();
}

export function farewell() {
  const text = quietly(() => sessionStorage.getItem(`${PREFIX}farewell`));
  quietly(() => sessionStorage.removeItem(`${PREFIX}farewell`));
  return text;
}
