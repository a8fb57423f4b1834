// The playground's three views, held against the command.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PLAYGROUND, becomes, centre, drag, isAccessible, isInView, ladders, linkTo, openChromium, press, says, stall, unfoldRules, visit } from "./visit.js";

const browser = await openChromium();
after(() => browser.close());
const open = (options, check) => visit(browser, { url: PLAYGROUND, ...options }, check);

/** Fields of the form, which have the names of the command's flags. */
const RULES = [
  {},
  { start: "0" },
  { dice: "2d6" },
  { dice: "2,4" },
  { dice: "1:3,4:0.5,5:1" },
  { dice: "3,7", overshoot: "bounce" },
  { dice: "3,7", overshoot: "win" },
  { chain: "true" },
  { again: "6", miss: "14,44" },
  { again: "5,6", third_again: "void" },
  { again: "6", third_again: "restart" },
  { enter_on: "1" },
];

test("under every rule, the answer, the search, a try and the odds are the command's", () =>
  open({}, async (page) => {
    for (const [seed, rules] of [...RULES, ...RULES].entries()) {
      const board = JSON.parse(ladders(["generate", "--squares", String(50 + seed), "--seed", String(seed), "--to", "json"]));
      // A generated board has no chain of its own.
      board.snakes.push([board.ladders[0][1], 1]);
      const flags = Object.entries(rules).map(([name, value]) => (name === "chain" ? "--chain" : `--${name.replace("_", "-")}=${value}`));
      const command = (...args) => ladders([...args, ...flags], JSON.stringify(board)).trim().split("\n");

      await page.click("#to-edit");
      await page.goto(linkTo({ ...board, name: `seed ${seed}` }));
      await says(page, "h1", `seed ${seed}`);
      await unfoldRules(page);
      for (const [name, value] of Object.entries(rules)) {
        const [field, before] = [page.locator(`[name=${name}]`), page.url()];
        if (await field.evaluate((it) => it.matches("select"))) await field.selectOption(value);
        else await field.fill(value).then(() => field.blur());
        await becomes(() => page.url() === before, false);
      }
      const explained = command("solve", "--explain");
      await says(page, "#answer", explained[0]);

      await page.click("#to-search");
      await press(page, "End");
      assert.ok((await page.innerText("#story")).endsWith(explained.at(-1)), `${flags}`);

      await page.click("#to-try");
      const totals = await page.locator("#totals button").allTextContents();
      const rolls = [totals.at(-1), totals.at(-1), totals.at(-1), totals[0]];
      for (const roll of rolls) await page.click(`#totals :text-is("${roll}")`);
      await says(page, "#verdict", new RegExp(`^${command("replay", `--rolls=${rolls}`).at(-1).replace(/[()]/g, "\\$&")}$`, "i"));

      await page.click("#to-odds");
      await page.waitForSelector("section:has(#plot):not([aria-busy])");
      const lines = command("odds");
      const words = (text) => text.split(/\s+/).join(" ").trim();
      const wanted = lines.includes("") ? lines.slice(0, lines.indexOf("")).join(" ") : "";
      assert.equal(words(await page.innerText("#figures")), words(wanted));
      assert.equal(await page.locator("#plot svg").count(), Number(Boolean(wanted)));
    }
  }));

test("a try keeps the rolls back, and says where the least was lost", () =>
  open({}, async (page) => {
    await page.click("#to-try");
    await says(page, "#answer", "3 rolls: which?");
    assert.ok(await page.isHidden(".band"));
    await press(page, "1 4 6");
    await says(page, "#verdict", /after 3 rolls; the least is 3, which was out of reach after your 2nd roll, a 4/);
    assert.equal(await page.innerText("#moves .wasted"), "You roll a 4: 14 → 18, snake to 4");
    await press(page, "Backspace Backspace 5 6 6");
    await says(page, "#verdict", "Finished in 3 rolls, and no game is shorter");
    await page.click("#reveal");
    await says(page, "#answer", "3 rolls: 1 6 5");
    await page.click("#restart");
    await says(page, "#moves", "");
  }));

test("a total of two digits can be typed, Ctrl+Z takes it back, and the search keeps its place", () =>
  open({ url: linkTo({ squares: 50, dice: "2d6" }) }, async (page) => {
    await page.click("#to-search");
    await press(page, "ArrowRight ArrowRight");
    await page.focus("#to-try");
    await press(page, "Space 1 2 2 1 0");
    await says(page, "#verdict", /on square 25 of 50 after 3 rolls/);
    await press(page, "Control+z");
    await says(page, "#verdict", /on square 15 of 50 after 2 rolls/);
    await page.click("#to-search");
    await says(page, "#step", /^Step 2 of/);
  }));

test("Backspace takes back half a total and not the roll before, and the moves are numbered", () =>
  open({ url: linkTo({ squares: 20, dice: "d12", overshoot: "win" }) }, async (page) => {
    await page.click("#to-try");
    await press(page, "9 1 Backspace 1 2");
    await says(page, "#moves", "You roll a 9: 1 → 10\nYou roll a 12: 10 → 20 (past the last square, which wins)");
    assert.equal(await page.$eval("#moves li", (item) => getComputedStyle(item).listStyleType), "decimal");
  }));

