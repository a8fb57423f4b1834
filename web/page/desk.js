// The board in hand, and those before it. Every change goes through here, one at a time.

import { enable } from "../../src/draw/page/elements.js";
import { Engine } from "./engine.js";
import { writeLink } from "./link.js";
import { refuse, report } from "./notice.js";

/** @import { Edit, Shown } from "./engine.js" */

export class Desk {
  engine = new Engine();
  /** @type {Shown} */
  shown = { board: "", answer: "", count: null, rows: [], picture: "", story: "", jumps: [], fields: {}, totals: [], warnings: [] };
  /** @type {Record<"undo" | "redo", string[]>} */
  #boards = { undo: [], redo: [] };
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Takes up the board that `make` gives, if it gives one. A refusal is shown, and changes nothing.
   * @param {() => Promise<Shown | null>} make Runs once the changes before it are done.
   * @returns {Promise<boolean>} Whether there was a board.
   */
  change(make) {
    return this.#inTurn(make, ({ board }) => {
      if (this.shown.board && board !== this.shown.board) this.#boards = { undo: [...this.#boards.undo, this.shown.board], redo: [] };
    });
  }

  /** @param {Edit} edit */
  edit(edit) {
    return this.change(() => this.engine.ask("edit", edit, this.shown.board));
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const make = async () => {
      const board = this.#boards[way].at(-1);
      return board ? this.engine.ask("show", null, board) : null;
    };
    return this.#inTurn(make, () => {
      this.#boards[way].pop();
      this.#boards[way === "undo" ? "redo" : "undo"].push(this.shown.board);
    });
  }

  /** @param {() => Promise<Shown | null>} make @param {(next: Shown) => void} remember */
  #inTurn(make, remember) {
    const done = this.#last.then(make).then(
      (next) => {
        refuse();
        if (!next) return false;
        remember(next);
        // The first board is the address's own, or stands in for one that may yet be mended.
        if (this.shown.board) writeLink(next.board);
        this.shown = next;
        for (const [way, boards] of Object.entries(this.#boards)) enable(way, boards.length > 0);
        this.#onChange();
        return true;
      },
      (error) => Boolean(report(error)),
    );
    this.#last = Promise.allSettled([done]);
    return done;
  }
}
