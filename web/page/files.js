// Opens what is pasted, dropped or chosen; saves and prints.

import { byId, find, make, onClicks, parse } from "../../src/draw/page/elements.js";
import { followLink } from "./link.js";
import { Refusal, report } from "./notice.js";

/**
 * @import { Desk } from "./desk.js"
 * @import { Diagnostic } from "./engine.js"
 */

/** One byte past the library's limit, which is enough for it to refuse a file. */
const MOST_BYTES = 64 * 1024 * 1024 + 1;
/** A longer text would make the page slow, so it is read without being shown. */
const MOST_SHOWN = 200_000;

export class Files {
  #desk;
  #source = find("#source", HTMLTextAreaElement);
  #which = find("#which", HTMLInputElement);
  /** What was last opened. */
  #file = new Uint8Array();
  /** The suggestions that were taken for it. @type {number[][]} */
  #taken = [];
  /** The board that was in hand once it had been read. */
  #board = "";

  /** @param {Desk} desk @param {() => void} comeForward Shows the view. */
  constructor(desk, comeForward) {
    this.#desk = desk;
    const chooser = find("#chooser", HTMLInputElement);
    onClicks({
      read: () => this.#open(new Blob([this.#source.value])),
      choose: () => chooser.click(),
      "save-board": () => this.#save("toml", "application/toml").catch(report),
      "save-svg": () => this.#save("svg", "image/svg+xml").catch(report),
      print: () => this.#print().catch(report),
    });
    chooser.addEventListener("change", () => {
      if (chooser.files?.length) this.#open(chooser.files[0]);
      chooser.value = "";
    });
    addEventListener("afterprint", () => byId("sheet").replaceChildren());
    this.#which.addEventListener("change", () => this.#which.reportValidity() && this.#read());

    /** @param {Event} event @param {DataTransfer | null} data */
    const receive = (event, data) => {
      const [file, text] = [data?.files[0], data?.getData("text/plain")];
      const isForAField = event.target instanceof HTMLInputElement || event.target === this.#source;
      if (!file && (isForAField || !text)) return;
      event.preventDefault();
      comeForward();
      // A spreadsheet copies a picture of its cells beside their text.
      this.#open(file && !(text && file.type.startsWith("image/")) ? file : new Blob([text ?? ""]));
    };
    document.addEventListener("paste", (event) => receive(event, event.clipboardData));
    document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
    document.addEventListener("dragover", (event) => event.preventDefault());
    this.#source.addEventListener("input", ({ inputType }) => inputType.startsWith("insertFrom") && byId("read").click());
  }

  /** What was said of a file is out of date, and its buttons would lose work, once the board is another. */
  forgetIfChanged() {
    if (this.#desk.shown.board === this.#board) return;
    byId("diagnostics").replaceChildren();
    byId("several").hidden = true;
  }

  /** @param {Blob} blob */
  async #open(blob) {
    try {
      this.#file = new Uint8Array(await blob.slice(0, MOST_BYTES).arrayBuffer());
    } catch {
      return report(new Refusal("that could not be read; if it is a folder, choose a file inside it"));
    }
    const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[this.#file[0]];
    const text = blob.size > MOST_SHOWN ? "" : new TextDecoder(encoding).decode(this.#file);
    if (text !== this.#source.value) this.#source.value = text;
    [this.#taken, this.#which.value] = [[], "1"];
    if (!followLink(text)) this.#read();
  }

  #read() {
    const [{ engine }, file] = [this.#desk, this.#file];
    const given = { which: this.#which.valueAsNumber - 1 || 0, taken: this.#taken };
    this.#desk.change(async () => {
      byId("diagnostics").replaceChildren();
      const { shown, count, diagnostics } = await engine.ask("open", given, "", file);
      byId("diagnostics").replaceChildren(...diagnostics.map((said, index) => this.#tell(said, index)));
      byId("several").hidden = count < 2;
      byId("of").textContent = `of ${count}`;
      this.#which.max = String(count);
      byId("diagnostics").firstElementChild?.scrollIntoView({ block: "nearest" });
      this.#board = (shown ?? this.#desk.shown).board;
      return shown;
    });
  }

  /** @param {Diagnostic} diagnostic @param {number} index */
  #tell({ severity, cause, mend, position, excerpt, suggestions }, index) {
    const item = make("li", "", severity);
    item.append(make("p", `${severity}: ${cause}`, "sentence"));
    if (excerpt) item.appendChild(make("code", excerpt[0])).append(make("mark", excerpt[1]), excerpt[2]);
    item.append(make("p", mend, "sentence"));
    const buttons = item.appendChild(make("div", "", "buttons wrap"));
    if (position) {
      const button = buttons.appendChild(make("button", `Line ${position[0]}, column ${position[1]}`));
      button.addEventListener("click", () => this.#select(position, excerpt?.[1].length ?? 0));
    }
    for (const [choice, words] of suggestions.entries()) {
      buttons.appendChild(make("button", words)).addEventListener("click", () => {
        this.#taken = [...this.#taken, [index, choice]];
        byId("read").focus();
        this.#read();
      });
    }
    return item;
  }

  /** @param {number[]} position @param {number} length */
  #select([line, column], length) {
    const lines = this.#source.value.split("\n").slice(0, line);
    const start = [...lines.slice(0, -1), [...(lines.at(-1) ?? "")].slice(0, column - 1).join("")].join("\n").length;
    this.#source.setSelectionRange(start, start + length);
    this.#source.focus();
  }

  /** @param {"toml" | "svg"} kind @param {string} type */
  async #save(kind, type) {
    const { engine, shown } = this.#desk;
    const href = URL.createObjectURL(new Blob([await engine.ask(kind, null, shown.board)], { type }));
    const download = `${shown.fields.name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-").slice(0, 40) ?? "board"}.${kind}`;
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async #print() {
    const sheet = await this.#desk.engine.ask("sheet", null, this.#desk.shown.board);
    // In a shadow tree, the page's styles and its theme do not reach the sheet.
    const holder = make("div", "");
    holder.attachShadow({ mode: "open" }).append(parse(sheet));
    find("svg", SVGSVGElement, holder.shadowRoot ?? holder).style.cssText = "display: block; width: 100vw; height: 99.5vh";
    byId("sheet").replaceChildren(holder);
    print();
  }
}
