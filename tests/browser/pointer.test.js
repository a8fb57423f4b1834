// The playground does only what a gesture meant, in Chromium and in Firefox.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { PLAYGROUND, becomes, centre, click, drag, hasJumps, linkTo, openChromium, openFirefox, press, says, stall, typeIn, visit } from "./visit.js";

const valueOf = (page, name) => page.$eval(`[name=${name}]`, (field) => field.value);
const hasSquares = (page, count) => becomes(() => page.$$eval("#board .cells rect", (cells) => cells.length), count);
const isBusy = (page, wanted) => becomes(() => page.$eval("#busy", ({ hidden }) => !hidden), wanted);

/** Long enough for the board's answer to come while the button is down. */
const SLOW = { delay: 500 };

for (const [name, launch] of Object.entries({ Chromium: openChromium, Firefox: openFirefox })) {
  const browser = await launch();
  after(() => browser.close());
  const open = (url, check) => visit(browser, { url }, check);

  test(`${name}: a board is edited, searched, tried and given its odds`, () =>
    open(PLAYGROUND, async (page) => {
      await drag(page, 7, 24);
      await says(page, "#answer", "2 rolls: 6 1");
      await click(page, "#to-search");
      await press(page, "End");
      await says(page, "#story", /The search stopped on finding 25/);
      await click(page, "#to-try");
      await press(page, "6 1");
      await says(page, "#verdict", /no game is shorter/);
      await click(page, "#to-odds");
      await says(page, "#figures", /2 rolls, with a chance/);
    }));

  test(`${name}: a click on the board that makes a field apply only picks its square`, async () => {
    for (const [field, text, squares] of [["squares", "36", 36], ["columns", "3", 25]]) {
      await open(linkTo({ squares: 25 }), async (page) => {
        await typeIn(page, field, text);
        await click(page, 8, SLOW);
        await becomes(() => page.evaluate(() => atob(location.hash.slice(7))), new RegExp(`"${field}":${text}`));
        await hasSquares(page, squares);
        await says(page, "#hint", "Choose where the new jump from 8 ends.");
        await hasJumps(page, "");
      });
    }
  });

  test(`${name}: a click on a button that a field's change would move is not lost`, async () => {
    for (const [button, result] of [["#random", "#board .snake"], ["#to-odds", "#plot svg"]]) {
      await open(linkTo({ squares: 25 }), async (page) => {
        await typeIn(page, "squares", "400");
        await click(page, button, SLOW);
        await page.waitForSelector(result);
        await hasSquares(page, 400);
      });
    }
  });

  test(`${name}: the second half of a double click does not land on something else`, () =>
    open(linkTo({ squares: 25, ladders: [[3, 16]], snakes: [[20, 6]] }), async (page) => {
      await click(page, 3);
      await click(page, "#choices button", { count: 2 });
      await hasJumps(page, "↓6");
      await click(page, 9);
      await click(page, 22, { count: 2 });
      await hasJumps(page, "↑22 ↓6");
      await says(page, "#choices", "");
      await click(page, "#undo", { count: 2 });
      await hasJumps(page, "↑16 ↓6");
    }));

  test(`${name}: a wide board prints on one sheet`, () =>
    open(linkTo({ squares: 26, columns: 13 }), async (page) => {
      const text = String(execFileSync("pdftotext", ["-", "-"], { input: await page.pdf({ format: "A4" }) }));
      assert.match(text, /^[^\f]*square 26 wins[^\f]*\f$/);
    }));

  test(`${name}: Cancel ends all that was waiting, and the size does not come back`, () =>
    open(PLAYGROUND, async (page) => {
      await stall(page);
      await typeIn(page, "squares", "100");
      await click(page, "#random");
      await isBusy(page, true);
      await click(page, "#cancel");
      await becomes(() => valueOf(page, "squares"), "25");
      await typeIn(page, "dice", "d4");
      await press(page, "Enter");
      await says(page, "#answer", /^4 rolls/);
      await hasSquares(page, 25);
      await hasJumps(page, "↑14 ↓4");
    }));

  test(`${name}: an answer that comes while Cancel is held down is cancelled too`, () =>
    open(PLAYGROUND, async (page) => {
      await stall(page);
      await click(page, "#clear");
      await isBusy(page, true);
      await page.mouse.move(...(await centre(page, "#cancel")));
      await page.mouse.down();
      await page.evaluate("resume()");
      await setTimeout(SLOW.delay);
      await page.mouse.up();
      await isBusy(page, false);
      await drag(page, 7, 24);
      await hasJumps(page, "↑14 ↑24 ↓4");
    }));

  test(`${name}: after any mix of gestures, the board is what the completed ones asked for`, () =>
    open(linkTo({ squares: 30 }), async (page) => {
      let seed = 27;
      const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
      const wanted = { squares: 30, jumps: new Map() };
      const free = (...others) => {
        const used = [...wanted.jumps, others].flat();
        const squares = Array.from({ length: 27 }, (_, index) => index + 2).filter((square) => !used.includes(square));
        return squares[below(squares.length)];
      };
      const isAsWanted = async () => {
        await hasSquares(page, wanted.squares);
        await hasJumps(page, [...wanted.jumps].sort(([a], [b]) => a - b).map(([from, to]) => `${from < to ? "↑" : "↓"}${to}`).join(" "));
      };
      const typeASize = () => typeIn(page, "squares", String((wanted.squares = 30 + below(60))));
      const gestures = {
        async clicks() {
          const from = free();
          wanted.jumps.set(from, free(from));
          await click(page, from, { count: 1 + below(2) });
          await hasSquares(page, wanted.squares);
          await click(page, wanted.jumps.get(from), { count: 1 + below(2) });
        },
        async drag() {
          const from = free();
          wanted.jumps.set(from, free(from));
          await drag(page, from, wanted.jumps.get(from), 100);
        },
        async remove() {
          const [from] = wanted.jumps.keys();
          if (!wanted.jumps.delete(from)) return gestures.drag();
          await click(page, from);
          await hasSquares(page, wanted.squares);
          await click(page, "#choices button", { count: 2 });
        },
        async clear() {
          wanted.jumps.clear();
          await click(page, "#clear", { count: 1 + below(2) });
        },
      };
      const kinds = ["clicks", "clicks", "drag", "drag", "remove", "remove", "clear"];
      for (let round = 0; round < 24; round++) {
        const isCancelled = below(4) === 0;
        if (isCancelled) {
          await stall(page);
          await typeIn(page, "squares", "99");
          await click(page, below(2) ? "#random" : "#clear");
          await isBusy(page, true);
          await click(page, "#cancel", { count: 1 + below(2) });
          await isBusy(page, false);
        } else {
          if (below(2)) await typeASize();
          await gestures[kinds[below(kinds.length)]]();
        }
        await isAsWanted();
        await becomes(() => valueOf(page, "squares"), String(wanted.squares));
        // Or else the next click might count as one more of a run.
        await click(page, "h1", { delay: 0 });
      }
      assert.ok(await page.$eval("#refusal", ({ hidden }) => hidden));
    }));
}
