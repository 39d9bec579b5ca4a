// Small helpers for the page's elements. Text only ever goes in as text.

/** @param {string} id */
export function part(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** @param {string} id */
export function input(id) {
  return /** @type {HTMLInputElement} */ (part(id));
}

/** @type {import("./types").Facts} */
export const facts = JSON.parse(part("facts").textContent ?? "");
export const words = facts.words;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * It leaves text alone that has not changed, so that a screen reader does not repeat it.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/**
 * @param {string} id
 * @param {(Node | string)[]} children
 */
export function fill(id, children) {
  part(id).replaceChildren(...children);
}

/** @param {string[]} lines */
export function paragraphs(lines) {
  return lines.map((line) => Object.assign(element("p", "", line), { dir: "auto" }));
}
