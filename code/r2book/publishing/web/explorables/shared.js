// Words and pieces that several explorables share.
/** @import { Axis, Explorable, Panel, State } from "../types/explorables.ts" */
/** @import { Score, Split } from "./stats.js" */
import { messagesUnder } from "../messages.js";
import { r2Formula } from "./formula.js";
import { dots, TEST, TRAIN } from "./marks.js";

/**
 * Lets the type checker match a figure's parts to its own state and model.
 * @template {State} Own
 * @template Model
 * @param {Explorable<Own, Model>} figure
 */
export const explorable = (figure) => /** @type {Explorable} */ (/** @type {unknown} */ (figure));

export const word = messagesUnder("explorables");

/** @type {(label: string, low: number, high: number, ticks?: number[]) => Axis} */
export const axis = (label, low, high, ticks) => ({ label, range: [low, high], ticks });

/** @param {string} kind */
export const r2Of = (kind) => `R²_[${word(kind)}]`;

/**
 * A button that draws new random numbers.
 * @param {{ draw: number }} state
 */
export const redraw = ({ draw }) => ({ draw: draw + 1 });

/** @returns {NonNullable<Panel["legend"]>} */
export const splitLegend = () => [
  [word("train"), TRAIN],
  [word("test"), TEST],
];

/** @param {Split} split */
export const splitDots = ({ train, test }, size = 3, testSize = size) => [
  dots(test.x, test.y, { ...TEST, size: testSize }),
  dots(train.x, train.y, { ...TRAIN, size: size + 0.5 }),
];

/** @param {{ train: Score, test: Score }} split */
export const splitFormulas = ({ train, test }) => [
  r2Formula(r2Of("train"), train, TRAIN.colour),
  r2Formula(r2Of("test"), test, TEST.colour),
];
