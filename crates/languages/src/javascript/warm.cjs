// Runs a script in a new context for each request; run/warm.rs has the protocol.
const { Console } = require("node:console");
const fs = require("node:fs");
const { Writable } = require("node:stream");
const vm = require("node:vm");

const [READY, FAILED, EXIT] = ["\x06", "\x15", Symbol("exit")];
const [requests, replies] = [fs.openSync("/dev/stdin", "r"), fs.openSync("/dev/stdout", "w")];
const own = fs.readFileSync(process.argv[2], "utf8");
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
  const script = vm.compileFunction(source, ["require", "module", "exports"], { parsingContext });
  script(Object.assign(load, { main: module }), module, module.exports);
}

process.on("uncaughtException", (/** @type {unknown} */ thrown) => (failed ||= thrown !== EXIT));
// Node.js has nothing left to do when the script has ended, with all its callbacks.
process.on("beforeExit", () => {
  fs.writeSync(replies, failed || (!exited && exitCode() !== 0) ? FAILED : READY);
  if (fs.readSync(requests, Buffer.alloc(1)) > 0) setImmediate(run);
});
