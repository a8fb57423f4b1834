// The view “Your code”: checks the program in the box, and sorts what is dropped on it.

import { byId, onClicks } from "../../ladders/src/draw/page/elements.js";
import { choose, filesIn } from "./choosing.js";
import { Editor } from "./editor.js";
import { Judge } from "./judge.js";
import { Marks } from "./marks.js";
import { Refusal, refuse, report } from "./notice.js";

/**
 * @import { Desk } from "./desk.js"
 * @import { Dropped } from "./engine.js"
 * @import { OpenBoard } from "./judge.js"
 */

export class CodeView {
  #judge;
  #marks;
  /** Made when the view is first shown. @type {Promise<Editor> | undefined} */
  #made;

  /** @param {Desk} desk @param {OpenBoard} openBoard */
  constructor(desk, openBoard) {
    this.#judge = new Judge(desk, openBoard);
    this.#marks = new Marks(this.#judge);
    byId("options").addEventListener("submit", (event) => {
      event.preventDefault();
      if (byId("check").ariaDisabled !== "true") this.#judge.busyWith(() => this.#check());
    });
    onClicks({ "open-code": () => choose({ multiple: true }, (files) => this.#open(files).catch(report)) });
    for (const id of ["editor", "options"]) {
      byId(id).addEventListener("input", () => byId("feedback").hasChildNodes() && (byId("activity").textContent = "changed since this check"));
    }
    // Before the page takes it for a board.
    document.addEventListener("paste", (event) => this.#receive(event, event.clipboardData), true);
    document.addEventListener("drop", (event) => this.#receive(event, event.dataTransfer), true);
  }

  open() {
    return (this.#made ??= this.#judge.ask("starters", null).then((starters) => {
      const editor = new Editor(starters, () => this.#judge.sandbox.expectPython());
      this.#judge.ask("prepare", this.#judge.options).catch(report);
      return editor;
    }));
  }

  async #check() {
    const [judge, { code }] = [this.#judge, await this.open()];
    if (!code[0][1].trim()) throw new Refusal("the box is empty; type, paste or drop your program there");
    byId("feedback").replaceChildren();
    const feedback = await judge.finish(judge.ask("check", { options: judge.options, files: code }));
    byId("feedback").replaceChildren(judge.elementOf(feedback));
    // Under the box there is little room.
    if (matchMedia("(aspect-ratio <= 1.15)").matches) byId("feedback").scrollIntoView();
  }

  /** @param {Dropped[]} files */
  async #open(files) {
    const editor = await this.open();
    editor.replace(await this.#judge.ask("program", this.#judge.options, files), true);
    for (const id of ["feedback", "activity"]) byId(id).replaceChildren();
    refuse();
  }

  /** @param {Event} event @param {DataTransfer | null} data */
  #receive(event, data) {
    if (!data || !byId("editor").checkVisibility()) return;
    const text = data.getData("text/plain");
    // An editor may copy a picture of the code beside its text.
    const items = [...data.items].filter(({ kind, type }) => kind === "file" && !(text && type.startsWith("image/")));
    if (!items.length && event.target instanceof Element && event.target.matches("input, textarea")) return event.stopPropagation();
    event.preventDefault();
    if (items.length) this.#sort(items).catch(report);
    else if (text) this.open().then((editor) => editor.paste(text));
  }

  /** Files that make one program go in the box, and any others are a class's. @param {DataTransferItem[]} items */
  async #sort(items) {
    const files = await filesIn(items);
    const sorted = this.#judge.ask("sort", null, files);
    const mark = () => this.#marks.take(files, sorted);
    const isOneSource = files.length === 1 && !/\.zip$/i.test(files[0].path);
    if ((await sorted) !== null) await mark();
    else await this.#open(files).catch((error) => (isOneSource ? Promise.reject(error) : mark()));
  }
}
