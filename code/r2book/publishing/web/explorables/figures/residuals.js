// Five data sets with one R², which only their residual plots tell apart.
/** @import { Look } from "../../types/explorables.ts" */
import { r2InFull } from "../formula.js";
import { DATA, dots, level, line, MODEL, segments } from "../marks.js";
import { generator } from "../random.js";
import { axis, explorable, word } from "../shared.js";
import { detrended, dot, fitLine, linspace, scoreCurve, times } from "../stats.js";

const [ROWS, R2] = [40, 0.8];
const EVEN = linspace(0.5, 9.5, ROWS);
const noise = times(ROWS, generator(7).normal);

/** @type {Record<string, [x: number[], slope: number, miss: (x: number, i: number) => number]>} */
const SETS = {
  straight: [EVEN, 0.7, (_, i) => noise[i]],
  curved: [EVEN, 0.75, (x, i) => (x - 5) ** 2 + noise[i]],
  funnel: [EVEN, 0.65, (x, i) => x * (-1) ** i * (0.15 + Math.abs(noise[i]) ** 0.7)],
  outlier: [EVEN, 0.56, (_, i) => (i === 14 ? 24 : noise[i])],
  leverage: [
    [...linspace(0.5, 1.7, ROWS - 1), 9.5],
    0.85,
    (x, i) => (x > 9 ? 0 : noise[i] - 2.2 * (x - 1.1)),
  ],
};

export default explorable({
  start: { set: "curved" },
  choices: { set: Object.keys(SETS) },
  compute({ set }) {
    const [x, slope, pattern] = SETS[set];
    /** @param {number} value */
    const trend = (value) => 5 + slope * (value - 5);
    // Remove what a line can explain from the pattern, then size the rest to give the shared R².
    const raw = x.map(pattern);
    const misses = detrended(x, raw);
    const explained = scoreCurve(trend, x, x.map(trend)).ssTot;
    const size = Math.sqrt((explained * (1 / R2 - 1)) / dot(misses, misses));
    const y = x.map((value, i) => trend(value) + size * misses[i]);
    const predict = fitLine(x, y);
    return { ...scoreCurve(predict, x, y), predict };
  },
  show(model, { set }, say) {
    const { x, y, predicted, residuals } = model;
    /** @type {Look} */
    const faint = { colour: "orange", width: 1, opacity: 0.6 };
    return {
      panels: [
        {
          title: say("data", { name: say(`names.${set}`) }),
          x: axis("x", 0, 10),
          y: axis("y", 0, 12),
          marks: [
            segments(x, y, predicted, faint),
            line(model.predict, MODEL),
            dots(x, y, { ...DATA, size: 3 }),
          ],
        },
        {
          title: say("plot"),
          x: axis(`${word("prediction")} ŷ`, 0.7, 9.3),
          y: axis(`${word("residual")} y − ŷ`, -3.2, 5.2),
          marks: [
            segments(
              predicted,
              residuals,
              x.map(() => 0),
              faint,
            ),
            level(0, MODEL),
            dots(predicted, residuals, { colour: "orange", size: 3 }),
          ],
        },
      ],
      formulas: [r2InFull(model)],
      verdict: say(`verdicts.${set}`),
    };
  },
});
