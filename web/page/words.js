// Words on the squares: typed on the one that is picked, or pasted as a list.

import { byId, find, onClicks } from "../../src/draw/page/elements.js";

/** @import { Desk } from "./desk.js" */

export class Words {
  #desk;
  #field = find("#words", HTMLInputElement);
  #square = 0;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    const list = find("#word-list", HTMLTextAreaElement);
    this.#field.addEventListener("change", () => this.#square && desk.edit({ label: [this.#square, this.#field.value] }));
    onClicks({
      "spread-words": () => desk.edit({ labels: list.value }),
      "no-words": () => desk.edit("no_labels"),
    });
  }

  /** Offers the words of the square that is picked, if one is. @param {number | undefined} square */
  show(square = 0) {
    if (document.activeElement === this.#field) {
      if (square === this.#square) return;
      // What was typed and not entered is dropped, as Escape asks.
      this.#square = 0;
      byId("board").focus();
    }
    this.#square = square;
    this.#field.value = this.#desk.shown.labels[square] ?? "";
    byId("on-square").hidden = !square;
    byId("word-square").textContent = String(square);
  }
}
