// The view “Your code”, as a pupil uses it.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { BACKWARDS, answer, check, drop, dropProgram, folderOf, hasCode, inCodeView, learner, paste, pressCheck, right, saved, setOptions, starter, typeCode } from "./programs.js";
import { PLAYGROUND, becomes, click, hasJumps, isAccessible, isInView, ladders, openChromium, press, says, stall } from "./visit.js";

const browser = await openChromium();
after(() => browser.close());
const open = (options, check) => inCodeView(browser, options, check);
const namedLine = (page) => page.$eval("#code .named", (line) => line.textContent.trim());

async function run(page) {
  await click(page, "#run");
  await page.waitForSelector("#output h2");
  return page.innerText("#output");
}

/** Another tab of the same browser. */
async function anotherTab(context) {
  const page = await context.newPage();
  await page.goto(PLAYGROUND);
  await page.waitForSelector("#square-1");
  await click(page, "#to-code");
  await page.waitForSelector("#code .cm-content");
  return page;
}

test("the starter follows the language and the judge, and never takes the place of what was typed", () =>
  open({}, async (page) => {
    await hasCode(page, starter("py"));
    assert.equal(await page.locator("iframe").count(), 0);
    await page.selectOption("#language", "js");
    await hasCode(page, starter("js"));
    await page.selectOption("[name=judge]", "boj");
    await hasCode(page, "");
    await click(page, "#check");
    await says(page, "#why", /box is empty/);
    await typeCode(page, "mine");
    await page.selectOption("[name=judge]", "exercise");
    await page.selectOption("#language", "py");
    await hasCode(page, "mine");
    await drop(page, { "solution.txt": right("py") });
    await says(page, "#why", /does not end in/);
    await drop(page, { "Main.java": "class Main {}" });
    await says(page, "#why", /is in Java.*`ladders` command/);
    await drop(page, { "main.ts": "let a: number;" });
    await says(page, "#why", /is in TypeScript.*`ladders` command/);
    await hasCode(page, "mine");
  }));

test("the box colours and indents its lines, offers the other language, and can be left by keyboard", () =>
  open({}, async (page) => {
    await typeCode(page, "if a:");
    await press(page, "Enter b Enter c");
    await hasCode(page, "if a:\n    b\n    c");
    await says(page, "#code .tok-keyword", "if");
    await press(page, "Shift+Tab");
    await hasCode(page, "if a:\n    b\nc");
    await press(page, "Escape Tab");
    assert.equal(await page.evaluate("document.activeElement.id"), "keep");
    await typeCode(page, right("js"));
    await click(page, "#other-language");
    assert.deepEqual([await page.inputValue("#language"), await page.isHidden("#other-language")], ["js", true]);
    await hasCode(page, right("js"));
  }));

test("unsaved code is not replaced unasked, and Ctrl+Z brings back each program whole", () =>
  open({}, async (page) => {
    await typeCode(page, "mine");
    const asked = answer(page, false);
    await paste(page, "stray");
    await becomes(() => asked.length, 1);
    await hasCode(page, "mine");
    answer(page, true);
    await paste(page, "one");
    await hasCode(page, "one");
    await dropProgram(page, { "main.js": "require('./two')", "two.js": "two" });
    await page.selectOption("#file-name", "two.js");
    await hasCode(page, "two");
    await click(page, "#code");
    for (const before of ["require('./two')", "one", "mine"]) {
      await press(page, "Control+z");
      await hasCode(page, before);
    }
    assert.deepEqual([await page.inputValue("#language"), await page.innerText("#file-name")], ["py", "solution.py"]);
  }));

