// The box for a learner's code. The browser keeps the code, and the address never has it.

import { byId, find, make, onClicks } from "../../ladders/src/draw/page/elements.js";
import { refuse } from "./notice.js";
import { HAS_PYTHON } from "./sandbox.js";

/** @import { Code } from "./engine.js" */

const KEY = "ladders-code";

export class Editor {
  #box = find("#code", HTMLTextAreaElement);
  #names = find("#file-name", HTMLSelectElement);
  #language = find("#language", HTMLSelectElement);
  #judge = find("[name=judge]", HTMLSelectElement);
  /** @type {Code} */
  code = [[HAS_PYTHON ? "solution.py" : "solution.js", ""]];
  /** What the last file that was opened took the place of. @type {Code | undefined} */
  #earlier;
  /** Whether the code is as a file has it, and so is not the only copy. */
  #isAFile = false;
  #starters;
  #onPython;
  /** Whether the next Tab is to leave the box. */
  #isLeaving = false;
  #canKeep = true;

  /** @param {Record<string, string>} starters @param {() => void} onPython Is told when a program in Python changes. */
  constructor(starters, onPython) {
    this.#onPython = onPython;
    this.#starters = starters;
    try {
      const kept = JSON.parse(localStorage.getItem(KEY) ?? "null");
      if (kept) [this.code, this.#earlier, this.#judge.value, this.#isAFile] = kept;
    } catch {
      // A browser that keeps nothing is told of at the first change.
    }
    this.#offerStarter();

    this.#box.addEventListener("input", () => {
      this.code[this.#names.selectedIndex][1] = this.#box.value.toWellFormed();
      this.#isAFile = false;
      this.#numberLines();
      this.#keep();
    });
    this.#box.addEventListener("scroll", () => (byId("numbers").scrollTop = this.#box.scrollTop));
    this.#box.addEventListener("keydown", (event) => this.#onKey(event));
    this.#names.addEventListener("change", () => this.#showFile());
    for (const select of [this.#judge, this.#language]) select.addEventListener("change", () => this.#follow());
    onClicks({ "other-code": () => this.#earlier && this.replace(this.#earlier) });
  }

  /** @param {Code} code */
  replace(code, isAFile = false) {
    // A second file does not push out what was typed.
    if (!isAFile || !this.#isAFile || !this.#earlier) this.#earlier = this.#isUntouched() ? undefined : this.code;
    this.code = code;
    this.#isAFile = isAFile;
    this.#show();
    this.#keep();
  }

  /** Takes a text for the whole program, in the language that is chosen. @param {string} text */
  paste(text) {
    this.replace([[`solution.${this.#language.value}`, text.toWellFormed()]]);
  }

  #isUntouched() {
    return this.code.length === 1 && ["", ...Object.values(this.#starters)].includes(this.code[0][1]);
  }

  /** Takes up the language and the judge that are chosen. */
  #follow() {
    const [entry] = this.code;
    if (this.#language.value !== languageOf(entry[0])) entry[0] = entry[0].replace(/\w+$/, this.#language.value);
    this.#offerStarter();
    this.#keep();
  }

  /** The starter is the exercise's, and takes the place of nothing that was typed. */
  #offerStarter() {
    const name = `solution.${languageOf(this.code[0][0])}`;
    if (this.#isUntouched()) this.code = [[name, this.#judge.value === "exercise" ? this.#starters[name] : ""]];
    this.#show();
  }

  #show() {
    this.#language.value = languageOf(this.code[0][0]);
    this.#names.replaceChildren(...this.code.map(([name]) => make("option", name)));
    byId("other-code").hidden = !this.#earlier;
    this.#showFile();
  }

  #showFile() {
    Object.assign(this.#box, { value: this.code[this.#names.selectedIndex][1], selectionEnd: 0, scrollTop: 0 });
    this.#numberLines();
  }

  #numberLines() {
    byId("numbers").textContent = this.#box.value.split("\n").map((_, index) => index + 1).join("\n");
  }

  #keep() {
    if (this.#language.value === "py" && !this.#isUntouched()) this.#onPython();
    try {
      localStorage.setItem(KEY, JSON.stringify([this.code, this.#earlier, this.#judge.value, this.#isAFile]));
    } catch {
      if (this.#canKeep) refuse("this browser will not keep your code, so a reload would lose it; copy it to a file of your own");
      this.#canKeep = false;
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, shiftKey, ctrlKey, metaKey, altKey, isComposing } = event;
    const isLeaving = this.#isLeaving;
    this.#isLeaving = key === "Escape" || (isLeaving && key === "Shift");
    if (altKey || isComposing || !(key === "Enter" || (key === "Tab" && !isLeaving && !ctrlKey && !metaKey))) return;
    event.preventDefault();
    if (ctrlKey || metaKey) return byId("check").click();

    const { value, selectionStart: start, selectionEnd: end } = this.#box;
    const lineStart = value.slice(0, start).lastIndexOf("\n") + 1;
    // Python refuses a mix of the two.
    const indent = /^\t/m.test(value) ? "\t" : "    ";
    if (key === "Enter") return insert(`\n${value.slice(lineStart, start).match(/^[ \t]*/)?.[0]}`);
    if (!shiftKey && start === end) return insert(indent);
    const lines = value.slice(lineStart, end);
    const moved = shiftKey ? lines.replace(/^(\t| {1,4})/gm, "") : lines.replace(/^(?=.)/gm, indent);
    if (moved === lines) return;
    this.#box.selectionStart = lineStart;
    insert(moved);
    if (start !== end) this.#box.selectionStart = lineStart;
  }
}

/** @param {string} name */
const languageOf = (name) => (/js$/i.test(name) ? "js" : "py");
/** No other way of typing for the user can be undone by Ctrl+Z. @param {string} text */
const insert = (text) => void document.execCommand(text ? "insertText" : "delete", false, text);
