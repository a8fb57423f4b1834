// Steps through a search that `story.rs` has told. A step is a run of its events.

import { byId, enable, find, make, onClicks } from "./elements.js";

/**
 * @import { BoardView } from "./board.js"
 * @typedef {"start" | "take" | "seen" | "new" | "stop" | "empty" | "walk" | "done"} Line
 * @typedef {"roll" | "square" | "layer"} Size
 *
 * @typedef {object} Story
 * @property {{square: number, name: string, distance: number}[]} reached In the order of the queue.
 * @property {[line: Line, says: string, squares: number[]][]} events
 * @property {Record<number, string | undefined>} layers What each layer did, by its last event.
 * @property {number[]} rolls Those of the shortest game.
 * @property {string} verdict
 * @property {string} rules
 */

/** @type {Size[]} */
const SIZES = ["roll", "square", "layer"];
const SPEEDS = [1, 2, 4, 16, 0.5];
const MILLISECONDS_A_STEP = 1200;
/** A line that has just run has the colour of the squares that it is about. @type {Record<string, string>} */
const LINE_COLOURS = { take: "current", seen: "done", new: "queued", stop: "on-way", walk: "on-way", done: "on-way" };

/** @param {Line | undefined} line */
const isRoll = (line) => line === "seen" || line === "new";

export class SearchView {
  #board;
  /** @type {Story} */
  #story = { reached: [], events: [], layers: {}, rolls: [], verdict: "", rules: "" };
  /** @type {Size} */
  #size = "square";
  /** The last event of each step. @type {number[]} */
  #stops = [];
  #step = 0;
  #speed = 0;
  #timer = 0;