test("Run shows what a program prints: on a board, before a traceback, and before it is stopped", () =>
  open({}, async (page) => {
    await typeCode(page, right("py"));
    assert.match(await run(page), /printed nothing.*returned \[1, 5, 6\]/s);
    await typeCode(page, "def shortest_rolls(squares, ladders, snakes):\n    print('size', squares)\n    print('  next')\n    return ladders[0]");
    assert.match(await run(page), /size 25\n {2}next\s+Traceback.*line 4.*KeyError/s);
    assert.equal(await namedLine(page), "return ladders[0]");
    assert.match(await pressCheck(page), /It printed:\s+size 10\n {2}next/);
    assert.match(await run(page), /size 10/);
    assert.equal(await page.inputValue("#run-on"), "failing");

    await page.selectOption("#run-on", "none");
    await says(page, "#output", /^Out of date/);
    await setOptions(page, { seconds: 0.5 });
    for (const endless of [{ "a.py": "print('so far')\nwhile True: pass" }, { "a.js": "console.log('so far'); for (;;);" }]) {
      await dropProgram(page, endless);
      assert.match(await run(page), /so far.*ran out of time/s);
    }
    await dropProgram(page, { "a.py": "x = 1\nprint(x" });
    assert.match(await run(page), /does not compile.*SyntaxError/s);
    assert.equal(await namedLine(page), "print(x");
  }));

test("Run gives a whole program the board in the order that it asks for", () =>
  open({}, async (page) => {
    const asking = "n = int(input('Size? '))\nup, down = [dict(map(int, input().split()) for _ in range(int(input()))) for _ in 'ab']\nprint('Go', play(n, up, down))";
    await typeCode(page, right("py").split("if __name__")[0].replace("shortest_rolls", "play") + asking);
    assert.match(await run(page), /Size\? Go \[1, 5, 6\]/);
  }));

test("a verdict says when its code has changed, also during the check", () =>
  open({}, async (page) => {
    await setOptions(page, { boards: 10 });
    assert.match(await check(page, { "a.js": right("js") }), /^Passed/);
    await paste(page, "wrong");
    await says(page, "#feedback", /^Out of date/);
    await press(page, "Control+z");
    await says(page, "#feedback", /^Passed/);
    await stall(page);
    await click(page, "#check");
    await typeCode(page, "changed meanwhile");
    await page.evaluate("resume()");
    await says(page, "#feedback", /^Out of date.*Passed/s);
  }));

test("code is the tab's own until it is saved or kept, and leaving asks first", async () => {
  const context = await browser.newContext();
  const first = await anotherTab(context);
  const asked = answer(first, true);
  await typeCode(first, "the first pupil's");
  const second = await anotherTab(context);
  await hasCode(second, starter("py"));
  await typeCode(second, "the second's");
  await first.reload();
  await hasCode(first, "the first pupil's");
  assert.deepEqual([asked, await first.evaluate("localStorage.length")], [["beforeunload"], 0]);

  assert.equal(String(await saved(first, "#save-code")), "the first pupil's");
  await first.reload();
  await hasCode(first, "the first pupil's");
  assert.equal(asked.length, 1);
  await click(second, "#keep");
  const third = await anotherTab(context);
  await hasCode(third, "the second's");
  await click(third, "#keep");
  await becomes(() => second.isChecked("#keep"), false);
  await typeCode(second, "more of the second's");
  await hasCode(await anotherTab(context), starter("py"));
  await context.close();
});

test("code that the released page left is offered once, and is neither shown nor deleted unasked", async () => {
  const context = await browser.newContext();
  const old = JSON.stringify([[["mine.js", "the latest"]], [["solution.py", "the one before"]], "boj", false]);
  await (await anotherTab(context)).evaluate((old) => localStorage.setItem("ladders-code", old), old);
  const first = await anotherTab(context);
  await hasCode(first, starter("py"));
  assert.ok(await first.isVisible("#open-old"));
  await typeCode(first, "new");

  const page = await anotherTab(context);
  assert.ok(await page.isHidden("#open-old"));
  await click(page, "#old-code summary");
  await click(page, "#open-old");
  await hasCode(page, "the latest");
  assert.deepEqual([await page.inputValue("[name=judge]"), await page.evaluate("localStorage['ladders-code']")], ["boj", old]);
  await press(page, "Control+z");
  await hasCode(page, "the one before");
  answer(page, true);
  await click(page, "#old-code summary");
  await click(page, "#delete-old");
  assert.equal(await page.evaluate("localStorage.length"), 0);
  await context.close();
});

