// The page that `ladders draw` writes, whose search view is also the playground's.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { isAccessible, isInView, ladders, openChromium, press, visit } from "./visit.js";

const folder = mkdtempSync(join(tmpdir(), "ladders-page-"));
const browser = await openChromium();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function drawn({ args = "", input, ...options }, check) {
  const file = join(folder, "page.html");
  rmSync(file, { force: true });
  ladders(["draw", "-o", file, ...args.split(" ").filter(Boolean)], input);
  return visit(browser, { url: pathToFileURL(file).href, ...options }, check);
}

const queue = (page) => page.innerText("#queue");
const tried = (page) => page.locator("#tried li").allTextContents();
const line = (page) => page.getAttribute("#lines [aria-current]", "data-line");
const squares = (page, colour) => page.$$eval(`rect.${colour}`, (cells) => cells.map(({ id }) => Number(id.slice(7))));

test("the end gives the rolls and why they are the least, and stepping back undoes each step", () =>
  drawn({ args: "example" }, async (page) => {
    const seen = [];
    while (!(await page.isDisabled("#next"))) {
      seen.push(await page.innerText("main"));
      await page.click("#next");
    }
    assert.equal(await page.innerText("#result"), "3 rolls: 1 6 5");
    const proof = ladders(["solve", "example", "--explain"]).trim().split("\n").at(-1);
    assert.equal(await page.innerText("#story"), `The search stopped on finding 25. ${proof}`);
    assert.deepEqual(await squares(page, "on-way"), [1, 2, 14, 20, 25]);
    await page.locator("#queue").selectText();
    assert.equal(await page.evaluate("String(getSelection())"), "19 17 16 15 25");
    while (seen.length) {
      await press(page, "ArrowLeft");
      assert.equal(await page.innerText("main"), seen.pop());
    }
    assert.match(await page.innerText("#story"), /the large rolls go first/);
    assert.equal(await page.locator(".disc").count(), 1);
  }));

test("every roll is told, with the line of the search that it runs", () =>
  drawn({ args: "example" }, async (page) => {
    await page.locator("#slider").fill("7");
    assert.equal(await page.innerText("#step"), "Step 7 of 19");
    assert.equal((await tried(page))[2], "4 lands on 18, a snake to 4, already seen");
    assert.deepEqual([await line(page), await squares(page, "current")], ["take", [14]]);
    await page.selectOption("#size", "roll");
    assert.equal(await line(page), "new");
    await press(page, "ArrowLeft ArrowLeft ArrowLeft");
    assert.deepEqual([await line(page), (await tried(page)).length], ["seen", 3]);
    assert.equal(await queue(page), "13 12 11 10 9 8 20 19");
  }));

test("a layer is called whole only when it is", () =>
  drawn({ args: "example" }, async (page) => {
    await press(page, "ArrowRight ArrowRight ArrowRight");
    await page.selectOption("#size", "layer");
    assert.match(await page.innerText("#story"), /^Take all that is at distance 1: 7, 6, 5, 4, 3, 14\./);
    assert.equal(await queue(page), "13 12 11 10 9 8 20 19 17 16 15");
    await page.click("#next");
    assert.match(await page.innerText("#story"), /^Take only part .* 8, 20\. That leaves 19, 17, 16, 15 in the queue/);
    await page.click("#next");
    assert.match(await page.innerText("#story"), /^25 is the last square, so the search stops/);
  }));

test("the rules are shown, and a bounce and each link of a chain are told", () =>
  drawn({ args: "--squares 12 --dice 4,9 --overshoot bounce --chain --ladder 5:7 --snake 7:6" }, async (page) => {
    assert.match(await page.innerText("#rules"), /faces 4, 9.*take it too.*too many to finish, go to the last square/);
    await page.click("#next");
    assert.equal((await tried(page))[1], "4 lands on 5, a ladder to 7, a snake to 6, new, so it joins the queue");
    await page.click("#next");
    assert.equal((await tried(page))[1], "4 bounces off 12 and lands on 10, already seen");
  }));

