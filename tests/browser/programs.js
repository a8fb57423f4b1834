// Learners' programs, and the ways to hand them to the playground and to the command.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

import { PLAYGROUND, becomes, ladders, visit } from "./visit.js";

export const learner = (...halves) => halves.map((half) => readFileSync(`tests/learners/${half}`, "utf8")).join("\n");
export const starter = (extension) => readFileSync(`crates/languages/src/${{ py: "python", js: "javascript" }[extension]}/solution.${extension}`, "utf8");
/** The starter with a right search in it. */
export const right = (extension) => starter(extension).replace(/.*Your search goes here.*\n.*\n/, learner(`fill/solution.${extension}.txt`));
export const BACKWARDS = right("py").replace("ways[here] + [roll]", "[roll] + ways[here]");

const scratch = mkdtempSync(join(tmpdir(), "ladders-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Writes files, by their paths, in a new folder called `class`. */
export function folderOf(files) {
  const folder = join(mkdtempSync(join(scratch, "in-")), "class");
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export const inCodeView = (browser, options, check) =>
  visit(browser, { url: PLAYGROUND, ...options }, async (page) => {
    await page.click("#to-code");
    await becomes(() => page.$eval("#file-name", ({ length }) => length > 0), true);
    // Puppeteer's pages share their storage.
    await check(page).finally(() => page.evaluate(() => localStorage.clear()));
  });

/** Sets fields of Options, by their names. */
export const setOptions = (page, options) =>
  page.evaluate((options) => Object.entries(options).forEach(([name, value]) => (document.forms.options[name].value = value)), options);

/** Drops files, by their names, on the page. */
export const drop = (page, files) =>
  page.evaluate((files) => {
    const event = Object.assign(new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer: new DataTransfer() });
    for (const [name, bytes] of files) event.dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(event);
  }, Object.entries(files).map(([name, text]) => [name, [...Buffer.from(text)]]));

export async function dropProgram(page, files) {
  await drop(page, files);
  await becomes(() => page.$eval("#code", ({ value }) => value), Object.values(files)[0]);
}

/** Presses Check, and gives the feedback's text. */
export async function pressCheck(page) {
  await page.click("#check");
  await becomes(() => page.$eval("#feedback", ({ childElementCount }) => childElementCount), 1, 120);
  return page.$eval("#feedback", ({ innerText }) => innerText);
}

export const check = (page, files) => dropProgram(page, files).then(() => pressCheck(page));

/** The rows of a class, once all are marked. */
export async function rowsOf(page, count) {
  const rows = () => page.$$eval("#rows summary", (all) => all.map((it) => it.textContent.replace(/(not-run).*/s, "$1")));
  await becomes(async () => (await rows()).length === count && page.$eval("#save-rows", (it) => it.ariaDisabled), "false", 30 + 10 * count);
  return rows();
}

/** The rows that the command gives for the same files. */
export function rowsOfCommand(judge, files, ...flags) {
  const folder = folderOf(files);
  const lines = ladders(["mark", judge, folder, "--json", "--unconfined", "--grades", `${folder}.csv`, ...flags]).trim().split("\n");
  return lines.map(JSON.parse).map(({ source, verdict, mistake, score }) => {
    return `${source.slice(folder.length + 1)}: ${[verdict ?? "passed", mistake, score !== null && `score ${score}`].filter(Boolean).join(", ")}`;
  });
}