test("a reload keeps the view, and Space plays once the search is chosen", () =>
  open({}, async (page) => {
    await page.click("#to-search");
    await press(page, "Space");
    await says(page, "#play", "Pause");
    await page.reload();
    await says(page, "#step", "Step 0 of 19");
    assert.ok(await page.isVisible("#step"));
  }));

for (const [width, height] of [[375, 553], [390, 664], [1280, 720], [1920, 1080]]) {
  test(`at ${width}×${height} the queue's ends, the newest roll and the size of a step are in view together`, () =>
    open({ url: linkTo(JSON.parse(ladders(["convert", "classic", "--to", "json"]))), viewport: { width, height } }, async (page) => {
      const areInView = async (...parts) => {
        for (const part of parts) assert.ok(await isInView(page, part), part);
      };
      await page.click("#to-search");
      for (const [step, count, front, back] of [[1, 6, 6, 38], [9, 16, 10, 13]]) {
        await page.locator("#slider").fill(String(step));
        await areInView("#queue span:first-child", "#queue span:last-child", "#story", "#tried li:first-child", "#tried li:last-child", "#size", "#next");
        await says(page, ".row:has(#queue)", new RegExp(`^Queue \\(${count}\\)\\s+${front} .* ${back}$`));
      }
      await press(page, "End");
      await areInView("#result", "#story", ...(height > 600 ? ["#layers li:first-child"] : []), ...(width > height ? ["#layers li:last-child"] : []));
    }));
}

test("a long verdict is whole on a phone", () =>
  open({ url: linkTo({ squares: 120, dice: "d2", snakes: [[105, 1], [106, 2]] }), viewport: { width: 375, height: 553 } }, async (page) => {
    await says(page, "#answer", /^cannot be finished/);
    const isWhole = () => page.$eval("#answer", (it) => it.scrollHeight <= it.clientHeight);
    assert.ok(await isWhole());
    await page.click("#to-search");
    await press(page, "End");
    assert.ok(await isInView(page, "#result"));
    await page.click("#to-edit");
    await page.goto(linkTo({ squares: 900 }));
    await says(page, "#answer", /^150 rolls/);
    await page.click("#answer");
    assert.ok(await isWhole());
  }));

test("the odds follow an edit and the number of players", () =>
  open({}, async (page) => {
    await drag(page, 7, 25);
    await page.click("#to-odds");
    await says(page, "#figures", /1 roll, with a chance of 16.6667%/);
    await page.selectOption("#players", "3");
    await says(page, "#figures", /player 3 wins/);
    assert.ok((await page.innerText("#figures")).includes(`with 3 players\t${await page.innerText("#minutes")},`));
  }));

test("long work leaves the page awake, and can be cancelled", () =>
  open({ url: linkTo({ squares: 10_000, dice: "d50" }) }, async (page) => {
    await stall(page);
    await page.click("#to-odds");
    await page.click("#cancel");
    await says(page, "#odds-note", /^Cancelled/);
    assert.ok(await page.isHidden("#busy"));
    await stall(page);
    await page.click("#to-odds");
    await says(page, "#odds-note", "");
    await page.goto(linkTo({ squares: 2 }));
    await says(page, "#figures", /6\.000000 rolls/);
  }));

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, () =>
    open({ colorScheme }, async (page) => {
      await drag(page, 25, 3);
      await says(page, "#why", /last square/);
      await isAccessible(page);
      for (const [view, keys, shown] of [["search", "ArrowRight", "#tried li"], ["try", "2", "#moves li"], ["odds", "Shift", "#plot svg"]]) {
        await page.click(`#to-${view}`);
        await press(page, keys);
        await page.waitForSelector(shown);
        await isAccessible(page);
      }
      await page.click("#to-file");
      await page.fill("#source", "squares: 9\nladders: 2-99");
      await page.click("#read");
      await page.waitForSelector("mark");
      await isAccessible(page);
    }));
}

test("Odds shades the board, and gives the figures of the square that is pointed at or has the focus", () =>
  open({}, async (page) => {
    await page.click("#to-odds");
    await says(page, "#heat-key", /^never.*up to/s);
    assert.match(await page.getAttribute("#square-2", "class"), /heat-0/);
    const { by_square: [first], by_jump: [ladder] } = JSON.parse(ladders(["odds", "example", "--by-square", "--json"]));
    await page.mouse.move(...(await centre(page, 2)));
    await says(page, "#of-square", `Square 2. No player stays here. Its ladder to 14 is taken ${ladder.uses.toFixed(2)} times in an average game.`);
    await page.focus("#board");
    await press(page, "ArrowLeft");
    await says(page, "#of-square", new RegExp(`^Square 1. At best it is 3 rolls from the end, beginning with 1. On average ${first.mean_rolls.toFixed(1)} rolls`));
    await isAccessible(page);
    await page.click("#to-edit");
    assert.equal(await page.locator("#board [class*=heat]").count(), 0);
  }));

test("a view that is chosen before the first board has come is shown with it", async () => {
  const page = await browser.newPage();
  await page.addInitScript(() => addEventListener("DOMContentLoaded", () => document.getElementById("to-odds")?.click()));
  await page.goto(PLAYGROUND);
  await becomes(() => page.getAttribute("main", "data-view"), "odds");
  await page.close();
});
