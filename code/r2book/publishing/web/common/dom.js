// Making elements and finding them.
/** @import { Attributes, Child, Selected } from "../types/dom.ts" */

/**
 * An element with its attributes, or just its class. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = "", ...children) {
  const made = document.createElement(tag);
  const all = typeof attributes === "string" ? { class: attributes || undefined } : attributes;
  for (const [name, value] of Object.entries(all)) {
    if (value === undefined || value === false) continue;
    made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(...children);
  return made;
}

/**
 * @param {string} className
 * @param {string} label
 * @param {((event: MouseEvent) => void) | null} onclick
 */
export function button(className, label, onclick) {
  const made = element("button", { type: "button", class: `button ${className}`.trim() }, label);
  made.onclick = onclick;
  return made;
}

/**
 * @template {string} Selector
 * @param {Selector} selector
 * @param {ParentNode} root
 */
export const findAll = (selector, root = document) =>
  /** @type {Selected<Selector>[]} */ ([...root.querySelectorAll(selector)]);

/**
 * @template {string} Selector
 * @param {Selector} selector
 * @param {ParentNode} root
 */
export const findOptional = (selector, root = document) =>
  /** @type {Selected<Selector> | null} */ (root.querySelector(selector));

/**
 * An element that the page must have.
 * @template {string} Selector
 * @param {Selector} selector
 * @param {ParentNode} root
 */
export function find(selector, root = document) {
  const found = findOptional(selector, root);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * The element around an event's target, or the target itself, that matches a selector.
 * @template {string} Selector
 * @param {Event} event
 * @param {Selector} selector
 */
export const closestToTarget = ({ target }, selector) =>
  /** @type {Selected<Selector> | null} */ (
    target instanceof Element ? target.closest(selector) : null
  );

/**
 * Leaves the same text alone, since a screen reader would announce it again.
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {Node} root */
export function textNodes(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) found.push(/** @type {Text} */ (walker.currentNode));
  return found;
}

/**
 * Puts a part of a text into an element. `text` is left with what comes before that part.
 * @param {Text} text
 * @param {number} start
 * @param {number} end
 * @param {Element} wrapper
 */
export function wrap(text, start, end, wrapper) {
  const range = document.createRange();
  range.setStart(text, start);
  range.setEnd(text, end);
  range.surroundContents(wrapper);
}
