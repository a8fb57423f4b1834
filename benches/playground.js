// Times an edit of the classic board in the playground: from the release of the mouse until the
// new answer and picture are laid out. Run `cargo run -p playground`, then `node benches/playground.js`.

import { statSync } from "node:fs";

import { PLAYGROUND, becomes, drag, ladders, linkTo, openChromium, visit } from "../tests/browser/visit.js";

const [EDITS, FRAME] = [100, 1000 / 60];
/** A hand rests for some milliseconds before it lets go, and after. */
const PAUSE = 100;
const classic = JSON.parse(ladders(["convert", "classic", "--to", "json"]));

function watch() {
  let released = 0;
  window.times = [];
  addEventListener("pointerup", () => (released = performance.now()), { capture: true });
  new MutationObserver(() => {
    document.querySelector("#board svg").getBBox();
    window.times.push(performance.now() - released);
  }).observe(document.getElementById("answer"), { childList: true });
}

const browser = await openChromium();
await visit(browser, { url: linkTo(classic) }, async (page) => {
  await page.evaluate(watch);
  for (let edit = 0; edit < EDITS; edit++) {
    await drag(page, ...(edit % 2 ? [85, 84] : [84, 85]), PAUSE);
    await page.waitForTimeout(PAUSE);
    await becomes(() => page.evaluate("times.length"), edit + 1);
  }
  const times = (await page.evaluate("times")).sort((a, b) => a - b);
  console.log(`file: ${statSync(new URL(PLAYGROUND)).size} bytes`);
  for (const [name, share] of Object.entries({ median: 0.5, "90%": 0.9, slowest: 1 })) {
    const time = times[Math.ceil(share * EDITS) - 1];
    console.log(`${name}: ${time.toFixed(1)} ms, ${(time / FRAME).toFixed(2)} of a frame`);
  }
});
await browser.close();
