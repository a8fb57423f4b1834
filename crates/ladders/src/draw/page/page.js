// The page of `ladders draw`: one board, and its search.

import { BoardView } from "./board.js";
import { byId, find, onClicks, switchTheme } from "./elements.js";
import { SearchView } from "./search.js";

const board = new BoardView();
board.load(find("#board svg", SVGSVGElement));
new SearchView(board).load(JSON.parse(byId("search").textContent));
onClicks({ theme: switchTheme });
