// The playground judges a program as the command does.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";

import { BACKWARDS, check, drop, inCodeView, learner, right, rowsOf, rowsOfCommand, setOptions } from "./programs.js";
import { openChromium, openFirefox } from "./visit.js";

const [chromium, firefox] = [await openChromium(), await openFirefox()];
after(() => Promise.all([chromium.close(), firefox.close()]));

/** Gives the rows. `compared` is the part of a row that must agree. */
async function agree(browser, judge, files, boards, compared = (row) => row) {
  const wanted = rowsOfCommand(judge, files, "--boards", boards, "--timeout", "1", "--seed", "1");
  await inCodeView(browser, {}, async (page) => {
    await setOptions(page, { judge, boards, seconds: 1, seed: 1 });
    await drop(page, files);
    assert.deepEqual((await rowsOf(page, wanted.length)).map(compared), wanted.map(compared));
  });
  return wanted;
}

const JUDGES = ["boj", "hackerrank", "leetcode", "gfg"];
const SEARCHES = readdirSync("tests/learners/solve").filter((name) => name.endsWith(".py") && name !== "right.py");

// The command's own tests try every wrong search, so here each judge has one. LADDERS_ALL=1 gives it all.
for (const [turn, judge] of JUDGES.entries()) {
  test(`the project's programs for ${judge} get the command's verdicts, mistakes and scores`, async () => {
    const searches = ["right.py", ...SEARCHES.filter((_, index) => process.env.LADDERS_ALL || index === turn)];
    const files = Object.fromEntries(searches.map((name) => [name, learner(`solve/${name}`, `judges/${judge}.py`)]));
    const frames = { boj: ["boj.js"], hackerrank: ["functions.js", "functions.py"], leetcode: ["functions.js", "row-numbering.py"], gfg: ["gfg.js", "functions.js", "functions.py"] };
    for (const frame of frames[judge]) files[frame.replace(".", "-in.").replace(/^/, frame.slice(-2))] = learner(`solve/right.${frame.slice(-2)}`, `judges/${frame}`);
    assert.ok((await agree(chromium, judge, files, process.env.LADDERS_ALL ? "100" : "30")).includes("right.py: passed, score 1, breadth-first"));
  });
}

const notebook = (...cells) =>
  JSON.stringify({ cells: cells.map((source) => ({ cell_type: "code", source, outputs: [], metadata: {} })), metadata: {}, nbformat: 4, nbformat_minor: 4 });

