// Drives the page in Chromium. tests/command/pictures.rs runs this, and sets LADDERS to the command.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import process from "node:process";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "ladders-page-"));
const executablePath =
  process.env.CHROMIUM ?? process.env.PATH.split(delimiter).map((bin) => join(bin, "chromium")).find(existsSync);
const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Draws a board and hands its page to `check`. Any console error or request fails the test. */
async function visit({ args = [], input, ...options }, check) {
  const file = join(folder, "page.html");
  rmSync(file, { force: true });
  spawnSync(process.env.LADDERS, ["draw", ...args, "-o", file], { input });
  const page = await browser.newPage(options);
  const [url, trouble] = [pathToFileURL(file).href, []];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url() === url || trouble.push(request.url()));
  await page.goto(url);
  await check(page);
  await page.close();
  assert.deepEqual(trouble, []);
}

const queue = (page) => page.locator("#queue span").allTextContents();

test("stepping to the end shows the rolls, and stepping back undoes each step", () =>
  visit({ args: ["example"] }, async (page) => {
    const seen = [];
    while (!(await page.isDisabled("#next"))) {
      seen.push(await page.innerText("main"));
      await page.click("#next");
    }
    assert.equal(await page.innerText("#result"), "3 rolls: 1 6 5");
    assert.equal(await page.locator("rect.on-way").count(), 4);
    while (seen.length) {
      await page.keyboard.press("ArrowLeft");
      assert.equal(await page.innerText("main"), seen.pop());
    }
    assert.deepEqual(await queue(page), ["1"]);
    assert.equal(await page.locator(".disc:visible").count(), 1);
  }));

test("a layer is taken in one step", () =>
  visit({ args: ["example"] }, async (page) => {
    await page.click("#by-layer");
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await queue(page), ["7", "6", "5", "4", "3", "14"]);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await queue(page), ["13", "12", "11", "10", "9", "8", "20", "19", "17", "16", "15"]);
    await page.click("#back");
    assert.equal((await queue(page)).length, 6);
  }));

test("play advances until it is paused", () =>
  visit({ args: ["example"] }, async (page) => {
    await page.clock.install();
    await page.click("#play");
    await page.clock.runFor(2000);
    await page.click("#play");
    const paused = await page.innerText("#story");
    assert.match(paused, /^Take /);
    await page.clock.runFor(5000);
    assert.equal(await page.innerText("#story"), paused);
  }));

test("a board that cannot be finished says so", () =>
  visit({ args: ["--squares", "12", "--dice", "d2", "--snake", "5:1,6:2"] }, async (page) => {
    await page.keyboard.press("End");
    assert.match(await page.innerText("#result"), /^cannot be finished: .* 4 of 12/);
    assert.equal(await page.innerText("#queue"), "empty");
  }));

test("a name is only ever text", () => {
  const name = '</script><b>&"x {data}';
  return visit({ input: JSON.stringify({ name, squares: 1 }) }, async (page) => {
    assert.equal(await page.innerText("h1"), name);
    assert.equal(await page.title(), name);
    assert.equal(await page.locator("b").count(), 0);
    assert.match(await page.innerText("#result"), /^0 rolls/);
  });
});

test("on a phone nothing spills sideways, and the theme follows the system until it is switched", () =>
  visit({ args: ["classic"], viewport: { width: 375, height: 700 }, colorScheme: "dark" }, async (page) => {
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 375);
    const paper = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
    assert.equal(await paper(), "rgb(21, 24, 31)");
    await page.click("#theme");
    assert.equal(await paper(), "rgb(255, 255, 255)");
  }));
