// Calls a function of the learner's; `Call` in check/function.rs has the protocol.
// It is loaded before the learner's source, which begins with a call of `laddersDriver`.
const fs = require("node:fs");

const MAP = 3;
/** A map that is passed as a plain object. */
const OBJECT = 4;
const calls = fs.readFileSync(0, "utf8").split("\n").filter(Boolean);

/** The queue that LeetCode supplies. A class of the learner's own comes before it. */
class Queue {
  #front = 0;
  #items;
  constructor(/** @type {unknown[]} */ items = []) {
    this.#items = [...items];
  }
  static fromArray = (/** @type {unknown[]} */ items) => new Queue(items);
  enqueue = (/** @type {unknown} */ item) => (this.#items.push(item), this);
  dequeue = () => (this.isEmpty() ? null : this.#items[this.#front++]);
  push = this.enqueue;
  pop = this.dequeue;
  front = () => (this.isEmpty() ? null : this.#items[this.#front]);
  back = () => (this.isEmpty() ? null : this.#items.at(-1));
  size = () => this.#items.length - this.#front;
  isEmpty = () => this.size() === 0;
  toArray = () => this.#items.slice(this.#front);
  clear = () => void (this.#front = this.#items.length);
}

/** @type {(numbers: Iterator<number>, code: number) => unknown} */
function read(numbers, code) {
  if (code === MAP) return new Map(/** @type {[number, number][]} */ (read(numbers, 2)));
  if (code === OBJECT) return Object.fromEntries(/** @type {[number, number][]} */ (read(numbers, 2)));
  const first = numbers.next().value;
  return code === 0 ? first : Array.from({ length: first }, () => read(numbers, code - 1));
}

/**
 * @param {string} name
 * @param {string} codes
 * @param {(() => Record<string, Function>)[]} holders Each gives an object that may have the function.
 */
function drive(name, codes, holders) {
  const holder = holders.find((make) => {
    try {
      const { length } = make()[name];
      // A wrapper, as for memoising, has a length of 0.
      return typeof make()[name] === "function" && (length === codes.length || length === 0);
    } catch {
      return false;
    }
  });
  if (!holder) return 1;
  const answers = fs.openSync(process.env.OUTPUT_PATH ?? "", "w");
  for (const call of calls) {
    const numbers = call.split(" ").map(Number).values();
    const values = [...codes].map((code) => read(numbers, Number(code)));
    const result = holder()[name](...values);
    fs.writeSync(answers, `${typeof result === "object" ? JSON.stringify(result) : result}\n`);
  }
  return 0;
}

/**
 * Waits for the source's top level to end, in whatever way: a demonstration there may well throw.
 * @param {Parameters<typeof drive>} call
 */
function laddersDriver(...call) {
  queueMicrotask(() => process.exit());
  process.on("uncaughtException", (error) => {
    fs.writeSync(2, `The top level stopped at ${error}\n`);
    process.exit();
  });
  process.on("exit", () => {
    try {
      process.exitCode = drive(...call);
    } catch (error) {
      console.error(error);
      process.exitCode = 1;
    }
  });
}

Object.assign(globalThis, { laddersDriver, laddersAnswer: drive, Queue });
