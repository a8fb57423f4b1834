// The playground: one board on the desk, and the views of it.

import { BoardView } from "../../ladders/src/draw/page/board.js";
import { byId, find, make, onClicks, parse, switchTheme } from "../../ladders/src/draw/page/elements.js";
import { LONG_ANSWER, SearchView } from "../../ladders/src/draw/page/search.js";
import { AttemptView } from "./attempt.js";
import { CodeView } from "./code.js";
import { Desk } from "./desk.js";
import { Fields } from "./fields.js";
import { Files } from "./files.js";
import { JumpEditor } from "./jumps.js";
import { address, followLink, writeLink } from "./link.js";
import { refuse, report } from "./notice.js";
import { OddsView } from "./odds.js";
import { offerSaving } from "./saving.js";
import { tab } from "./storage.js";
import { Words } from "./words.js";

const VIEWS = ["edit", "search", "try", "odds", "code", "file"];
const STATE = "ladders-state";
const keptState = tab.read(STATE);

/** The history keeps it over a reload. */
let view = VIEWS.find((name) => name === history.state) ?? VIEWS[0];
/** Parsed when it is first needed. @type {import("../../ladders/src/draw/page/search.js").Story | undefined} */
let story;
let storyText = "";
const theStory = () => (story ??= JSON.parse(desk.shown.story));

const desk = new Desk(showBoard);
const picture = new BoardView();
const words = new Words(desk);
const editor = new JumpEditor(picture, desk, (square) => words.show(square));
const form = new Fields(desk);
const search = new SearchView(picture);
const attempt = new AttemptView(picture, desk, showAnswer);
const odds = new OddsView(picture, desk);
const code = new CodeView(desk, async (board, chosen, ownStory) => {
  // The browser's Back then returns here, and does not leave the page.
  history.pushState(view, "");
  const show = () => desk.engine.ask("show", null, board).then((shown) => ({ ...shown, story: ownStory ?? shown.story }));
  if ((await desk.change(show)) === "done") byId(`to-${chosen}`).click();
});
const files = new Files(desk, showView, words);
offerSaving(desk, () => [...form.unapplied, ...words.unapplied]);
/** Each has a `state` that the board does not hold, and that a reload would lose. Those that change the board come last. */
const parts = { odds, search, attempt, files, form, words };

/** @param {boolean} isEdit */
function showBoard(isEdit) {
  const svg = find("svg", SVGSVGElement, parse(desk.shown.picture));
  const { textContent } = find("title", SVGTitleElement, svg);
  if (textContent !== document.title) document.title = find("h1", HTMLElement).textContent = textContent;
  picture.load(svg);
  byId("intro").classList.toggle("no-game", !desk.shown.count);
  byId("least").textContent = desk.shown.count;
  byId("warnings").replaceChildren(...desk.shown.warnings.map((warning) => make("li", warning, "notice sentence")));
  // An edit that changes nothing, as after a reload, keeps the place in the search and the rolls.
  if (desk.shown.story !== storyText) {
    storyText = desk.shown.story;
    story = undefined;
    attempt.forget();
  }
  files.forgetIfChanged();
  form.fill(isEdit);
  showView(view);
}

/** While the user tries for it, the answer keeps its rolls to itself. */
function showAnswer() {
  const { answer, count } = desk.shown;
  const text = view === "try" && !attempt.isRevealed && count ? `${count}: which?` : answer;
  Object.assign(byId("answer"), { textContent: text, className: text.length > LONG_ANSWER ? "long" : "" });
}

/** @param {string} chosen */
function showView(chosen) {
  // A view that is chosen before the first board has come is shown with that.
  view = chosen;
  if (!desk.shown.board) return;
  find("main", HTMLElement).dataset.view = chosen;
  if (history.state !== view) history.replaceState(view, "");
  for (const name of VIEWS) byId(`to-${name}`).ariaPressed = String(name === view);
  for (const part of byId("view").children) {
    part.toggleAttribute("hidden", !part.getAttribute("data-views")?.split(" ").includes(view));
  }
  search.pause();
  odds.close();
  if (view === "odds") {
    picture.paint({});
    picture.showWay(false);
  }
  editor.reset(["edit", "file"].includes(view));
  if (view === "search") search.load(theStory());
  if (view === "try") attempt.open(theStory().rules);
  if (view === "odds") odds.open();
  if (view === "code") code.open();
  showAnswer();
}

/** A link that gives no board leaves the one in hand, which takes the address back; or else the example. */
async function openAddress() {
  let why;
  const { hash } = location;
  const outcome = await desk.change(() =>
    followLink(desk.engine, hash).catch((error) => {
      if (desk.shown.board) throw error;
      why = error;
      return desk.engine.ask("show", null, "");
    }),
  );
  address.hash = hash;
  if (why) report(why);
  if (outcome !== "done") writeLink(desk.shown.board);
  history.replaceState(view, "");
}

function keepState() {
  const states = Object.entries(parts).map(([name, part]) => [name, part.state]);
  if (desk.shown.board) tab.write(STATE, { hash: address.hash, board: desk.shown.board, states });
}

/** It is for this address alone, which may have been a little behind its board. */
async function restoreState() {
  const { hash, board, states } = keptState ?? {};
  if (hash !== location.hash) return;
  if (board !== desk.shown.board) await desk.change(() => desk.engine.ask("show", null, board));
  for (const [name, state] of states) Object.assign(Reflect.get(parts, name), { state });
  showView(view);
}

for (const name of VIEWS) {
  onClicks({
    [`to-${name}`]: () => {
      refuse();
      editor.reset(false);
      showView(name);
      byId("view").scrollTop = 0;
      // Space presses the button that has the focus, and in the search it is expected to play.
      if (name === "search") byId("play").focus();
    },
  });
}
onClicks({
  theme: switchTheme,
  "see-search": () => byId("to-search").click(),
  undo: () => desk.travel("undo"),
  redo: () => desk.travel("redo"),
  clear: () => form.replaceJumps("none"),
  random: () => form.replaceJumps({ random: crypto.getRandomValues(new Uint32Array(1))[0] }),
  example: () => desk.change(() => desk.engine.ask("show", null, "")),
  classic: () => desk.change(() => desk.engine.ask("classic", null, "")),
});
document.addEventListener("keydown", (event) => {
  // On a layout with no Latin letters, a shortcut goes by the key's place.
  const key = (/^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  const isTyping = event.target instanceof Element && (event.target.matches("textarea, #which, #words") || form.isTyped(event.target));
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping || view === "code" || !["z", "y"].includes(key)) return;
  event.preventDefault();
  const way = key === "y" || event.shiftKey ? "redo" : "undo";
  if (view !== "try") desk.travel(way);
  else if (way === "undo") attempt.takeBack();
});
addEventListener("popstate", ({ state }) => VIEWS.includes(state) && showView(state));
addEventListener("hashchange", openAddress);
// A phone may end a page that is out of sight without telling it.
for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, keepState);
openAddress().then(restoreState);
