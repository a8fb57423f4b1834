// The ways in which a judge's program reads and writes under Node.js: `fs`, `readline` and the standard streams.

import { STDERR, STDIN, STDOUT, append, emitter, files, later, partial, process } from "./process.js";

/** @import { Listener } from "./process.js" */

class Bytes extends Uint8Array {
  /** @param {string} [_encoding] @param {number} [start] @param {number} [end] */
  toString(_encoding, start, end) {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

/** @param {string | ArrayLike<number>} data */
const bytesOf = (data) => new Bytes(typeof data === "string" ? new TextEncoder().encode(data) : data);

/** The path of each descriptor. */
const opened = [STDIN, STDOUT, STDERR];
/** @param {string | number} file */
const pathOf = (file) => (typeof file === "number" ? opened[file] : file);

/** The standard input, which is ASCII, is used up as it is read. @param {string | number} file */
function take(file, most = Infinity) {
  const text = files.get(pathOf(file));
  if (text === undefined) throw Object.assign(new Error(`ENOENT: no such file or directory, open '${file}'`), { code: "ENOENT" });
  if (pathOf(file) === STDIN) files.set(STDIN, text.slice(most));
  return text.slice(0, most);
}

/** What `for await` goes through. @param {ReturnType<typeof emitter>} source @param {string} name */
async function* eventsOf(source, name) {
  /** @type {unknown[]} */
  const all = [];
  await new Promise((resolve) => source.on(name, (value) => all.push(value)).on("close", resolve));
  yield* all;
}

/** It gives all that it has at once, as a short file does. @param {string | number} file @param {unknown} [encoding] */
function reader(file, encoding) {
  let isFlowing = false;
  const flow = () => {
    if (isFlowing) return;
    isFlowing = true;
    later(() => {
      const chunk = !stream.emit("readable") && stream.read();
      if (chunk) stream.emit("data", chunk);
      for (const name of ["end", "close"]) stream.emit(name);
    });
  };
  const stream = partial("stream", {
    ...emitter(flow),
    fd: file,
    isTTY: undefined,
    read() {
      const text = take(file);
      return text ? (encoding ? text : bytesOf(text)) : null;
    },
    /** @param {string} name @returns {unknown} */
    setEncoding: (name) => ((encoding = name), stream),
    /** @returns {unknown} */
    resume: () => stream,
    pause() {},
    destroy() {},
    /** @returns {AsyncGenerator} */
    [Symbol.asyncIterator]: () => eventsOf(stream, "data"),
  });
  return stream;
}

/** @param {string} path */
function writer(path) {
  /** @param {unknown} data @param {unknown[]} rest */
  const write = (data = "", ...rest) => {
    for (const callback of rest) if (typeof callback === "function") later(() => callback());
    return append(path, data);
  };
  return partial("stream", { ...emitter(), fd: opened.indexOf(path), isTTY: undefined, write, end: write, close() {}, setEncoding() {} });
}

/** @param {string | number} file @param {unknown} [encoding] */
const readFileSync = (file, encoding) => (encoding ? take(file) : bytesOf(take(file)));

/** @param {string} path */
function openSync(path, flags = "r") {
  if (flags === "r") take(path, 0);
  else if (flags.startsWith("w") && !path.startsWith("/dev/")) files.set(path, "");
  return opened.push(path) - 1;
}

const fs = partial("fs", {
  readFileSync,
  openSync,
  closeSync() {},
  /** @param {string} path */
  existsSync: (path) => files.has(path),
  /** @param {number} file @param {Uint8Array} buffer */
  readSync(file, buffer, offset = 0, length = buffer.length - offset) {
    return new TextEncoder().encodeInto(take(file, length), buffer.subarray(offset)).written;
  },
  /** @param {string | number} file @param {any[]} rest */
  readFile: (file, ...rest) => later(rest.pop(), 0, null, readFileSync(file, rest[0])),
  /** @param {number} file @param {unknown} data */
  writeSync: (file, data) => append(pathOf(file), data) && String(data).length,
  /** @param {string | number} file @param {unknown} data */
  writeFileSync: (file, data) => void append(pathOf(typeof file === "number" ? file : openSync(file, "w")), data),
  /** @param {string | number} file @param {unknown} data */
  appendFileSync: (file, data) => void append(pathOf(file), data),
  createReadStream: reader,
  /** @param {string} path */
  createWriteStream: (path) => writer(pathOf(openSync(path, "w"))),
});

/** @typedef {ReturnType<typeof reader>} Reader @typedef {ReturnType<typeof writer>} Writer */

/** @param {Reader | {input: Reader, output?: Writer}} options @param {Writer} [second] */
function createInterface(options, second) {
  const { input, output } = "input" in options ? options : { input: options, output: second };
  /** Who waits for the next line. @type {Listener[]} */
  const asking = [];
  let [isClosed, prompt] = [false, "> "];
  const lines = partial("readline.Interface", {
    ...emitter(),
    /** Without a callback, it is that of `readline/promises`. @param {string} words @param {Listener} [callback] */
    question(words, callback) {
      output?.write(words);
      return callback ? void (asking[0] ??= callback) : new Promise((resolve) => (asking[0] ??= resolve));
    },
    /** @param {string} words */
    setPrompt: (words) => void (prompt = words),
    prompt: () => void output?.write(prompt),
    pause() {},
    resume() {},
    close() {
      if (isClosed) return;
      isClosed = true;
      lines.emit("close");
    },
    /** @returns {AsyncGenerator} */
    [Symbol.asyncIterator]: () => eventsOf(lines, "line"),
  });
  input.on("end", lines.close).on("data", (chunk) => {
    for (const line of String(chunk).replace(/\n$/, "").split("\n")) (asking.pop() ?? ((text) => lines.emit("line", text)))(line);
  });
  return lines;
}

const readline = partial("readline", { createInterface });
const stdin = reader(0);
Object.assign(process, { stdin, openStdin: () => stdin, stdout: writer(STDOUT), stderr: writer(STDERR) });
Object.assign(globalThis, {
  Buffer: partial("Buffer", {
    from: bytesOf,
    /** @param {number} length */
    alloc: (length) => new Bytes(length),
    /** @param {Bytes[]} chunks */
    concat: (chunks) => bytesOf(chunks.join("")),
  }),
});

/** A judge's program uses these only to name a file of examples. @param {string[]} steps */
const join = (...steps) => steps.slice(Math.max(0, steps.findLastIndex((step) => step.startsWith("/dev/")))).join("/");
const [os, path] = [partial("os", { EOL: "\n" }), partial("path", { join, resolve: join })];

/** @type {Map<string, object>} */
export const BUILT_IN = new Map(Object.entries({ fs, os, path, process, readline, "readline/promises": readline }));
