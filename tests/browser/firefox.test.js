// A short tour of the playground in Firefox. Puppeteer drives it, since Playwright needs a build of its own.

import assert from "node:assert/strict";
import { test } from "node:test";

import puppeteer from "puppeteer-core";

import { PLAYGROUND, drag, onPath, press } from "./visit.js";

test("in Firefox a board is edited, searched, tried and given its odds", async (context) => {
  const executablePath = process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const trouble = [];
  page.on("console", (message) => trouble.push(message.text())).on("pageerror", (error) => trouble.push(error.message));
  const says = (id, words) => page.waitForSelector(`#${id} ::-p-text("${words}"), #${id}::-p-text("${words}")`);

  await page.goto(PLAYGROUND);
  await says("answer", "3 rolls: 1 6 5");
  await drag(page, 7, 24);
  await says("answer", "2 rolls: 6 1");
  await page.click("#to-search");
  await press(page, "End");
  await says("story", "The search stopped on finding 25");
  await page.click("#to-try");
  await press(page, "6 1");
  await says("verdict", "no game is shorter");
  await page.click("#to-odds");
  await says("figures", "2 rolls, with a chance");
  assert.deepEqual(trouble, []);
});
