// Boards going into the playground and out of it: text, files, links and paper.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";

import { PLAYGROUND, becomes, click, drag, hasJumps, ladders, linkTo, openChromium, says, visit } from "./visit.js";

const browser = await openChromium();
after(() => browser.close());
const open = (options, check) => visit(browser, { url: PLAYGROUND, ...options }, check);

const drop = (page, ...files) =>
  page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const bytes of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], "board"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files.map((bytes) => [...bytes]));

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
}

test("a paste shows its fault in place, and the mend is a button", () =>
  open({ permissions: ["clipboard-write"] }, async (page) => {
    await paste(page, "squares: 30\nladders: 3-22, 8-36");
    await says(page, "#diagnostics mark", "8-36");
    assert.equal(await page.innerText("#answer"), "3 rolls: 1 6 5");
    await page.click("text=Line 2, column 16");
    assert.equal(await page.$eval("#source", (it) => it.value.slice(it.selectionStart, it.selectionEnd)), "8-36");
    await page.click("text=Use 36 squares");
    await says(page, "#answer", "2 rolls: 6 1");

    await page.fill("#source", "");
    await paste(page, "int N = 30; int moves[N]; moves[2] = 28; moves[25] = 3;");
    await page.click("text=Its first square is 0");
    await says(page, "#answer", "2 rolls: 2 1");
  }));

test("a file may be dropped or chosen, be in UTF-16, and hold several boards", () =>
  open({}, async (page) => {
    await drop(page, Buffer.from("\ufeffsquares: 40\r\nladders: 2-39", "utf16le"));
    await says(page, "#answer", "2 rolls: 1 1");
    assert.equal(await page.inputValue("#source"), "squares: 40\nladders: 2-39");
    const buffer = Buffer.from("2\n1\n3 99\n1\n50 4\n1\n4 98\n1\n50 4\n");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#choose")]);
    await chooser.setFiles({ name: "input.txt", mimeType: "text/plain", buffer });
    await says(page, "#answer", "2 rolls: 2 1");
    await says(page, "#of", "of 2");
    await page.fill("#which", "2");
    await page.keyboard.press("Enter");
    await says(page, "#answer", "2 rolls: 3 2");
    await drop(page, Buffer.from("squares: 20000\nladders: 2-9"));
    await says(page, "#why", /limit on squares is 10,000/);
  }));

test("what is saved is what the command writes, with the shortest game only if it is asked for", () =>
  open({}, async (page) => {
    await page.click("#to-file");
    assert.deepEqual(await saved(page, "#save-board"), ["board.toml", ladders(["convert", "example", "--to", "toml"])]);
    assert.doesNotMatch((await saved(page, "#save-svg"))[1], /rolls|class="way"/);
    await page.check("#with-route");
    assert.deepEqual(await saved(page, "#save-svg"), ["board.svg", readFileSync("docs/example.svg", "utf8")]);
    await page.evaluate("window.print = () => (window.wasPrinted = true), null");
    await page.click("#print");
    await becomes(() => page.evaluate("window.wasPrinted"), true);
  }));

test("the browser prints one sheet, with the rules and no answer, and turns it for a wide board", async () => {
  for (const [columns, isWide] of [[5, false], [15, true]]) {
    await open({ url: linkTo({ squares: 30, columns }), colorScheme: "dark" }, async (page) => {
      const input = await page.pdf({ format: "A4", preferCSSPageSize: true });
      const [text, info] = [["pdftotext", "-", "-"], ["pdfinfo", "-"]].map(([tool, ...args]) => String(execFileSync(tool, args, { input })));
      assert.match(text, /How to play/);
      assert.doesNotMatch(text, /5 rolls|Edit/);
      const [, pages, width, height] = info.match(/Pages: +(\d+).*Page size: +([\d.]+) x ([\d.]+)/s).map(Number);
      assert.deepEqual([pages, width > height], [1, isWide]);
    });
  }
});

