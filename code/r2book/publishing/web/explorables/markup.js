// Text and tags, for HTML and SVG alike. In any text, SS_res and R²_[two words] are subscripts.
/** @import { Markup, TextStyle } from "../types/explorables.ts" */

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

/** @type {(markup: Markup) => string} */
export const joined = (markup) => (Array.isArray(markup) ? markup.map(joined).join("") : markup);

/**
 * @param {string} name
 * @param {Record<string, string | number | undefined>} attributes
 * @param {Markup[]} children
 */
export function tag(name, attributes, ...children) {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return "";
    return ` ${key}="${typeof value === "number" ? +value.toFixed(2) : escaped(value)}"`;
  });
  return `<${name}${written.join("")}>${joined(children)}</${name}>`;
}

/**
 * The runs of a text: plain at even places, subscript at odd ones.
 * @param {string} text
 */
const runs = (text) =>
  text.split(/_(\[[^\]]+\]|[a-z0-9]+)/).map((run, i) => (i % 2 ? run.replace(/[[\]]/g, "") : run));

/** @param {string} text */
export const plain = (text) =>
  runs(text)
    .map((run, i) => (i % 2 ? ` ${run}` : run))
    .join("");

/** @param {string} text */
export const html = (text) =>
  runs(text)
    .map((run, i) => (i % 2 ? tag("sub", {}, escaped(run)) : escaped(run)))
    .join("");

const SUBSCRIPT = 0.8;

/**
 * A generous guess, since Node cannot measure text.
 * @param {string} text
 * @param {number} size
 */
export function textWidth(text, size) {
  /** @param {string} c */
  const em = (c) =>
    c > "\u2e7f" ? 1 : /[ .,:()|iltr²]/.test(c) ? 0.3 : /[A-Zmw]/.test(c) ? 0.66 : 0.53;
  /** @param {string} run */
  const width = (run) => [...run].reduce((total, c) => total + em(c), 0);
  return (
    size * runs(text).reduce((total, run, i) => total + width(run) * (i % 2 ? SUBSCRIPT : 1), 0)
  );
}

/**
 * @param {number} x
 * @param {number} y
 * @param {string} text
 * @param {TextStyle} style
 */
export function svgText(x, y, text, { size = 13, colour = "muted", anchor, bold, turn } = {}) {
  const spans = runs(text).map((run, i) => {
    if (i === 0 || !run) return escaped(run);
    const place = i % 2 ? { dy: 3, "font-size": size * SUBSCRIPT } : { dy: -3 };
    return tag("tspan", place, escaped(run));
  });
  const attributes = {
    x,
    y,
    "font-size": size,
    "font-weight": bold ? 600 : undefined,
    "text-anchor": anchor,
    transform: turn ? `rotate(-90 ${x} ${y})` : undefined,
    style: `fill:var(--${colour})`,
  };
  return tag("text", attributes, spans);
}

/**
 * A number as the book writes it: a true minus sign, and never too long for a phone.
 * @param {number} value
 */
export function fixed(value, digits = 2) {
  const size = Math.abs(value);
  const text = value.toFixed(size >= 1000 ? 0 : size >= 100 ? Math.min(digits, 1) : digits);
  if (size >= 1e6) {
    const [front, power] = value.toExponential(1).replace("-", "−").split("e+");
    return `${front}×10${power.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)])}`;
  }
  return text.replace("-", +text === 0 ? "" : "−");
}
