// Tells the user why something was not done.

import { byId, onClicks } from "../../ladders/src/draw/page/elements.js";
import { pointerIsUp } from "./pointer.js";

/** The library's reason for not doing something. */
export class Refusal extends Error {}
/** Work that was ended before it had an answer. */
export class Cancelled extends Error {}

/** A notice that goes must not take the focus with it. @param {string} id @param {boolean} isShown */
export async function showNotice(id, isShown) {
  await pointerIsUp();
  if (!isShown && byId(id).contains(document.activeElement)) byId("board").focus();
  byId(id).hidden = !isShown;
}

/** With no reason, takes the last one away. */
export async function refuse(reason = "") {
  await showNotice("refusal", Boolean(reason));
  byId("why").textContent = reason;
}

/** Shows a refusal, and passes over what was cancelled. @param {unknown} error */
export function report(error) {
  if (error instanceof Refusal) refuse(error.message);
  else if (!(error instanceof Cancelled)) throw error;
}

onClicks({ dismiss: () => refuse() });
