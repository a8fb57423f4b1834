// Marks a class, and saves what `ladders mark` would write.

import { byId, enable, find, make, onClicks } from "../../ladders/src/draw/page/elements.js";
import { choose } from "./choosing.js";
import { Refusal, refuse, report } from "./notice.js";
import { toBytes } from "./packed.js";
import { pointerIsUp } from "./pointer.js";
import { download } from "./saving.js";

/**
 * @import { Dropped } from "./engine.js"
 * @import { Judge } from "./judge.js"
 */

export class Marks {
  #judge;
  #form = find("#grading", HTMLFormElement);
  /** @type {Dropped[]} */
  #work = [];
  /** One file, or none. @type {Dropped[]} */
  #sheet = [];
  #isFinished = false;

  /** @param {Judge} judge */
  constructor(judge) {
    this.#judge = judge;
    /** @param {() => Promise<string>} make @param {() => string} name */
    const saving = (make, name) => () => {
      if (!this.#isFinished) return refuse("some programs have not been marked; wait for them, or press Mark again");
      return make().then((bytes) => download(name(), new Blob([toBytes(bytes)])), report);
    };
    onClicks({
      "class-files": () => choose({ multiple: true }, (files) => this.take(files)),
      "class-folder": () => choose({ webkitdirectory: true }, (files) => this.take(files)),
      "class-sheet": () => choose({}, (files) => this.#useSheet(files)),
      "no-sheet": () => (byId("class-sheet").focus(), this.#useSheet([])),
      "mark-again": () => this.#mark(this.#work),
      "save-grades": saving(async () => (await this.#grades()).bytes, () => "grades.csv"),
      "save-feedback": saving(() => judge.ask("feedback", null), () => "feedback.zip"),
      "save-rows": saving(() => judge.ask("rows", null), () => "rows.csv"),
    });
    this.#form.addEventListener("change", () => this.#form.reportValidity() && this.#showNotes());
  }

  /** A class's work, its sheet, or both. @param {Dropped[]} files @param sorted Which of them is the sheet. */
  async take(files, sorted = this.#judge.ask("sort", null, files)) {
    find("#marking", HTMLDetailsElement).open = true;
    const index = await sorted;
    if (index !== null) this.#useSheet(files.splice(index, 1));
    if (files.length) await this.#mark(files);
  }

  /** @param {Dropped[]} sheet */
  #useSheet(sheet) {
    this.#sheet = sheet;
    Object.assign(byId("no-sheet"), { hidden: !sheet.length, textContent: `✕ ${sheet[0]?.path ?? ""}` });
    this.#showNotes();
  }

  /** @param {Dropped[]} work */
  #mark(work) {
    const judge = this.#judge;
    return judge.busyWith(async () => {
      const { options } = judge;
      // Answers that were learnt by heart are of no use on boards that no one has seen.
      options.seed ??= Math.floor(Math.random() * 1e9);
      const asked = judge.ask("class", { options, hasSheet: this.#sheet.length > 0 }, [...work, ...this.#sheet]);
      const labels = await judge.unlessCancelled(asked.then((labels) => (this.#begin(work), labels)));
      for (const [index, label] of labels.entries()) {
        const feedback = await judge.finish(judge.ask("mark", index), [index, labels.length]);
        const { verdict, details } = feedback;
        const row = make("details", "", verdict);
        row.appendChild(make("summary", `${label}: `)).append(make("b", verdict), details);
        row.addEventListener("toggle", () => row.append(judge.elementOf(feedback)), { once: true });
        byId("rows").append(row);
      }
      this.#finish(true);
      await this.#showNotes();
    });
  }

  /** The library has forgotten the class before. @param {Dropped[]} work */
  #begin(work) {
    this.#work = work;
    this.#finish(false);
    for (const id of ["feedback", "rows"]) byId(id).replaceChildren();
    byId("class-results").hidden = false;
    this.#showNotes();
  }

  /** @param {boolean} isFinished */
  #finish(isFinished) {
    this.#isFinished = isFinished;
    for (const id of ["save-grades", "save-feedback", "save-rows"]) enable(id, isFinished);
  }

  async #grades() {
    if (!this.#form.checkValidity()) throw new Refusal("full marks must be a number above 0");
    const data = new FormData(this.#form);
    return this.#judge.ask("grades", { column: String(data.get("column")).toWellFormed(), outOf: Number(data.get("outOf")) || null }, this.#sheet);
  }

  async #showNotes() {
    const notes = await this.#grades().then(
      ({ notes, summary }) => [...notes, ...(this.#isFinished ? [summary] : [])].map((note) => make("li", note, "notice")),
      (error) => [make("li", error.message, "notice error")],
    );
    await pointerIsUp();
    byId("class-notes").replaceChildren(...notes);
  }
}
