// The form for the size, the dice and the house rules.

import { byId } from "../../src/draw/page/elements.js";

/**
 * @import { Desk } from "./desk.js"
 * @import { NewJumps } from "./engine.js"
 */

export class Fields {
  #desk;
  #controls = [...byId("fields").querySelectorAll("input"), ...byId("fields").querySelectorAll("select")];
  /** What each showed of the desk's board. @type {Map<Element, string>} */
  #filled = new Map();

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    byId("fields").addEventListener("change", () => this.apply());
  }

  /** Whether this is a field with a change that the board does not have. @param {Element} element */
  isTyped(element) {
    return this.#controls.some((control) => control === element && control.value !== this.#filled.get(control));
  }

  /** Shows the desk's board, but leaves alone what is still being typed. */
  fill() {
    for (const control of this.#controls) {
      const isTyped = control === document.activeElement && this.isTyped(control);
      const typed = control.value;
      control.value = this.#desk.shown.fields[control.name];
      this.#filled.set(control, control.value);
      if (isTyped && !control.ariaInvalid) control.value = typed;
      control.ariaInvalid = null;
    }
  }

  /**
   * What is refused stays in the form, and is tried again with the next change: one rule may need
   * another, and a small size may need other jumps.
   * @param {{jumps?: NewJumps}} also
   */
  async apply(also = {}) {
    const changed = this.#controls.filter((control) => this.isTyped(control));
    const fields = Object.fromEntries(changed.map(({ name, value }) => [name, value]));
    if (await this.#desk.edit({ set: { fields, ...also } })) return;
    for (const control of this.#controls) control.ariaInvalid = changed.includes(control) ? "true" : null;
  }
}
