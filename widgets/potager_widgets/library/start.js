// Runs in the site's page while Python starts, so that the planner opens on the last garden.

import { lastOf, originOf, rescueDrafts } from "./rescue.js";
import { listGardens, readText } from "./store.js";

// Only for a store that never answers: a busy machine can take many seconds.
const PATIENCE_MS = 30_000;

async function lastGarden() {
  await rescueDrafts();
  const record = lastOf(await listGardens());
  if (!record) return {};
  return { stored: { origin: originOf(record), text: await readText(record.id, record.versions[0]) } };
}

// Whatever goes wrong, the library meets it again once it is drawn, and can say so.
globalThis.startFacts = Promise.race([
  lastGarden().catch(() => ({})),
  new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, {})),
]);
