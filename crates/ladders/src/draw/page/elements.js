// Finding and making elements. Text is only ever set as text.

/** @template {Element} T @param {string} selector @param {new () => T} type @param {ParentNode} within */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/** @param {string} tag @param {string} text */
export function make(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function makeShape(tag, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return shape;
}

/** The library's own markup, in which the user's text is escaped. Its scripts do not run. @param {string} markup */
export const parse = (markup) => Object.assign(document.createElement("template"), { innerHTML: markup }).content;

/** Gives each button, by its id, its action. @param {Record<string, () => unknown>} actions */
export function onClicks(actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}

/** Unlike `disabled`, this lets a button keep the focus. @param {string} id @param {boolean} canAct */
export function enable(id, canAct) {
  byId(id).ariaDisabled = String(!canAct);
}

export function switchTheme() {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
}
