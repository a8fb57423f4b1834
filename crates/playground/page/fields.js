// The form for the size, the dice and the house rules.

import { byId } from "../../ladders/src/draw/page/elements.js";
import { Refusal, report } from "./notice.js";

/**
 * @import { Desk } from "./desk.js"
 * @import { NewJumps } from "./engine.js"
 * @typedef {HTMLInputElement | HTMLSelectElement} Control
 */

export class Fields {
  #desk;
  #controls = [...byId("fields").querySelectorAll("input"), ...byId("fields").querySelectorAll("select")];
  /** Those with text that the board does not have: it is being typed, is on its way, or was refused. @type {Set<Control>} */
  #unsettled = new Set();

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    for (const control of this.#controls) {
      control.addEventListener("input", () => this.#unsettled.add(control));
      control.addEventListener("change", () => this.#apply({}, control));
      control.addEventListener("keydown", (event) => {
        const { key } = /** @type {KeyboardEvent} */ (event);
        if (key === "Enter" && control.ariaInvalid) this.#apply({}, control);
        if (key === "Escape" && this.#unsettled.delete(control)) this.fill();
      });
    }
  }

  /** Whether this is a field with a change that the board does not have. @param {Element} element */
  isTyped(element) {
    return [...this.#unsettled].some((control) => control === element && control.value !== this.#desk.shown.fields[control.name]);
  }

  /** Shows the desk's board. After an edit, what is unsettled is left as it was typed. */
  fill(isEdit = true) {
    if (!isEdit) this.#unsettled.clear();
    for (const control of this.#controls.filter((control) => !this.#unsettled.has(control))) {
      Object.assign(control, { value: this.#desk.shown.fields[control.name], ariaInvalid: null });
    }
  }

  /** Gives new jumps to the board that the form describes. @param {NewJumps} jumps */
  replaceJumps(jumps) {
    return this.#apply({ jumps });
  }

  /**
   * What is refused stays in the form. A rule is tried again with the next change, since it may need
   * another, and that change goes on without it if it must. A size waits for new jumps, or for Enter.
   * @param {{jumps?: NewJumps}} also @param {Control} [changed]
   */
  async #apply(also, changed) {
    const waits = (/** @type {Control} */ control) => control.name === "squares" && control.ariaInvalid && changed && changed !== control;
    const texts = new Map([...this.#unsettled].filter((control) => !waits(control)).map((control) => [control, control.value]));
    let [tried, why] = [[...texts.keys()], /** @type {unknown} */ (null)];
    const ask = () => {
      const fields = Object.fromEntries(tried.map((control) => [control.name, texts.get(control) ?? ""]));
      return this.#desk.engine.ask("edit", { set: { fields, ...also } }, this.#desk.shown.board);
    };
    const askAlone = (/** @type {unknown} */ error) => {
      if (!(error instanceof Refusal && changed && tried.length > 1)) throw error;
      [tried, why] = [[changed], error];
      return ask();
    };
    const outcome = await this.#desk.change(() => ask().catch(askAlone), true);
    for (const control of tried.filter((control) => control.value === texts.get(control))) {
      if (outcome !== "refused") this.#unsettled.delete(control);
      else if (this.isTyped(control)) control.ariaInvalid = "true";
    }
    this.fill();
    if (why && outcome === "done") report(why);
  }
}
