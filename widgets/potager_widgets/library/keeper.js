// What can be done with the gardens in this browser. It draws nothing.

import { backUp, saveFile, saveVersion, soundVersion } from "./backups.js";
import { farewell, noteNames, PICTURE_NOTE, reloadSaying, START, writeNote } from "./notes.js";
import { forgetDraft, lastOf, originOf, rescueDrafts } from "./rescue.js";
import { newWriter, Saver } from "./saver.js";
import * as store from "./store.js";
import { dated, moment, quoted, refusal, storageTrouble } from "./words.js";

export class Keeper {
  records = [];
  /** Why the store could not be read, if it could not. */
  denial = null;
  /** {level, text, actions: [[label, function]]}, until it is dismissed. */
  message = null;
  /** While the gardener is asked about leaving unsaved work: takes true to go on. */
  leaving = null;
  /** {title, text, choices, answer}, while `choose` waits. */
  question = null;
  /** Whether the browser has promised not to clear the store by itself. */
  persistent = false;
  hasSaved = false;
  #goneAt = null;
  #resumed = false;
  #turns = Promise.resolve();
  #tabs = new BroadcastChannel("potager");

  constructor(ui) {
    this.ui = ui;
    this.saver = new Saver(ui, (saved, sitting) => this.#saveEnded(saved, sitting));
    this.#tabs.onmessage = ({ data }) => this.run(() => (data === "reset" ? this.#followReset() : this.catchUp()));
    document.addEventListener("visibilitychange", () => this.run(() => this.catchUp()));
    navigator.storage?.persisted().then((granted) => (this.persistent = granted), () => {});
  }

  get gardens() {
    return this.records.filter((record) => !record.deleted);
  }

  get names() {
    return this.gardens.map(({ name }) => name);
  }

  get openRecord() {
    return this.gardens.find((record) => record.id === this.saver.open.id);
  }

  /** Whether the open garden was stored, and has since been deleted from elsewhere. */
  get openIsGone() {
    return this.#goneAt === this.saver.open.base && !this.openRecord;
  }

  /** Actions take turns, since most wait for both the store and Python. */
  run(action) {
    const failed = (error) => this.say("error", `That could not be done. ${storageTrouble(error)}`);
    return (this.#turns = this.#turns.then(action).catch(failed).then(this.ui.redraw));
  }

  say(level, text, ...actions) {
    this.message = { level, text, actions };
  }

  /** Asks in a dialog. Resolves to the value of the chosen [label, value], or null if it is closed. */
  async choose(title, text, choices) {
    const chosen = await new Promise((answer) => {
      this.question = { title, text, choices, answer };
      this.ui.redraw();
    });
    this.question = null;
    this.ui.redraw();
    return chosen;
  }

  async begin() {
    const said = farewell();
    if (said) this.say("info", said);
    const [stranded] = await rescueDrafts();
    await this.#list();
    const { base } = this.saver.open;
    const opened = this.openRecord?.versions.find(({ stamp }) => stamp === base);
    if (opened?.damaged) await this.#markDamaged(this.openRecord, [opened], false);
    await this.#resume();
    await this.catchUp();
    if (!stranded) return;
    const save = async () => {
      await saveFile(stranded.name, stranded.text);
      forgetDraft(stranded);
      this.message = null;
    };
    const text = `The last changes to ${quoted(stranded.name)} could not be stored before its page closed.`;
    this.say("warning", text, ["Save them to a file", save]);
  }

  // Python may have started before the store answered, or on a version that it could not read.
  async #resume() {
    if (this.#resumed || this.denial) return;
    this.#resumed = true;
    if (this.saver.open.source !== "start") return;
    const others = this.gardens.filter(({ id }) => id !== this.saver.open.id);
    const last = lastOf(others);
    if (last && (await this.#openNewest(last, (opening) => this.ask("resume", opening))) === false) {
      const text = `You are working on the starting garden. ${quoted(last.name)} is as you left it.`;
      this.say("warning", text, [`Open ${quoted(last.name)}`, () => this.open(last)]);
    } else if (!last && others.length) {
      this.say("info", "This is the garden that this page starts on. Those made earlier in this browser are under Gardens.");
    }
  }

  /** Take up what another tab has saved, and try again what could not be saved here. */
  async catchUp() {
    if (document.hidden) return;
    if (!this.#resumed) await this.#list().then(() => this.#resume());
    await this.saver.flush();
    const { id, base } = this.saver.open;
    await this.#list();
    const record = this.openRecord;
    this.#goneAt = id && !record && !this.denial ? base : null;
    if (!record || record.stamp === this.saver.open.base || this.saver.open.snapshot) return;
    const news = "Brought up to date with the changes made in another tab.";
    await this.#openNewest(record, (opening) => this.#replace({ ...opening, news }));
  }

  async open(record) {
    if (!(await this.mayLeave())) return;
    await this.#openNewest(await this.#fresh(record), (opening) => this.ask("open", opening));
  }

  /** "new", "sample" or "start". */
  async startFrom(event, data) {
    if (await this.mayLeave()) await this.ui.send(event, data);
  }

  async goBack(record, version) {
    if (!(await this.mayLeave())) return;
    const fresh = await this.#fresh(record);
    const { problem } = await this.ask("go_back", {
      text: await store.readText(record.id, version),
      latest: await store.readText(record.id, soundVersion(fresh)),
      origin: originOf(fresh, "version"),
      when: dated(version.at),
    });
    if (!problem) return;
    await this.#markDamaged(record, [version]);
    this.say("error", refusal(["That version", problem]));
  }

  /** Resolves to the problem with the name, if there is one. */
  async rename(record, name) {
    if (record.id === this.saver.open.id) return (await this.ask("rename_open", { name })).problem;
    const fresh = await this.#fresh(record);
    return this.#storeMade(fresh, "renamed", { name }, originOf(fresh));
  }

  async duplicate(record) {
    const problem = await this.#storeMade(await this.#fresh(record), "copied", { taken: this.names }, { source: "copy", start: START });
    if (problem) this.say("error", `No copy was made. ${problem}`);
  }

  async remove(record) {
    if (record.id === this.saver.open.id) {
      if (!(await this.mayLeave())) return;
      await this.ui.send("start");
      await this.saver.flush();
      writeNote(PICTURE_NOTE, null);
      const next = this.gardens.find(({ id }) => id !== record.id);
      if (next) await this.open(next);
    }
    await this.update(record, () => ({ deleted: Date.now() }));
    this.say("info", `Deleted ${quoted(record.name)}.`, ["Bring it back", () => this.restore(record)]);
  }

  async restore(record) {
    await this.update(record, () => ({ deleted: null }));
    this.message = null;
  }

  async erase(record) {
    await store.eraseGarden(record.id);
    this.message = null;
    await this.#changed();
    await this.saver.flush();
  }

  async reset() {
    await this.#backToStart();
    for (const name of noteNames()) writeNote(name, null);
    await store.eraseAll();
    this.#tabs.postMessage("reset");
    // Only a new page is sure to hold nothing that the last gardener typed, in any view.
    reloadSaying("All gardens were removed from this browser. It is ready for the next gardener.");
  }

  keepOpen(summary) {
    this.message = null;
    return this.ui.send("keep", { summary });
  }

  /** {value, problem} from Python. */
  ask(event, data) {
    return this.ui.attempt("library", event, data);
  }

  #replace(opening) {
    const { number, edit, snapshot } = this.saver.open;
    return snapshot ? { value: false } : this.ask("replace", { number, edit, ...opening });
  }

  // Falls back, version by version. Nothing is written over, and the damaged ones stay for good.
  // False if `open` declines.
  async #openNewest(record, open) {
    const damaged = [];
    let reason, good;
    for (const version of record.versions) {
      const { value, problem } = await open({ text: await store.readText(record.id, version), origin: originOf(record) });
      if (value === false) return false;
      if (!problem) {
        good = version;
        break;
      }
      reason ??= problem;
      damaged.push(version);
    }
    if (good?.damaged) await this.#markDamaged(record, [good], false);
    if (!damaged.length) return;
    const why = /newer Potager/.test(reason) ? "was saved by a newer Potager, so update to open it" : "is damaged";
    const instead = good ? `This is the last good one, from ${moment(good.at)}.` : "No earlier one can be read either: open a backup file.";
    const keep = ["Go on from this version", () => this.keepOpen("The last good version")];
    this.say(
      good ? "warning" : "error",
      `The latest version of ${quoted(record.name)} ${why}. ${instead} Nothing has been erased.`,
      ...(good ? [keep] : []),
      ["Save the unreadable one", () => saveVersion(record, { ...damaged[0], damaged: true })],
    );
    await this.#markDamaged(record, damaged);
  }

  // A version from a newer Potager becomes readable after an update.
  async #markDamaged(record, versions, damaged = true) {
    const numbers = versions.map(({ number }) => number);
    const marked = (version) => (numbers.includes(version.number) ? { ...version, damaged } : version);
    // The mark is worth no error message of its own, and a full store would refuse it.
    await store.updateRecord(record.id, (now) => ({ versions: now.versions.map(marked) })).catch(() => {});
    await this.#list();
  }

  async #storeMade(record, event, data, origin) {
    const text = await store.readText(record.id, soundVersion(record));
    const { value, problem } = await this.ask(event, { text, ...data });
    if (!value) return problem;
    const { id } = await store.saveDraft({ ...value, ...origin, writer: newWriter(), edit: 1 });
    await store.writePicture(id, await store.readPicture(record.id));
    await this.#changed();
    return null;
  }