test("a reload or a link brings the board back, from a file or from a host", async () => {
  const html = readFileSync(new URL(PLAYGROUND));
  const host = createServer((_, reply) => reply.setHeader("content-type", "text/html").end(html));
  await new Promise((resolve) => host.listen(0, "127.0.0.1", resolve));
  host.unref();
  for (const url of [PLAYGROUND, `http://127.0.0.1:${host.address().port}/`]) {
    await open({ url }, async (page) => {
      await drag(page, 7, 25);
      await says(page, "#answer", "1 roll: 6");
      await becomes(() => page.url(), /#board=/);
      await page.reload();
      await says(page, "#answer", "1 roll: 6");
      await page.context().setOffline(true);
      await page.evaluate((hash) => (location.hash = hash), new URL(linkTo({ squares: 9 })).hash);
      await says(page, "#answer", "2 rolls: 6 2");
      await page.click("#to-odds");
      await page.waitForSelector("#plot svg");
    });
  }
});

test("a link that gives no board says why, and is left as it was", async () => {
  for (const [url, why] of [
    [linkTo({ squares: 30 }).slice(0, -4), /cut short/],
    [`${PLAYGROUND}#<img/src=x>`, /broken/],
    [linkTo({ squares: 10_001 }), /limit on squares is 10,000/],
    [linkTo({ squares: 9, ladders: [[2, 10]] }), /off the board/],
    [linkTo({ format: 99, squares: 9 }), /format 99/],
    [linkTo({ "<b>key": 1 }), /<b>key/],
  ]) {
    await open({ url }, async (page) => {
      await says(page, "#why", why);
      assert.deepEqual([await page.innerText("#answer"), page.url()], ["3 rolls: 1 6 5", new URL(url).href]);
    });
  }
});

test("names, labels and pasted text stay text in every view", () => {
  const name = '</script></title><img src=x onerror="alert(1)">&amp; é';
  return open({ url: linkTo({ name, squares: 9, labels: { 5: "<img/src=x>" } }) }, async (page) => {
    assert.deepEqual([await page.innerText("h1"), await page.title()], [name, name]);
    assert.equal(await page.textContent(".words"), "\n<img/src=x>\n");
    await page.click("#to-odds");
    assert.equal(await page.textContent("#plot title"), name);
    await drop(page, Buffer.from("squares: 9\nladders: 2-99 <img src=x>"));
    await says(page, "#diagnostics", /<img src=x>/);
    assert.equal((await saved(page, "#save-board"))[0], "script-title-img-src-x-onerror-alert-1-a.toml");
    assert.equal(await page.locator("img").count(), 0);
  });
});

test("what was said of a file goes when the board changes, and a pasted address is followed", () =>
  open({}, async (page) => {
    await drop(page, Buffer.from("squares: 30\nladders: 1-20"));
    await says(page, "#diagnostics", /Start on 0/);
    await drag(page, 3, 30);
    await says(page, "#diagnostics", "");
    await drop(page, Buffer.from(linkTo({ squares: 9 })));
    await says(page, "#answer", "2 rolls: 6 2");
  }));

test("a link is found in a sentence, and one that is cut short leaves the address to the board in hand", () =>
  open({ url: `${linkTo({ squares: 12 })}.`, permissions: ["clipboard-write"] }, async (page) => {
    await says(page, "#answer", "2 rolls: 6 5");
    await paste(page, `Try mine, it has 9 squares (${linkTo({ squares: 9 })}). Can you do it in 2?`);
    await says(page, "#answer", "2 rolls: 6 2");
    const cut = linkTo({ squares: 30 }).slice(0, -4);
    for (const give of [paste, (page, url) => page.goto(url)]) {
      await give(page, cut);
      await says(page, "#why", /cut short/);
      await becomes(() => atob(new URL(page.url()).hash.slice(7)), /"squares":9\b.*}$/);
      await page.reload();
      await says(page, "#answer", "2 rolls: 6 2");
    }
  }));

test("a paste ends a pick, takes the place of the paste before, and is gone once the board is edited", () =>
  open({ permissions: ["clipboard-write"] }, async (page) => {
    await click(page, 7);
    await paste(page, "squares: 30\nladders: 3-22");
    await hasJumps(page, "↑22");
    await says(page, "#choices", "");
    await page.click("#source");
    await paste(page, "squares: 40\nladders: 5-39");
    await hasJumps(page, "↑39");
    await page.keyboard.type("\nsnakes: ");
    await paste(page, "20-2");
    await hasJumps(page, "↑39 ↓2");
    await drag(page, 7, 24);
    await becomes(() => page.inputValue("#source"), "");
  }));

test("a slip is mended in a file's own words, under the setting that was chosen for it", () =>
  open({}, async (page) => {
    await drop(page, Buffer.from('name = "Échelles de Noël"\nsquares = 9\nladders = [[2, 88]]', "latin1"));
    await says(page, "#diagnostics", /88/);
    await page.fill("#source", (await page.inputValue("#source")).replace("88", "8"));
    await page.click("#read");
    await says(page, "h1", "Échelles de Noël");

    await drop(page, Buffer.from("int N = 30; int moves[N]; moves[2] = 28; moves[25] = 3;"));
    await page.click("text=Its first square is 0");
    await hasJumps(page, "↑29 ↓4");
    await page.focus("#source");
    await page.keyboard.press("End");
    await page.keyboard.type(" moves[9] = 19;");
    await page.click("#read");
    await hasJumps(page, "↑29 ↑20 ↓4");
    await page.click("#taken button");
    await says(page, "#diagnostics", /Its first square is 0/);
  }));

test("a file that is not shown, or not read, is said to be so", () =>
  open({}, async (page) => {
    for (const [bytes, said] of [[[0x89, 0x50, 0x4e, 0x47, 0, 0], /PNG/], [Buffer.from(`squares = 9${" ".repeat(200_000)}`), ""]]) {
      await drop(page, bytes);
      await says(page, "#diagnostics", said);
      await becomes(() => page.isVisible("#unshown"), true);
      assert.equal(await page.inputValue("#source"), "");
    }
    await drop(page, Buffer.from("squares = 7"), Buffer.from("squares = 8"));
    await says(page, "#why", /only board was read, of 2 files/i);
    await says(page, "#answer", "1 roll: 6");
  }));