test("a square that joins the queue twice says why, and a roll past the end is said to win", () =>
  drawn({ args: "--squares 15 --again 6 --third-again void --overshoot win" }, async (page) => {
    assert.match(await page.innerText("#story"), /third of three 6s in a row .* once for each count/);
    await press(page, "ArrowRight ArrowRight");
    assert.match(await page.innerText("#story"), /^Take 7 \(after one 6\)/);
    assert.equal((await tried(page))[0], "6 lands on 13, after two 6s, new, so it joins the queue");
    await press(page, "ArrowRight");
    assert.equal((await tried(page))[0], "6 lands on 12, after one 6, seen before, but not after as many 6s in a row, so it joins the queue");
    await press(page, "End ArrowLeft ArrowLeft ArrowLeft");
    assert.match(await page.innerText("#story"), /from which 5 goes past 15, which wins/);
  }));

test("the rolls of a large die that find nothing are counted, not listed", () =>
  drawn({ args: "--squares 200 --dice d100 --snake 199:1" }, async (page) => {
    await press(page, "ArrowRight");
    assert.equal((await tried(page)).length, 100);
    await page.selectOption("#size", "layer");
    await press(page, "End");
    assert.equal(await page.innerText("#result"), "2 rolls: 100 99");
  }).then(() =>
    drawn({ args: "--squares 500 --dice d100" }, async (page) => {
      await page.locator("#slider").fill("3");
      assert.deepEqual((await tried(page)).slice(12), ["88 other rolls: already seen"]);
    })));

test("Space presses the button that has the focus, and otherwise plays, at the chosen speed", () =>
  drawn({ args: "example" }, async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 1e6);
    await press(page, "Space");
    await page.clock.runFor(2500);
    assert.equal(await page.innerText("#step"), "Step 2 of 19");
    await page.click("#speed");
    await page.clock.runFor(2500);
    await page.focus("#next");
    await press(page, "Space");
    await page.clock.runFor(5000);
    assert.deepEqual([await page.innerText("#step"), await page.innerText("#speed")], ["Step 7 of 19", "Speed 2×"]);
    await press(page, "PageDown PageDown PageUp");
    assert.equal(await page.innerText("#step"), "Step 8 of 19");
  }));

test("a board that cannot be finished says so", () =>
  drawn({ args: "--squares 12 --dice d2 --snake 5:1,6:2" }, async (page) => {
    await press(page, "End");
    assert.match(await page.innerText("#result"), /^cannot be finished: .* 4 of 12/);
    assert.match(await page.innerText("#story"), /^The queue is empty, so the search stops\. No game exists/);
    assert.equal(await queue(page), "empty");
  }));

test("a name is only ever text", () => {
  const name = '</script><b>&"x {story}';
  return drawn({ input: JSON.stringify({ name, squares: 1 }) }, async (page) => {
    assert.deepEqual([await page.innerText("h1"), await page.title()], [name, name]);
    assert.equal(await page.locator("b").count(), 0);
    await press(page, "End");
    assert.match(await page.innerText("#result"), /^0 rolls/);
  });
});

for (const [squares, width, height] of [[400, 375, 667], [400, 320, 568], [900, 1280, 720]]) {
  test(`the present square of ${squares}, the queue and the buttons are in view at ${width} wide`, () =>
    drawn({ args: `--squares ${squares}`, viewport: { width, height } }, async (page) => {
      for (const step of [1, 15, squares - 20]) {
        await page.locator("#slider").fill(String(step));
        for (const part of ["rect.current", "#queue", "#last", width < 600 ? "#line" : "#lines"]) assert.ok(await isInView(page, part), `${part} at ${step}`);
      }
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width);
    }));
}

test("on a projector the text grows, and both themes can be read", () =>
  drawn({ args: "classic", viewport: { width: 1920, height: 1080 }, colorScheme: "dark" }, async (page) => {
    const body = (property) => page.evaluate(`getComputedStyle(document.body).${property}`);
    assert.ok(parseFloat(await body("fontSize")) > 22);
    await press(page, "ArrowRight ArrowRight");
    for (const paper of ["rgb(21, 24, 31)", "rgb(255, 255, 255)"]) {
      assert.equal(await body("backgroundColor"), paper);
      await page.locator("#colours").scrollIntoViewIfNeeded();
      await isAccessible(page);
      await page.click("#theme");
    }
  }));