  /** Asks first if the open garden has work that could not be saved. */
  async mayLeave() {
    await this.saver.flush();
    if (this.saver.atRisk) {
      const answer = new Promise((resolve) => (this.leaving = resolve));
      this.ui.redraw();
      const leave = await answer;
      this.leaving = null;
      if (!leave) return false;
    }
    if (this.saver.failure) this.saver.abandon();
    this.message = null;
    return true;
  }

  async #backToStart() {
    await this.ui.send("start", { forget: true });
    await this.saver.flush();
    this.saver.abandon();
  }

  async #followReset() {
    if (!this.saver.atRisk) {
      await this.#backToStart();
      reloadSaying("All gardens were removed from this browser, in another tab.");
    }
    await this.#list();
  }

  async #saveEnded(saved, { number }) {
    if (saved) {
      if (!this.hasSaved) navigator.storage?.persist().then((granted) => (this.persistent = granted), () => {});
      this.hasSaved = true;
      await this.#changed();
    }
    if (saved?.forked) {
      this.ui.send("forked", { number });
      this.say("warning", "This garden was changed in another tab meanwhile. Nothing is lost: you are now working on a copy with this tab’s changes, and both are under Gardens.");
    } else if (saved?.cramped) {
      this.say("warning", "The browser’s storage is nearly full. Your change is saved, but older versions of this garden had to make room.", ["Save to a file", () => backUp(this)]);
    }
    this.ui.redraw();
  }

  async #fresh(record) {
    await this.saver.flush();
    await this.#list();
    return this.records.find(({ id }) => id === record.id) ?? record;
  }

  async update({ id }, change) {
    await store.updateRecord(id, change);
    await this.#changed();
  }

  #changed() {
    this.#tabs.postMessage("changed");
    return this.#list();
  }

  async #list() {
    try {
      this.records = await store.listGardens();
      this.denial = null;
    } catch (error) {
      this.denial = error;
    }
  }
}
