// The gardens in IndexedDB. A version's text is written once, under [garden id, number], in one
// transaction with the garden's record, so a save happens wholly or not at all.

import { thinned } from "./thinning.js";

const STORES = ["gardens", "texts", "pictures"];
const OPEN_LIMIT_MS = 20_000;

const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function connect() {
  const request = indexedDB.open("potager", 1);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  const silence = new Promise((_, reject) => setTimeout(reject, OPEN_LIMIT_MS, new Error("no answer")));
  return Promise.race([answer(request), silence]);
}

// Each has its own connection, since one that is kept can be closed while the page sleeps.
async function transact(mode, work) {
  const database = await connect();
  const transaction = database.transaction(STORES, mode, { durability: "strict" });
  database.close();
  let fault;
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? fault ?? new Error("interrupted"));
  });
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
  const result = work(stores).catch((error) => {
    fault = error;
    if (!transaction.error) transaction.abort();
  });
  await committed;
  return result;
}

const textsOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

// The texts say which versions there are, so that a damaged record hides none of them.
async function recordIn({ gardens, texts }, id) {
  const [found, keys] = await Promise.all([gardens.get(id), texts.getAllKeys(textsOf(id))].map(answer));
  if (!keys.length) return null;
  const sound = typeof found?.name === "string" && Array.isArray(found.versions);
  const record = sound ? found : { name: "Recovered garden", versions: [] };
  const versions = keys.reverse().map(([, number]) => {
    const known = record.versions.find((version) => version?.number === number && version.at >= 0);
    return known ?? { number, stamp: `recovered:${number}`, at: 0, size: 0, summary: "Recovered" };
  });
  return { ...record, id, versions, stamp: versions[0].stamp, at: versions[0].at };
}

/** Every garden's record, the last changed first. Deleted ones are there until they are erased. */
export const listGardens = () =>
  transact("readonly", async (stores) => {
    const ids = new Set((await answer(stores.texts.getAllKeys())).map(([id]) => id));
    const records = await Promise.all([...ids].map((id) => recordIn(stores, id)));
    return records.sort((a, b) => b.at - a.at);
  });

/** Empty if it is lost or unreadable, which makes it a damaged garden like any other. */
export const readText = (id, { number }) =>
  transact("readonly", ({ texts }) => answer(texts.get([id, number]))).then(
    (text) => (typeof text === "string" ? text : ""),
    () => "",
  );

export const isFull = (error) => error?.name === "QuotaExceededError";

/**
 * Store a draft: a snapshot, with the `id` and `base` stamp that it was made from, its `writer`
 * and its `edit` number. If another writer has saved since, it becomes a garden of its own.
 * Storing a draft twice does no harm.
 */
export async function saveDraft(draft) {
  const write = (cramped) => transact("readwrite", (stores) => addVersion(stores, draft, cramped));
  return write(false).catch((error) => (isFull(error) ? write(true) : Promise.reject(error)));
}

async function addVersion(stores, draft, cramped) {
  const { writer, edit, base, text, garden, name, place, summary } = draft;
  const stamp = `${writer}:${edit}`;
  const ours = (version) => String(version.stamp).startsWith(`${writer}:`);
  const holds = (version) => ours(version) && Number(version.stamp.split(":")[1]) >= edit;
  let id = draft.id ?? writer;
  let record = await recordIn(stores, id);
  const forked = Boolean(record) && record.stamp !== base && !ours(record) && !record.versions.some(holds);
  if (forked) record = await recordIn(stores, (id = stamp));
  if (record?.versions.some(holds)) return { id, stamp, forked };

  const at = Date.now();
  const earlier = record?.versions ?? [];
  if (draft.source === "version" && record && !ours(record)) earlier[0].pinned = true;
  const version = { number: (earlier[0]?.number ?? 0) + 1, stamp, at, summary, size: text.length };
  const versions = thinned([version, ...earlier], at, cramped);
  for (const old of earlier) if (!versions.includes(old)) stores.texts.delete([id, old.number]);
  const unbacked = { since: record?.unbacked?.since ?? at, count: (record?.unbacked?.count ?? 0) + 1 };
  const backup = draft.source === "file" && edit === 1 ? { backup: at } : { unbacked };
  const source = forked ? "tab" : (record?.source ?? draft.source);
  stores.texts.put(text, [id, version.number]);
  const known = { garden, start: draft.start ?? record?.start, arrival: draft.arrival ?? record?.arrival };
  stores.gardens.put({ ...record, ...backup, ...known, name, place, source, versions, deleted: null }, id);
  return { id, stamp, forked, cramped };
}

/** `change` gets the record as it is now, and returns the fields to set. */
export const updateRecord = (id, change) =>
  transact("readwrite", async (stores) => {
    const record = await recordIn(stores, id);
    if (record) stores.gardens.put({ ...record, ...change(record) }, id);
  });

export const eraseGarden = (id) =>
  transact("readwrite", async ({ gardens, texts, pictures }) => {
    gardens.delete(id);
    texts.delete(textsOf(id));
    pictures.delete(id);
  });

export const eraseAll = () =>
  transact("readwrite", async (stores) => Object.values(stores).forEach((store) => store.clear()));

// A garden does without its picture.
export const readPicture = (id) =>
  transact("readonly", ({ pictures }) => answer(pictures.get(id))).catch(() => null);

export const writePicture = (id, svg) =>
  transact("readwrite", async (stores) => {
    if (await recordIn(stores, id)) stores.pictures.put(svg, id);
  }).catch(() => null);
