// The form's place in the page, its words, and the controls that its steps share.
/** @import { Child } from "../types/dom.ts" */
import { element, find } from "../common/dom.js";
import { messagesUnder } from "../messages.js";

export const root = find(".own-data");

/**
 * From directives/own_data.py: the largest file in bytes, and the form's catalogue.
 * @type {{ limit: number, words: Record<"encodings" | "trouble", Record<string, string>> }}
 */
export const settings = JSON.parse(root.dataset.settings ?? "");
R2BOOK_MESSAGES.own_data = settings.words;

export const say = messagesUnder("own_data");

/** Attributes that keep the reader's text from a browser's online translation and spell check. */
export const PRIVATE = { translate: "no", spellcheck: "false" };

/**
 * A numbered step, hidden until it is needed.
 * @param {string} name
 * @param {Child[]} children
 */
export const step = (name, ...children) =>
  element(
    "section",
    { class: `own-${name}`, hidden: true, ...PRIVATE },
    element("h2", { tabindex: -1 }, say(`${name}.title`)),
    ...children,
  );

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) =>
  element("label", "own-field", element("span", "", label), control);

/**
 * A checkbox or a radio button before its label.
 * @param {HTMLInputElement} input
 * @param {Child[]} label
 */
export const tickBox = (input, ...label) =>
  element("label", "own-tick", input, element("span", "", ...label));

/**
 * The choice stays if it is still among the options.
 * @param {HTMLSelectElement} control
 * @param {[value: string, label: string][]} options
 */
export function setOptions(control, options) {
  const chosen = control.value;
  control.replaceChildren(
    element("option", { value: "" }, say("unchosen")),
    ...options.map(([value, label]) => element("option", { value }, label)),
  );
  if (options.some(([value]) => value === chosen)) control.value = chosen;
}

/**
 * @param {string} name
 * @param {[value: string, label: string][]} options
 */
export function select(name, options = []) {
  const control = element("select", { name });
  setOptions(control, options);
  return control;
}

/**
 * Shows or hides a control together with its label.
 * @param {HTMLElement} control
 * @param {boolean} isShown
 */
export function setShown(control, isShown) {
  control.closest("label")?.toggleAttribute("hidden", !isShown);
}

/** @param {string} label */
export const submitButton = (label, className = "") =>
  element("button", { class: `button ${className}`, type: "submit" }, label);

/**
 * A form that is never sent anywhere.
 * @param {() => void} onSubmit
 * @param {Child[]} children
 */
export function form(onSubmit, ...children) {
  const made = element("form", { autocomplete: "off" }, ...children);
  made.onsubmit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  return made;
}
