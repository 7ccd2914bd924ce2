// The kinds of text that appear under code.
import { element } from "../common/dom.js";

/** @param {string} text */
export const note = (text = "") => element("p", "live-note", text);

/** @param {string} text */
export const warning = (text) => element("p", "live-trouble", text);

/**
 * What code printed. It may scroll, and so must be within reach of the keyboard.
 * @param {string[]} text
 */
export const printout = (...text) => element("pre", { class: "live-output", tabindex: 0 }, ...text);