  /** @param {BoardView} board */
  constructor(board) {
    this.#board = board;
    const actions = {
      first: () => this.#go(0),
      back: () => this.#go(this.#step - 1),
      next: () => this.#go(this.#step + 1),
      last: () => this.#go(Infinity),
      play: () => (this.#timer ? this.#go(this.#step) : this.#play()),
      speed: () => this.#changeSpeed(),
    };
    onClicks(actions);
    for (const size of SIZES) onClicks({ [`by-${size}`]: () => this.#resize(size, this.#stops[this.#step]) });
    const slider = find("#slider", HTMLInputElement);
    slider.addEventListener("input", () => this.#go(slider.valueAsNumber));

    const { first, back, next, last, play } = actions;
    const keys = new Map(Object.entries({ Home: first, ArrowLeft: back, ArrowRight: next, End: last, " ": play }));
    /** Space plays, and does not press the focused button, unless that leads to another view. @param {KeyboardEvent} event */
    const onKey = (event) => {
      const action = keys.get(event.key);
      if (!action || event.altKey || event.ctrlKey || event.metaKey || !slider.checkVisibility()) return;
      if (action === play && document.activeElement?.matches('nav [aria-pressed="false"]')) return;
      event.preventDefault();
      if (event.type === "keydown") action();
    };
    document.addEventListener("keydown", onKey);
    document.addEventListener("keyup", onKey);
  }

  /** Shows a search: a new one from its start, and the same one where it was left. @param {Story} story */
  load(story) {
    const event = story === this.#story ? this.#stops[this.#step] : 0;
    this.pause();
    this.#story = story;
    byId("rules").textContent = story.rules;
    this.#resize(this.#size, event);
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  /** Changes the size of a step, and goes to the end of the one that has `event`. @param {Size} size @param {number} event */
  #resize(size, event) {
    const { events, layers } = this.#story;
    /** @type {Record<Size, (index: number) => boolean>} */
    const endsStep = {
      roll: () => true,
      square: (index) => !isRoll(events[index + 1]?.[0]),
      layer: (index) => index in layers || !(isRoll(events[index][0]) || events[index][0] === "take"),
    };
    this.#size = size;
    this.#stops = [...events.keys()].filter(endsStep[size]);
    this.#step = this.#stops.findIndex((stop) => stop >= event);
    this.#show();
  }

  /** Goes to a step, and stops playing. @param {number} step */
  #go(step) {
    this.pause();
    this.#step = Math.max(0, Math.min(this.#stops.length - 1, step));
    this.#show();
  }

  #play() {
    this.pause();
    if (this.#step === this.#stops.length - 1) this.#step = 0;
    this.#timer = setInterval(() => {
      if (++this.#step >= this.#stops.length - 1) this.#go(this.#step);
      else this.#show();
    }, MILLISECONDS_A_STEP / SPEEDS[this.#speed]);
    this.#show();
  }

  #changeSpeed() {
    this.#speed = (this.#speed + 1) % SPEEDS.length;
    if (this.#timer) this.#play();
    else this.#show();
  }

  #show() {
    const past = this.#story.events.slice(0, this.#stops[this.#step] + 1);
    const latest = past.slice((this.#stops[this.#step - 1] ?? -1) + 1);
    this.#showSquares(past, latest);
    this.#showTelling(past, latest);
    this.#showControls();
  }

  /** @param {Story["events"]} past All that has happened. @param {Story["events"]} latest What this step did. */
  #showSquares(past, latest) {
    /** @param {Story["events"]} events @param {Line} kind */
    const count = (events, kind) => events.filter(([line]) => line === kind).length;
    const [line, , squares] = past[past.length - 1];
    const [known, taken] = [this.#story.reached.slice(0, 1 + count(past, "new")), count(past, "take")];
    const inHand = known.slice(taken - Math.max(count(latest, "take"), Number(isRoll(line))), taken);
    const way = past.filter(([line]) => LINE_COLOURS[line] === "on-way").flatMap(([, , squares]) => squares);

    // A square can be in the queue more than once, and has the distance of the first time.
    const colours = new Map(known.map(({ square }, index) => [square, index < taken ? "done" : "queued"]));
    for (const { square } of inHand) colours.set(square, "current");
    for (const square of way) colours.set(square, "on-way");
    const numbers = new Map(known.toReversed().map(({ square, distance }) => [square, distance]));
    this.#board.paint({ colours, numbers, rings: latest.length === 1 && line !== "done" ? squares : [] });
    this.#board.showWay(line === "done", false);
    this.#board.reveal(inHand.at(-1)?.square ?? squares[0]);

    const queue = known.slice(taken).flatMap(({ name }) => [make("span", name, "queued"), " "]);
    byId("queue").replaceChildren(...(queue.length ? queue.slice(0, -1) : ["empty"]));
    const layers = [...Map.groupBy(known, ({ distance }) => distance)];
    const rows = layers.map(([at, layer]) => make("li", `Distance ${at}: ${layer.map(({ name }) => name).join(", ")}`));
    byId("layers").replaceChildren(...rows);
    byId("layers").scrollTop = byId("layers").scrollHeight;
  }

  /** @param {Story["events"]} past @param {Story["events"]} latest */
  #showTelling(past, latest) {
    const { events, layers, rolls, verdict } = this.#story;
    const layer = this.#size === "layer" ? layers[past.length - 1] : undefined;
    const [[, heading], ...tried] = past.slice(past.findLastIndex(([line]) => !isRoll(line)));
    byId("story").textContent = layer ?? heading;
    byId("tried").replaceChildren(...(layer ? [] : tried.map(([line, says]) => make("li", says, line))));
    const walked = rolls.slice(rolls.length - past.filter(([line]) => line === "walk").length).join(" ");
    byId("result").textContent = past.length === events.length ? verdict : walked && `… ${walked}`;

    const ran = new Set(latest.map(([line]) => String(line)));
    for (const item of byId("lines").querySelectorAll("li")) {
      const { line = "" } = item.dataset;
      item.className = ran.has(line) ? (LINE_COLOURS[line] ?? "current") : "";
      item.ariaCurrent = line === latest[0][0] ? "step" : null;
      if (item.ariaCurrent) Object.assign(byId("line"), { textContent: item.textContent, className: item.className });
    }
  }

  #showControls() {
    const [step, last] = [this.#step, this.#stops.length - 1];
    for (const id of ["first", "back"]) enable(id, step > 0);
    for (const id of ["next", "last"]) enable(id, step < last);
    for (const size of SIZES) byId(`by-${size}`).ariaPressed = String(size === this.#size);
    Object.assign(byId("slider"), { max: last, value: step });
    byId("step").textContent = `Step ${step} of ${last}`;
    byId("speed").textContent = `Speed ${SPEEDS[this.#speed]}×`;
    byId("play").textContent = this.#timer ? "Pause" : "Play";
  }
}
