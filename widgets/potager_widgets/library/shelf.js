// The Gardens dialog: the list, one garden's earlier versions, the samples, and the reset.

import { button, dialog, more, picture, textField } from "../frame/controls.js";
import { h } from "../frame/dom.js";
import { icon } from "../frame/icons.js";
import { capitalized } from "../frame/words.js";
import { openFiles } from "./arrivals.js";
import { backUp, saveVersion } from "./backups.js";
import { urgentBanners } from "./banners.js";
import { readPicture } from "./store.js";
import { backupWords, counted, moment, quoted } from "./words.js";

const SOURCES = { link: "From a link", file: "From a file", tab: "Copy from another tab" };

export class Shelf {
  #page = null; // "list", "versions" or "reset", while the dialog is open
  #subject = null; // the id of the garden whose versions are showing
  #editing = null; // {id, renaming, problem} or {id, erasing}
  #gallery = [];
  #pictures = new Map();
  #keeper;

  constructor(keeper) {
    this.#keeper = keeper;
  }

  get isOpen() {
    return this.#page !== null;
  }

  async show() {
    const { ui } = this.#keeper;
    this.#pictures.clear();
    this.#turnTo("list");
    this.#keeper.run(() => this.#keeper.catchUp());
    if (!this.#gallery.length) this.#gallery = (await ui.send("gallery")) ?? [];
    ui.redraw();
  }

  // Closed by the browser, the dialog hands the focus back.
  close() {
    this.#keeper.ui.el.querySelector("dialog")?.close();
    this.#page = null;
  }

  leaveFor(action) {
    this.close();
    this.#do(action);
  }

  view() {
    const record = this.#keeper.records.find(({ id }) => id === this.#subject);
    const [title, content] =
      this.#page === "reset" ? ["Reset for the next pupil", this.#reset()]
      : record ? [`Earlier versions of ${quoted(record.name)}`, this.#versions(record)]
      : ["Your gardens", this.#list()];
    const onclose = () => {
      this.#page = null;
      this.#keeper.ui.redraw();
    };
    const shown = dialog(title, onclose, urgentBanners(this.#keeper), h("div.stack", { key: this.#page }, content));
    shown.props.class = "shelf";
    return shown;
  }

  #turnTo(page, subject = null) {
    if (page !== "list") this.#keeper.message = null;
    [this.#page, this.#subject, this.#editing] = [page, subject, null];
    this.#keeper.ui.redraw();
    this.#refocus("button");
  }

  #edit(editing, focus) {
    const id = (editing ?? this.#editing).id;
    this.#editing = editing;
    this.#keeper.ui.redraw();
    this.#refocus(`[data-garden="${CSS.escape(id)}"] ${focus}`);
  }

  // The button that was pressed may be gone, and the keyboard must not be left outside.
  #refocus(selector) {
    const shown = this.#keeper.ui.el.querySelector("dialog.shelf[open]");
    const node = shown?.querySelector(selector) ?? shown?.querySelector("button");
    node?.focus();
    node?.select?.();
  }

  #do(action) {
    return this.#keeper.run(() => action(this.#keeper));
  }

  #list() {
    const { gardens, records, persistent, saver } = this.#keeper;
    const deleted = records.filter((record) => record.deleted);
    const taken = this.#keeper.names;
    const chosen = ({ target }) => {
      const files = [...target.files];
      this.leaveFor((keeper) => openFiles(keeper, files));
    };
    const choose = ({ currentTarget }) => currentTarget.nextSibling.click();
    return [
      h(
        "div.row.tight",
        button("New garden", () => this.leaveFor((keeper) => keeper.startFrom("new", { taken })), { kind: "primary", icon: "plus" }),
        button("Open from a file", choose, { icon: "upload" }),
        h("input", { type: "file", hidden: true, multiple: true, accept: ".json,.svg,.pdf", onchange: chosen }),
      ),
      h("ul.stack.tight", !this.#keeper.openRecord && this.#unstored(saver.open), gardens.map((record) => this.#garden(record))),
      h(
        "p.hint",
        "Gardens are saved at each change, in this browser only. ",
        persistent ? "It has agreed to keep them, but clearing its site data would erase them. " : "It may clear them when space is short or after a time away. ",
        "A file is the safe copy, and the way to another device.",
      ),
      deleted.length > 0 && more(`Deleted gardens (${deleted.length})`, h("ul", deleted.map((record) => this.#deleted(record)))),
      h("h3", "Sample gardens"),
      h("ul.shelf-samples", this.#gallery.map((sample) => this.#sample(sample))),
      h(
        "div.row.spread.shelf-foot",
        h("small", "Sharing this computer with a class?"),
        button("Reset for the next pupil…", () => this.#turnTo("reset"), { kind: "danger" }),
      ),
    ];
  }

  #sample({ id, title, blurb, glyphs }) {
    const open = (keeper) => (id ? keeper.startFrom("sample", { sample: id }) : keeper.startFrom("start"));
    return h(
      "li",
      h(
        "button.button.shelf-sample",
        { type: "button", onclick: () => this.leaveFor(open) },
        h("span.shelf-glyphs", glyphs.map((svg) => picture(svg, "", { width: 40, height: 40 }))),
        h("span", title, " ", h("small", blurb)),
      ),
    );
  }

  #thumbnail({ id, stamp }) {
    const key = `${id} ${stamp}`;
    if (!this.#pictures.has(key)) {
      this.#pictures.set(key, null);
      readPicture(id).then((svg) => {
        this.#pictures.set(key, svg && picture(svg, ""));
        this.#keeper.ui.redraw();
      });
    }
    return h("div.shelf-picture", this.#pictures.get(key) ?? icon("sprout"));
  }

  #unstored({ edit, id }) {
    const { ui } = this.#keeper;
    const untouched = !edit && !id;
    return h(
      "li.shelf-garden.open",
      h("div.shelf-picture", icon("sprout")),
      h(
        "div.shelf-about",
        h("h3", ui.model.name, " ", h("span.badge", "Open now")),
        h("small", `${ui.model.place} · ${untouched ? "It is stored once you change it." : "Not stored in this browser."}`),
      ),
      h(
        "div.row.shelf-actions",
        untouched && quiet("Keep it", "check", () => this.#keeper.keepOpen("As it was opened")),
        quiet("Save to a file", "download", () => this.#do(backUp)),
      ),
    );
  }

  #garden(record) {
    const { id, name, place, source, at } = record;
    const isOpen = id === this.#keeper.saver.open.id;
    const open = () => (isOpen ? this.close() : this.leaveFor((keeper) => keeper.open(record)));
    const remove = () => this.#do((keeper) => keeper.remove(record)).then(() => this.#refocus(".library-notice button"));
    return h(
      "li.shelf-garden",
      { key: id, class: isOpen && "open", "data-garden": id },
      this.#thumbnail(record),
      this.#editing?.id === id
        ? this.#renaming(record)
        : h(
            "div.shelf-about",
            h(
              "h3",
              h("button.shelf-name", { type: "button", onclick: open }, h("span.unseen", "Open "), name),
              isOpen && h("span.badge", "Open now"),
              SOURCES[source] && h("span.badge.info", SOURCES[source]),
            ),
            h("small", place && `${place} · `, h("span.shelf-when", `Changed ${moment(at)}`)),
            h("small", { class: !record.backup && "shelf-unbacked" }, backupWords(record)),
          ),
      h(
        "div.row.shelf-actions",
        { role: "group", "aria-label": name },
        quiet("Save to a file", "download", () => this.#do((keeper) => backUp(keeper, record))),
        quiet("Versions", "undo", () => this.#turnTo("versions", id)),
        quiet("Rename", "pencil", () => this.#edit({ id }, "input")),
        quiet("Duplicate", "copy", () => this.#do((keeper) => keeper.duplicate(record))),
        quiet("Delete", "trash", remove),
      ),
    );
  }

  #renaming(record) {
    const done = () => this.#edit(null, ".shelf-name");
    const onsubmit = (event) => {
      event.preventDefault();
      const name = event.target.querySelector("input").value;
      this.#do(async (keeper) => {
        const problem = await keeper.rename(record, name);
        if (!this.#editing) return;
        if (problem) this.#editing.problem = problem;
        else done();
      });
    };
    return h(
      "form.shelf-about.shelf-rename",
      { onsubmit },
      textField("New name", record.name, null, { maxlength: 80, problem: this.#editing.problem }),
      button("Save name", null, { kind: "primary", type: "submit" }),
      button("Cancel", done, { kind: "quiet" }),
    );
  }

  #deleted(record) {
    const { id, name } = record;
    const then = (action) => () => this.#do(action).then(() => this.#turnTo("list"));
    const asked = this.#editing?.id === id;
    return h(
      "li.shelf-line",
      { key: id, "data-garden": id },
      h("div", h("p", name), h("small", asked ? "It cannot be brought back after this." : `Deleted ${moment(record.deleted)}`)),
      h(
        "span.row.tight",
        asked
          ? [button("Cancel", () => this.#edit(null, "button")), button("Erase for good", then((keeper) => keeper.erase(record)), { kind: "danger" })]
          : [button("Bring back", then((keeper) => keeper.restore(record))), button("Erase…", () => this.#edit({ id }, "button"), { kind: "danger" })],
      ),
    );
  }

  #versions(record) {
    const line = (version, index) =>
      h(
        "li.shelf-line",
        { key: version.number },
        h("div", h("p", version.summary), h("small", capitalized(moment(version.at)))),
        version.damaged ? h("span.badge.error", "Unreadable")
        : index === 0 ? h("span.badge", "Latest")
        : button("Go back to this", () => this.leaveFor((keeper) => keeper.goBack(record, version))),
        quiet("Save to a file", "download", () => saveVersion(record, version)),
      );
    return [
      h("div.row", quiet("All gardens", "back", () => this.#turnTo("list"))),
      h("p.muted", "Each is the garden just after that change. Going back brings back its plan, and leaves your journal and the garden’s name as they are. The last ten are kept, and older ones thin out to one a month."),
      h("ol", record.versions.map(line)),
    ];
  }

  #reset() {
    const { records, saver, ui } = this.#keeper;
    const line = (name, words, record) =>
      h(
        "li.shelf-line",
        h("div", h("p", name), h("small", words)),
        record?.backup && !record.unbacked && h("span.badge", "Backed up"),
        button("Save to a file", () => this.#do((keeper) => backUp(keeper, record)), { icon: "download" }),
      );
    const lines = [
      !this.#keeper.openRecord && saver.open.edit > 0 && line(ui.model.name, "Not stored"),
      ...records.map((record) => line(record.name, `${record.deleted ? "Deleted · " : ""}${backupWords(record)}`, record)),
    ].filter(Boolean);
    const what = counted(lines.length, "garden");
    return [
      lines.length
        ? h("p", `This removes ${what} from this browser, with journals and earlier versions, and opens the starting garden. `, h("strong", "It cannot be undone."), " Save what you want to keep first:")
        : h("p", "No garden is stored in this browser, so nothing will be removed. The starting garden will open."),
      lines.length > 0 && h("ul", lines),
      h(
        "div.row",
        button("Cancel", () => this.#turnTo("list")),
        button(lines.length ? `Remove ${what} and reset` : "Reset", () => this.leaveFor((keeper) => keeper.reset()), { kind: "danger", icon: "trash" }),
      ),
    ];
  }
}

const quiet = (text, name, onclick) => button(text, onclick, { kind: "quiet", icon: name });