for (const [name, browser] of Object.entries({ Chromium: chromium, Firefox: firefox })) {
  test(`${name}: the exercise gets the command's verdicts, in each form that it may take`, async () => {
    const rows = await agree(browser, "exercise", {
      "a.py": right("py"),
      "b.js": right("js"),
      "c.py": BACKWARDS,
      "d.js": right("js").replace("roll <= 6", "roll < 6"),
      "e.ipynb": notebook("%matplotlib inline", right("py")),
      "f.py": `${right("py").split("if __name__")[0].replace(/shortest_rolls/, "play")}squares = 30\nladders = {3: 22, 8: 12}\nsnakes = {26: 5}\nprint(play(squares, ladders, snakes))`,
      "g.py": "print 'hello'",
    }, "20");
    assert.deepEqual(rows.map((row) => row.split(/[:,] /)[1]), ["passed", "passed", "wrong-rolls", "wrong-answer", "passed", "passed", "not-run"]);
  });

  test(`${name}: an error is told in the learner's own lines`, () =>
    inCodeView(browser, {}, async (page) => {
      for (const [files, wanted] of [
        [{ "mine.py": "x = 1\ndef shortest_rolls(a, b, c)\n" }, /does not compile.*"mine.py", line 2.*SyntaxError/s],
        [{ "mine.py": "def shortest_rolls(a, b, c):\n    return b[0]" }, /crashed.*"mine.py", line 2, in shortest_rolls.*KeyError: 0/s],
        [{ "mine.py": "import numpy\ndef shortest_rolls(a, b, c): pass" }, /imports numpy.*the browser's Python does not have/],
        [{ "mine.js": "\nfunction shortestRolls(a, b, c) { let 1; }" }, /does not compile.*mine.js:2\nfunction.*SyntaxError/s],
        [{ "mine.js": "function shortestRolls(a, b, c) {\n  return a.b.c;\n}" }, /crashed.*TypeError.*at .*shortestRolls .?mine.js:2/s],
        [{ "mine.js": "require('net'); require('fs').readFileSync(0)" }, /No verdict.*Cannot find module 'net'/s],
        [{ "mine.js": "require('fs').readFileSync(0); require('fs').statSync(0)" }, /No verdict.*'fs.statSync'/s],
      ]) {
        const feedback = await check(page, files);
        assert.match(feedback, wanted);
        assert.doesNotMatch(feedback, /ladders_entry|\/run\/|data:|driver/);
      }
    }));
}

test("a judge's program may read and write in any of the usual ways", async () => {
  const answer = 'const answer = (text) => solve(new Map(String(text).trim().split("\\n").slice(1).map((it) => it.split(" ").map(Number))), 100);';
  const js = (text) => `${text}\n${learner("solve/right.js")}`.replace("ANSWER", answer);
  const py = (text) => `${learner("solve/right.py")}\nimport os, sys\ndef answer(text):\n    ends = list(map(int, text.split()))[2:]\n    return solve(dict(zip(ends[::2], ends[1::2])), 100)\n${text}`;
  const rows = await agree(chromium, "boj", {
    "a.js": js('ANSWER console.log("%d", answer(require("fs").readFileSync(process.platform === "linux" ? "/dev/stdin" : "in.txt").toString()));'),
    "b.js": js('ANSWER let all = ""; process.stdin.resume(); process.stdin.setEncoding("utf-8"); process.stdin.on("data", (it) => (all += it)).on("end", () => { const out = require("fs").createWriteStream(process.env.OUTPUT_PATH); out.write(answer(all) + "\\n"); out.end(); });'),
    "c.mjs": js('import * as readline from "node:readline"; ANSWER const lines = []; for await (const line of readline.createInterface({ input: process.stdin })) lines.push(line); process.stdout.write(`${answer(lines.join("\\n"))}`);'),
    "d.js": js('import { readFileSync } from "fs";\nANSWER setTimeout(() => console.log(answer(readFileSync(0, "utf8"))), 5);'),
    "e.js": js('ANSWER const chunks = []; process.stdin.on("data", (it) => chunks.push(it)); process.stdin.on("end", () => console.log(answer(Buffer.concat(chunks))));'),
    "f.js": js('ANSWER const buffer = Buffer.alloc(9999); const count = require("fs").readSync(0, buffer, 0, 9999); if (require.main === module) console.log(answer(buffer.toString("utf8", 0, count)));'),
    "f2.js": js('ANSWER const file = process.platform === "linux" ? "/dev/stdin" : require("path").join(__dirname, "in"); console.log(answer(require("fs").readFileSync(file, "utf8").split(require("os").EOL).join("\\n")));'),
    "f3.py": py("from functools import cache\n@cache\ndef deep(n): return n and deep(n - 1)\nsys.setrecursionlimit(9999)\nprint(deep(2000) + answer(sys.stdin.read()))"),
    "g.py": py("print(answer(open(0).read()))"),
    "h.py": py("os.write(1, b'%d' % answer(os.read(0, os.fstat(0).st_size)))"),
    "i.py": py("import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(answer(sys.stdin.buffer.read()))).start()"),
    "j.py": py("out = open(os.environ['OUTPUT_PATH'], 'w')\nout.write(str(answer(open('/dev/stdin').read())))\nexit(0)"),
    // Nothing is left of the run before.
    "k.py": py("assert not hasattr(sys, 'mine') and not os.listdir()\nsys.mine = open('mine', 'w')\nprint(answer(sys.stdin.read()))"),
    "y.js": js('ANSWER console.log(answer(require("fs").readFileSync(0))); Promise.reject(new Error("late"));'),
    "z.py": py("print(answer(sys.stdin.read()))\nsys.exit(3)"),
    // The page's own `cache` is in Python, so a deep one fills the record of the search, which is then not seen.
  }, "5", (row) => row.replace(/^(f3.*), breadth-first$/, "$1"));
  assert.deepEqual(rows.filter((row) => !row.includes("passed")).map((row) => row.split(",")[0]), ["y.js: crash", "z.py: crash"]);
});

test("a program may have several files", () =>
  inCodeView(chromium, {}, async (page) => {
    await setOptions(page, { boards: 10 });
    const reading = 'const [n, up, , ...ends] = text.trim().split(/\\s+/).map(Number); const jumps = new Map(ends.flatMap((it, at) => (at % 2 ? [] : [[it, ends[at + 1]]]))); const rolls = play(n, jumps, new Map()); console.log(rolls ?? -1);';
    const search = right("js").replace(/console.log.*/, "").replace("shortestRolls", "play");
    for (const files of [
      { "main.py": right("py").replace("annotations", "$&\nfrom jumps import after").replace(/there = .*/, "there = after(here + roll, ladders, snakes)"), "jumps.py": "def after(at, up, down):\n    return up.get(at, down.get(at, at))" },
      { "main.js": `const { play } = require("./search"); const text = require("fs").readFileSync(0, "utf8"); ${reading}`, "search.js": `${search} module.exports = { play };` },
      { "main.js": `import { play } from './search.js';\nimport fs from 'fs';\nconst text = fs.readFileSync(0, "utf8"); ${reading}`, "search.js": `${search} export { play };` },
    ]) {
      assert.match(await check(page, files), /^Passed/);
      assert.deepEqual(await page.locator("#file-name option").allTextContents(), Object.keys(files));
    }
  }));
