// The explorables by name. To add one, write figures/<name>.js, list it here, and give it a table
// in each locales/<lang>/explorables.toml. types/explorables.ts describes its parts.
/** @import { Explorable, State } from "../types/explorables.ts" */
import { messagesUnder } from "../messages.js";
import bootstrap from "./figures/bootstrap.js";
import collinearity from "./figures/collinearity.js";
import constant from "./figures/constant.js";
import degree from "./figures/degree.js";
import folds from "./figures/folds.js";
import leastSquares from "./figures/least-squares.js";
import leverage from "./figures/leverage.js";
import noiseFeatures from "./figures/noise-features.js";
import outlier from "./figures/outlier.js";
import panel from "./figures/panel.js";
import range from "./figures/range.js";
import residuals from "./figures/residuals.js";
import significance from "./figures/significance.js";
import split from "./figures/split.js";
import squares from "./figures/squares.js";

/** @type {Record<string, Explorable>} */
export const EXPLORABLES = {
  outlier,
  "least-squares": leastSquares,
  squares,
  split,
  constant,
  degree,
  "noise-features": noiseFeatures,
  residuals,
  range,
  leverage,
  folds,
  collinearity,
  significance,
  panel,
  bootstrap,
};

/** @param {string} name */
export const wordsOf = (name) => messagesUnder(`explorables.${name}`);

/**
 * The state of the static picture.
 * @param {string} name
 */
export const stillState = (name) =>
  /** @type {State} */ ({ ...EXPLORABLES[name].start, ...EXPLORABLES[name].still });

/**
 * One explorable in one state: its model, and what there is to show.
 * @param {string} name
 * @param {State} state
 */
export function view(name, state) {
  const model = EXPLORABLES[name].compute(state);
  return { model, ...EXPLORABLES[name].show(model, state, wordsOf(name)) };
}
