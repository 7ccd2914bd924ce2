// Formulas with their numbers filled in, and three ways to write one: HTML, SVG and speech.
/** @import { Colour, Formula, FormulaText } from "../types/explorables.ts" */
/** @import { Score } from "./stats.js" */

import { t } from "../messages.js";
import { fixed, html, plain, svgText, tag, textWidth } from "./markup.js";

/** @type {(over: Formula, under: Formula) => Formula} */
export const fraction = (over, under) => ({ over, under });
/** @type {(inside: Formula) => Formula} */
export const root = (inside) => ({ inside });
/** @type {(text: string, colour: Colour) => FormulaText} */
export const tint = (text, colour) => ({ text, colour });

/**
 * The end of a formula: its value, or that it has none.
 * @param {number} value
 * @param {Colour} colour
 * @returns {Formula}
 */
export function result(value, colour = "ink", digits = 3) {
  const text = Number.isNaN(value) ? t("explorables.undefined") : fixed(value, digits);
  return [Number.isNaN(value) ? "→" : "=", { text, colour, bold: true }];
}

/**
 * A sum of squares, with digits enough for a reader to check the division.
 * @param {number} value
 */
export const amount = (value) =>
  fixed(value, value < 1e-12 ? 0 : value < 1 ? 4 : value < 10 ? 3 : 2);

/**
 * 1 − SS_res / SS_tot in numbers, for one score.
 * @type {(name: string, score: Score, colour: Colour) => Formula}
 */
export const r2Formula = (name, { ssRes, ssTot, r2 }, colour) => [
  tint(name, colour),
  "= 1 −",
  fraction(amount(ssRes), amount(ssTot)),
  result(r2, colour),
];

/**
 * The same with the symbols shown too, SS_res orange and SS_tot blue.
 * @param {Score} score
 * @returns {Formula}
 */
export function r2InFull({ ssRes, ssTot, r2 }) {
  /** @type {(over: string, under: string) => Formula} */
  const ratio = (over, under) => ["= 1 −", fraction(tint(over, "orange"), tint(under, "blue"))];
  return [
    "R²",
    ratio("SS_res", "SS_tot"),
    ratio(amount(ssRes), amount(ssTot)),
    result(r2, r2 < 0 ? "red" : "ink"),
  ];
}

/** @type {(formula: Formula) => Formula[]} */
const flattened = (formula) => (Array.isArray(formula) ? formula.flatMap(flattened) : [formula]);

/**
 * @template Output
 * @param {Formula} formula
 * @param {object} writer
 * @param {(parts: Output[]) => Output} writer.row
 * @param {(over: Output, under: Output) => Output} writer.fraction
 * @param {(inside: Output) => Output} writer.root
 * @param {(text: FormulaText) => Output} writer.text
 * @returns {Output}
 */
function write(formula, writer) {
  /** @param {Formula} inner */
  const part = (inner) => write(inner, writer);
  if (typeof formula === "string") return writer.text({ text: formula });
  if (Array.isArray(formula)) return writer.row(flattened(formula).map(part));
  if ("over" in formula) return writer.fraction(part(formula.over), part(formula.under));
  if ("inside" in formula) return writer.root(part(formula.inside));
  return writer.text(formula);
}

/** @type {(kind: string, ...children: string[]) => string} */
const span = (kind, ...children) => tag("span", { class: `ex-${kind}` }, children);

/** @type {(formula: Formula) => string} */
export const toHtml = (formula) =>
  write(formula, {
    row: (parts) => span("row", ...parts),
    fraction: (over, under) => span("fraction", over, under),
    root: (inside) => span("root", inside),
    text: ({ text, colour, bold }) =>
      tag(bold ? "b" : "span", { style: colour && `--tint:var(--${colour})` }, html(text)),
  });

/** @param {string} text */
const bracket = (text) => (/ [+−×] /.test(text) ? `(${text})` : text);

/** @type {(formula: Formula) => string} */
export const toSpeech = (formula) =>
  write(formula, {
    row: (parts) => parts.join(" "),
    fraction: (over, under) => `${bracket(over)} / ${bracket(under)}`,
    root: (inside) => `√(${inside})`,
    text: ({ text }) => plain(text),
  });

/** @typedef {{ svg: string, width: number }} Drawing */

const SIZE = 15;
/** @param {string} d */
const rule = (d) => tag("path", { d, style: "fill:none;stroke:var(--ink)" });
/** @type {(x: number, y: number, part: Drawing) => string} */
const shift = (x, y, part) => tag("g", { transform: `translate(${x.toFixed(1)} ${y})` }, part.svg);

/**
 * Drawn rightwards from the origin and centred on it vertically.
 * @type {(formula: Formula) => Drawing}
 */
export const toSvg = (formula) =>
  write(formula, {
    row: (parts) =>
      parts.reduce((row, part) => ({
        svg: row.svg + shift(row.width + 2, 0, part),
        width: row.width + 2 + part.width,
      })),
    fraction(over, under) {
      const width = Math.max(over.width, under.width) + 6;
      const parts = [
        shift((width - over.width) / 2, -11, over),
        shift((width - under.width) / 2, 10, under),
      ];
      return { svg: parts.join("") + rule(`M1 0H${(width - 1).toFixed(1)}`), width };
    },
    root: (inside) => ({
      svg: rule(`M0 5l3 -2 4 15 5 -40h${inside.width.toFixed(1)}`) + shift(12, 0, inside),
      width: inside.width + 13,
    }),
    text({ text, colour = "ink", bold }) {
      const width = textWidth(text, SIZE) + 2;
      return {
        svg: svgText(width / 2, 5, text, { size: SIZE, colour, bold, anchor: "middle" }),
        width,
      };
    },
  });
