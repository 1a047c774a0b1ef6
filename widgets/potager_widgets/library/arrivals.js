// Gardens from outside: files, chosen or dropped, and links. One that the gardener has already is
// recognized, and none replaces a stored garden unasked.

import { base64Of } from "../frame/files.js";
import { soundVersion } from "./backups.js";
import { originOf } from "./rescue.js";
import { readText } from "./store.js";
import { moment, quoted, refusal } from "./words.js";

/**
 * @typedef {any} Keeper
 * @typedef {{text: string, name: string, summary: string, garden: string, arrival: string}} Arrived
 * @typedef {"file" | "link"} Source
 * @typedef {{record: Model, relation: string, updated: string | null}} Kin
 */

const SPREADSHEET = /\.(csv|tsv|xlsx?)$/i;
const CLOSEST_FIRST = ["same", "opened", "earlier", "other"];

/**
 * Left alone, a browser would turn from the planner to a file that is dropped on it.
 * @param {(hovering: boolean) => void} onHover
 * @param {(files: File[]) => void} onFiles
 */
export function takeDrops(onHover, onFiles) {
  /** @param {DragEvent} event */
  const ours = (event) => Boolean(event.dataTransfer?.types.includes("Files")) && !event.defaultPrevented;
  let timer = 0;
  addEventListener("dragover", (event) => {
    clearTimeout(timer);
    onHover(ours(event));
    if (ours(event)) event.preventDefault();
    // No event says for certain that a drag has left the window, but `dragover` stops coming.
    timer = setTimeout(onHover, 700, false);
  });
  addEventListener("drop", (event) => {
    onHover(false);
    if (!ours(event)) return;
    event.preventDefault();
    onFiles([...(event.dataTransfer?.files ?? [])]);
  });
}

/**
 * @param {Keeper} keeper
 * @param {File[]} files
 */
export async function openFiles(keeper, files) {
  const refusals = [];
  for (const file of files) {
    const { value, problem } = await readFile(keeper, file);
    if (!value) refusals.push([quoted(file.name), problem]);
    else if (await keeper.mayLeave()) await receive(keeper, value, "file");
  }
  if (refusals.length) keeper.say("error", refusal(...refusals));
}

/**
 * @param {Keeper} keeper
 * @param {File} file
 */
async function readFile(keeper, file) {
  const limit = keeper.ui.model.largest_file;
  if (SPREADSHEET.test(file.name)) return { problem: "It is a spreadsheet: import it under Journal." };
  if (file.size > limit) return { problem: `It is too large to be a garden: the limit is ${limit / 1e6} MB.` };
  const base64 = await base64Of(file).catch(() => null);
  if (base64 === null) return { problem: "It could not be read. If it is a folder, choose a file in it." };
  return keeper.ask("read_file", { base64 });
}

/**
 * True if the link's plan is now open and is stored nowhere.
 * @param {Keeper} keeper
 * @param {string} fragment
 */
export async function openLink(keeper, fragment) {
  const { value, problem } = await keeper.ask("read_link", { fragment });
  if (!value) keeper.say("error", refusal(["The link", problem]));
  if (!value || !(await keeper.mayLeave())) return false;
  await receive(keeper, value, "link");
  return keeper.saver.open.source === "link";
}

/**
 * @param {Keeper} keeper
 * @param {Arrived} arrived
 * @param {Source} source
 */
async function receive(keeper, arrived, source) {
  const kin = await closestKin(keeper, arrived);
  if (!kin) return openBeside(keeper, arrived, source, "numbered");
  const { record, relation, updated } = kin;
  const name = quoted(record.name);
  const openCopy = () => openBeside(keeper, arrived, source, "copied");
  const openMine = () => keeper.open(record);
  if (relation === "other") {
    const update = () =>
      keeper.ask("open", {
        text: updated,
        origin: { ...originOf(record, "version"), arrival: arrived.arrival },
        keep: `Updated from a ${source}`,
        news: `Updated from the ${source}. The version that you had is among the earlier versions.`,
      });
    const outcome = updated
      ? "Updating yours keeps all of your journal."
      : "Each has journal entries that the other lacks, so neither can replace the other.";
    const chosen = await keeper.choose(
      `You already have ${name}`,
      `The ${source} holds another version of it. Yours was last changed ${moment(record.at)}. ${outcome}`,
      [["Open it as a copy", openCopy], updated && ["Update mine", update], ["Open mine", openMine]].filter(Boolean),
    );
    return (chosen ?? openMine)();
  }
  await openMine();
  const told = {
    same: `You already have ${name}, with all that is in the ${source}.`,
    opened: `You have opened this ${source} before. This is the garden that came of it, ${name}.`,
    earlier: `The ${source} holds an earlier version of your garden ${name}. This is the latest.`,
  }[relation];
  const copyInstead = async () => (await keeper.mayLeave()) && openCopy();
  if (!keeper.message) keeper.say("info", told, [`Open the ${source} as a copy`, copyInstead]);
}

/**
 * The stored garden that this is a version of, if any.
 * @param {Keeper} keeper
 * @param {Arrived} arrived
 * @returns {Promise<Kin | undefined>}
 */
async function closestKin(keeper, { text, name, garden, arrival }) {
  const found = [];
  for (const record of keeper.gardens) {
    const sameId = Boolean(garden) && record.garden === garden;
    const opened = record.arrival === arrival;
    // A garden from format 1 has no id, so only its name and content can tell.
    if (!sameId && !opened && (garden || record.name !== name)) continue;
    const mine = await readText(record.id, soundVersion(record));
    const { value } = await keeper.ask("compare", { text, mine });
    if (!value) continue;
    if (opened && value.relation !== "same") found.push({ ...value, record, relation: "opened" });
    else if (sameId || value.relation !== "other") found.push({ ...value, record });
  }
  return found.sort((a, b) => CLOSEST_FIRST.indexOf(a.relation) - CLOSEST_FIRST.indexOf(b.relation))[0];
}

/**
 * Opens it under a name that is free. A file is stored at once, a link only when it is changed.
 * @param {Keeper} keeper
 * @param {Arrived} arrived
 * @param {Source} source
 * @param {"numbered" | "copied"} how
 */
async function openBeside(keeper, { text, summary, arrival }, source, how) {
  const { value } = await keeper.ask(how, { text, taken: keeper.names });
  if (!value) return;
  const kept = source === "file" && { keep: summary, news: `Opened ${quoted(value.name)} as a garden of its own.` };
  await keeper.ask("open", { text: value.text, origin: { source, arrival }, ...kept });
}
