// Words on the squares: typed on the one that is picked, or pasted as a list.

import { byId, find, onClicks } from "../../ladders/src/draw/page/elements.js";
import { Refusal, report } from "./notice.js";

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
    byId("spread-words").addEventListener("click", async ({ detail }) => {
      if (detail < 2 && (await desk.edit({ labels: list.value })) === "done") byId("warnings").lastElementChild?.scrollIntoView({ block: "nearest" });
    });
    onClicks({ "no-words": () => desk.edit("no_labels") });
    list.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      this.#read(file).then((text) => (list.value = text), report);
    });
  }

  /** The library knows the encodings. @param {File} file */
  async #read(file) {
    const { text } = await this.#desk.engine.ask("open", { which: 0, settings: [] }, "", [{ path: file.name, file }]);
    if (text === null) throw new Refusal(`${file.name} is very long or is not text; paste its words instead`);
    return text;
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
