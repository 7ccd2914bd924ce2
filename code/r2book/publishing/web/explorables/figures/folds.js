// Small folds make each fold's R², and so their mean, erratic. Pooled R² barely moves.
/** @import { Look, Mark } from "../../types/explorables.ts" */
import { fraction, r2Formula, result, tint } from "../formula.js";
import { belowZero, box, dots, label, level, levelOrArrow, TEST } from "../marks.js";
import { fixed } from "../markup.js";
import { generator } from "../random.js";
import { axis, explorable, r2Of, redraw, word } from "../shared.js";
import { folds, holdOut, linspace, mean, score, sum, times } from "../stats.js";

const ROWS = 30;
/** @type {Look} */
const MEAN = { colour: "orange", dash: "6 4" };
/** @type {Look} */
const POOLED = { colour: "green" };
const random = generator(3);
const x = linspace(0, 10, ROWS);
const y = x.map((value) => 0.6 * value + random.normal());

export default explorable({
  start: { k: 3, draw: 8 },
  still: { k: 10 },
  limits: { k: [2, ROWS, 1] },
  sliders: { k: 0 },
  buttons: { again: redraw },
  compute({ k, draw }) {
    const splits = folds(generator(draw).permutation(ROWS), k).map((rows) => holdOut(x, y, rows));
    const foldR2 = splits.map(({ test }) => test.r2);
    const pooled = score(
      splits.flatMap(({ test }) => test.y),
      splits.flatMap(({ test }) => test.predicted),
    );
    return {
      x,
      y,
      testRows: splits.map((split) => split.testRows),
      foldR2,
      meanR2: mean(foldR2),
      pooled,
    };
  },
  show({ testRows, foldR2, meanR2, pooled }, { k }, say) {
    const numbers = times(k, (i) => i + 1);
    const ticks = numbers.filter((n) => k <= 10 || n === 1 || n % 5 === 0);
    const columns = axis(say("fold"), 0.4, k + 0.6, ticks);
    /** @type {(n: number, from: number, to: number, look: Look) => Mark} */
    const cell = (n, from, to, look) =>
      box({ x: [n - 0.42, n + 0.42], y: [from - 0.45, to + 0.45] }, look);
    const missing = numbers.filter((n) => Number.isNaN(foldR2[n - 1]));
    const total = missing.length ? "?" : fixed(sum(foldR2), 3);
    return {
      panels: [
        {
          title: say("rows"),
          x: columns,
          y: axis(say("row"), 0.3, ROWS + 0.7, [1, 10, 20, 30]),
          legend: [
            [word("train"), { colour: "blue", shape: "square", size: 5, opacity: 0.25 }],
            [word("test"), { colour: "orange", shape: "square", size: 5 }],
          ],
          marks: numbers.flatMap((n) => [
            cell(n, 1, ROWS, { colour: "blue", opacity: 0.2 }),
            ...testRows[n - 1].map((row) =>
              cell(n, row + 1, row + 1, { colour: "orange", opacity: 1 }),
            ),
          ]),
        },
        {
          title: say("scores"),
          x: columns,
          y: axis("R²", -1, 1.1),
          legend: [
            [word("mean"), MEAN],
            [word("pooled"), POOLED],
          ],
          marks: [
            belowZero,
            level(pooled.r2, POOLED),
            ...(missing.length
              ? missing.map((n) => label(n, 0, "?", { dy: -5, anchor: "middle" }))
              : [levelOrArrow(meanR2, `${word("mean")} ${fixed(meanR2)}`, MEAN)]),
            dots(numbers, foldR2, TEST),
          ],
        },
      ],
      formulas: [
        [tint(r2Of("mean"), "orange"), "=", fraction(total, `${k}`), result(meanR2, "orange")],
        r2Formula(r2Of("pooled"), pooled, "green"),
      ],
      verdict: missing.length
        ? say("single", { n: missing.length })
        : say(pooled.r2 - meanR2 > 0.25 ? "erratic" : "spread", {
            low: fixed(Math.min(...foldR2)),
            high: fixed(Math.max(...foldR2)),
          }),
    };
  },
});
