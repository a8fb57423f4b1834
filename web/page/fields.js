// The form for the size, the dice and the house rules.

import { byId } from "../../src/draw/page/elements.js";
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
   * What is refused stays in the form, and is tried again with the next change: one rule may need
   * another, and a small size may need other jumps. If it is still refused, the change goes on without it.
   * @param {{jumps?: NewJumps}} also @param {Control} [changed]
   */
  async #apply(also, changed) {
    const texts = new Map([...this.#unsettled].map((control) => [control, control.value]));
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
