// The playground: one board on the desk, and the views of it.

import { BoardView } from "../../src/draw/page/board.js";
import { byId, find, make, onClicks, parse, switchTheme } from "../../src/draw/page/elements.js";
import { SearchView } from "../../src/draw/page/search.js";
import { AttemptView } from "./attempt.js";
import { Desk } from "./desk.js";
import { Fields } from "./fields.js";
import { Files } from "./files.js";
import { JumpEditor } from "./jumps.js";
import { readLink } from "./link.js";
import { Cancelled, Refusal, refuse } from "./notice.js";
import { OddsView } from "./odds.js";

const VIEWS = ["edit", "search", "try", "odds", "file"];
/** An answer with more characters than this is set in smaller type. */
const LONG_ANSWER = 22;

let view = VIEWS[0];
/** Parsed when it is first needed. @type {import("../../src/draw/page/search.js").Story | undefined} */
let story;
const theStory = () => (story ??= JSON.parse(desk.shown.story));

const desk = new Desk(showBoard);
const picture = new BoardView();
const editor = new JumpEditor(picture, desk);
const form = new Fields(desk);
const search = new SearchView(picture);
const attempt = new AttemptView(picture, desk, showAnswer);
const odds = new OddsView(desk);
const files = new Files(desk, () => showView("file"));

function showBoard() {
  const svg = find("svg", SVGSVGElement, parse(desk.shown.picture));
  const { textContent } = find("title", SVGTitleElement, svg);
  if (textContent !== document.title) document.title = find("h1", HTMLElement).textContent = textContent;
  picture.load(svg);
  byId("warnings").replaceChildren(...desk.shown.warnings.map((warning) => make("li", warning, "notice sentence")));
  story = undefined;
  files.forgetIfChanged();
  form.fill();
  attempt.forget();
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
  if (!desk.shown.board) return;
  view = find("main", HTMLElement).dataset.view = chosen;
  for (const name of VIEWS) byId(`to-${name}`).ariaPressed = String(name === view);
  for (const part of byId("view").children) {
    part.toggleAttribute("hidden", !part.getAttribute("data-views")?.split(" ").includes(view));
  }
  search.pause();
  odds.close();
  editor.reset(view !== "search" && view !== "try");
  if (view === "search") search.load(theStory());
  if (view === "try") attempt.open(theStory().rules);
  if (view === "odds") odds.open();
  showAnswer();
}

/** A link that gives no board leaves the one in hand, or else the example. */
async function openLink() {
  let why = "";
  await desk.change(async () => {
    try {
      return await desk.engine.ask("show", null, readLink());
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Cancelled)) throw error;
      why = `The link was not opened: ${error.message || "that was cancelled"}.`;
      return desk.shown.board ? null : desk.engine.ask("show", null, "");
    }
  });
  if (why) refuse(why);
}

for (const name of VIEWS) {
  onClicks({
    [`to-${name}`]: () => {
      refuse();
      showView(name);
      byId("view").scrollTop = 0;
    },
  });
}
onClicks({
  theme: switchTheme,
  undo: () => desk.travel("undo"),
  redo: () => desk.travel("redo"),
  clear: () => form.apply({ jumps: "none" }),
  random: () => form.apply({ jumps: { random: crypto.getRandomValues(new Uint32Array(1))[0] } }),
});
document.addEventListener("keydown", (event) => {
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  const isTyping = event.target instanceof Element && (event.target.matches("#source, #which") || form.isTyped(event.target));
  if (isTyping || !["z", "y"].includes(key)) return;
  event.preventDefault();
  const way = key === "y" || event.shiftKey ? "redo" : "undo";
  if (view !== "try") desk.travel(way);
  else if (way === "undo") byId("take-back").click();
});
addEventListener("hashchange", openLink);
openLink();
