// Runs a script in a new context for each request; run/warm.rs has the protocol.
// It takes the driver, if a function is to be called, and then the script.
const { Console } = require("node:console");
const fs = require("node:fs");
const { stripTypeScriptTypes } = require("node:module");
const { Writable } = require("node:stream");
const vm = require("node:vm");

const [READY, FAILED, EXIT] = ["\x06", "\x15", Symbol("exit")];
const [requests, replies] = [fs.openSync("/dev/stdin", "r"), fs.openSync("/dev/stdout", "w")];
const entry = process.argv[process.argv.length - 1];
const own = fs.readFileSync(entry, "utf8");
const driver = process.argv.length > 3 ? fs.readFileSync(process.argv[2], "utf8") : null;
let [failed, exited] = [false, false];
let exitCode = () => 0;

/** @param {number} fd */
function writer(fd) {
  return new Writable({
    write(chunk, _, done) {
      if (!exited) fs.writeSync(fd, chunk);
      done();
    },
  });
}

function run() {
  [failed, exited] = [false, false];
  // A file that is opened takes the lowest number that is free.
  ["stdin", "stdout", "stderr"].forEach((name, fd) => {
    fs.closeSync(fd);
    fs.openSync(`../${name}`, fd === 0 ? "r" : "w");
  });
  const [stdout, stderr] = [writer(1), writer(2)];
  const stdin = fs.createReadStream("", { fd: 0, autoClose: false });
  const exit = (code = exitCode()) => {
    [failed, exited] = [code !== 0, true];
    throw EXIT;
  };
  const { env, platform, nextTick } = process;
  const its = { argv: process.argv.slice(0, 2), env, platform, nextTick, stdin, stdout, stderr, exit, exitCode: 0 };
  exitCode = () => its.exitCode;
  const module = { exports: {} };
  const load = (/** @type {string} */ name) => (/^(node:)?process$/.test(name) ? its : require(name));
  const globals = { Buffer, setTimeout, setImmediate, console: new Console(stdout, stderr), process: its };
  const parsingContext = vm.createContext(globals);
  const source = fs.existsSync("../copy") ? fs.readFileSync("../copy", "utf8") : own;
  const evaluate = (/** @type {string} */ code) => {
    const script = vm.compileFunction(code, ["require", "module", "exports"], { parsingContext });
    script(Object.assign(load, { main: module }), module, module.exports);
  };
  /** What the script passes to `laddersDriver`. @type {unknown[]} */
  let call = [];
  if (driver) {
    evaluate(driver);
    parsingContext.laddersDriver = (/** @type {unknown[]} */ ...passed) => (call = passed);
  }
  evaluate(entry.endsWith(".ts") ? stripTypeScriptTypes(source) : source);
  if (driver) exit(parsingContext.laddersAnswer(...call));
}

process.on("uncaughtException", (/** @type {unknown} */ thrown) => (failed ||= thrown !== EXIT));
// Node.js has nothing left to do when the script has ended, with all its callbacks.
process.on("beforeExit", () => {
  fs.writeSync(replies, failed || (!exited && exitCode() !== 0) ? FAILED : READY);
  if (fs.readSync(requests, Buffer.alloc(1)) > 0) setImmediate(run);
});
