// The address holds the board: its JSON, in the base64 of URLs, which chat programs leave whole.

import { Refusal, refuse } from "./notice.js";

const PREFIX = "#board=";
/** Chromium's limit on an address. */
const LONGEST = 2_000_000;

/** The board's JSON, or nothing if the address has none. */
export function readLink() {
  const { hash } = location;
  if (!hash) return "";
  try {
    const bytes = atob(hash.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/"));
    const board = new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
    if (hash.startsWith(PREFIX) && JSON.parse(board)) return board;
  } catch {
    // It is broken in one of several ways, which have the same mend.
  }
  throw new Refusal("it is broken, or was cut short; ask for it again, or for the board's file");
}

/** Opens the board of a playground's address, if `text` is one. @param {string} text */
export function followLink(text) {
  const [address, board] = text.trim().split(PREFIX);
  const isLink = board !== undefined && !/\s/.test(address + board);
  if (isLink) location.hash = PREFIX + board;
  return isLink;
}

let timer = 0;

/** Browsers are slow at this, so it waits until the board is on the screen. @param {string} board */
export function writeLink(board) {
  const before = location.hash;
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (location.hash !== before) return;
    const bytes = Array.from(new TextEncoder().encode(board), (byte) => String.fromCharCode(byte)).join("");
    const hash = PREFIX + btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    history.replaceState(null, "", hash.length > LONGEST ? "#" : hash);
    if (hash.length > LONGEST) refuse("this board is too large for a link, so a reload would lose it; save it as a file");
  }, 20);
}