test("a failing board opens in one press, Undo brings the other back, and the code stays out of the link", () =>
  open({}, async (page) => {
    await typeCode(page, BACKWARDS);
    assert.match(await pressCheck(page), /reverse order/);
    await isAccessible(page);
    await page.click("text=Open in Try it", { delay: 100 });
    await says(page, "#answer", "2 rolls: which?");
    await click(page, "#to-code");
    await page.click("text=Open in Search", { delay: 100 });
    await says(page, "#step", /^Step 0/);
    await becomes(() => page.evaluate(() => Object.keys(JSON.parse(atob(location.hash.slice(7)))).includes("squares")), true);
    assert.ok(page.url().length < PLAYGROUND.length + 400);
    await press(page, "Control+z");
    await hasJumps(page, "↑14 ↓4");
    await click(page, "#to-code");
    await page.selectOption("[name=judge]", "gfg");
    await says(page, "#feedback", /^Out of date/);
    await page.reload();
    await hasCode(page, BACKWARDS);
    assert.equal(await page.inputValue("[name=judge]"), "gfg");
  }));

test("Search steps through a pupil's own order, and so does the feedback that the command writes", async () => {
  const stack = learner("solve/stack-for-queue.py", "judges/leetcode.py");
  const showsTheDifference = async (within) => {
    await becomes(() => within.locator("#story").innerText(), /^The first difference. It takes 13 \(2 rolls\) without having taken 2/);
    assert.deepEqual(await within.locator("#orders .differs").allTextContents(), ["13", "2"]);
    await within.locator("#back").click();
    assert.match(await within.locator("#story").innerText(), /takes 7 \(1 roll\), as a breadth-first search may/);
    assert.equal(await within.locator("rect.current").getAttribute("id"), "square-7");
    await within.locator("#to-textbook").click();
    assert.match(await within.locator("#story").innerText(), /^The queue begins/);
  };
  await open({}, async (page) => {
    await setOptions(page, { judge: "leetcode" });
    assert.match(await check(page, { "mine.py": stack }), /notes do no harm.*pos at line 4:\s+pos, moves = todo.pop/s);
    await page.click("text=Open in Search");
    await page.waitForSelector("#orders .differs");
    await isAccessible(page);
    await showsTheDifference(page);
  });
  const folder = folderOf({ "ada.py": stack });
  ladders(["mark", "leetcode", folder, "--unconfined", "--seed", "1", "--feedback", `${folder}-feedback`]);
  const page = await browser.newPage();
  await page.goto(pathToFileURL(`${folder}-feedback/${readdirSync(`${folder}-feedback`)[0]}`).href);
  await page.click("summary");
  await showsTheDifference(page.frameLocator("iframe"));
});

test("what a program prints stays text, and on a phone the feedback has room beside Check", () =>
  open({ viewport: { width: 390, height: 664 }, colorScheme: "dark" }, async (page) => {
    assert.match(await check(page, { "<i>.js": "function shortestRolls(a, b, c) { throw new Error('<i>x</i>'); }" }), /<i>x<\/i>/);
    assert.equal(await page.locator("main i").count(), 0);
    for (const part of ["#code", "#to-file", "#check", "#feedback strong", "#feedback button"]) assert.ok(await isInView(page, part), part);
    assert.ok((await page.$eval("#view", ({ clientHeight }) => clientHeight)) > 440);
    await page.$eval("#view", (view) => (view.scrollTop = view.scrollHeight));
    assert.ok(await isInView(page, "#check"));
    await isAccessible(page);
    await click(page, "#code");
    assert.ok((await page.$eval("#code", ({ clientHeight }) => clientHeight)) > 220);
  }));

test("a page without Python checks JavaScript, and says how to get Python", () => {
  const file = `${folderOf({ empty: "" })}.html`;
  const whole = readFileSync(new URL(PLAYGROUND));
  assert.ok(whole.length < 11_500_000);
  writeFileSync(file, String(whole).replace(/^<script data-python.*/gm, ""));
  return open({ url: pathToFileURL(file).href }, async (page) => {
    await hasCode(page, starter("js"));
    assert.match(await check(page, { "a.js": right("js") }), /^Passed/);
    assert.match(await check(page, { "a.py": right("py") }), /without Python.*--python/s);
  });
});
