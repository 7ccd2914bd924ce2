// R² compares two areas: the squares around the model's line and those around the mean.
/** @import { Handle, Limits } from "../../types/explorables.ts" */
import { r2InFull } from "../formula.js";
import { DATA, dots, level, line, squares } from "../marks.js";
import { fixed } from "../markup.js";
import { axis, explorable } from "../shared.js";
import { clamp, fitLine, mean, scoreCurve } from "../stats.js";

const POINTS = [
  [2, 1.8],
  [3.8, 5.8],
  [5.6, 3.4],
  [7.2, 6.4],
  [10.4, 8.2],
];
const ENDS = { left: 0.5, right: 11.5 };
/** @type {Limits} */
const HEIGHTS = [0.4, 9.6, 0.2];
/** @type {Limits} */
const PLACES = [1.6, 10.4, 0.2];

/**
 * The ends of a line. Where it is too steep for the panel, they come inwards along it.
 * @param {(x: number) => number} f
 */
function through(f) {
  const ends = Object.entries(ENDS).flatMap(([end, x]) => {
    const y = clamp(f(x), HEIGHTS[0], HEIGHTS[1]);
    const inwards = Math.abs(y - f(x)) < 1e-9 ? 0 : (y - f(x)) / (f(x + 1) - f(x));
    return Object.entries({ [end]: y, [`${end}X`]: x + inwards });
  });
  return Object.fromEntries(ends);
}

/** @type {Record<string, number>} */
const start = { left: 2.8, right: 7.4, leftX: ENDS.left, rightX: ENDS.right };
/** @type {Record<string, Limits>} */
const limits = { left: HEIGHTS, right: HEIGHTS };
for (const [i, [x, y]] of POINTS.entries()) {
  Object.assign(start, { [`x${i}`]: x, [`y${i}`]: y });
  Object.assign(limits, { [`x${i}`]: PLACES, [`y${i}`]: HEIGHTS });
}

/**
 * @param {number} r2
 * @param {number} bestR2
 */
function verdict(r2, bestR2) {
  if (Number.isNaN(r2)) return "level";
  if (Math.abs(r2) < 5e-4) return "zero";
  if (r2 < 0) return "worse";
  return bestR2 - r2 < 1e-9 ? "least" : "better";
}

export default explorable({
  start,
  limits,
  compute(state) {
    const [x, y] = ["x", "y"].map((side) => POINTS.map((_, i) => state[side + i]));
    const { left, right, leftX, rightX } = state;
    /** @param {number} at */
    const predict = (at) => left + ((right - left) * (at - leftX)) / (rightX - leftX);
    // With all the points in one column, no slope does better than the mean.
    const best = x.every((value) => value === x[0]) ? () => mean(y) : fitLine(x, y);
    return { ...scoreCurve(predict, x, y), predict, best, bestR2: scoreCurve(best, x, y).r2 };
  },
  buttons: {
    best: (_, { best }) => through(best),
    flat: (_, { y }) => through(() => mean(y)),
  },
  show(model, state, say) {
    const { x, y, r2 } = model;
    const frame = { x: axis("x", 0, 12), y: axis("y", 0, 10), tall: true };
    /** @type {(isNamed: boolean) => Handle[]} */
    const pointHandles = (isNamed) =>
      x.map((_, i) => ({
        at: [x[i], y[i]],
        x: `x${i}`,
        y: `y${i}`,
        colour: "ink",
        label: isNamed ? say("point", { n: i + 1 }) : undefined,
      }));
    /** @type {Handle[]} */
    const ends = Object.keys(ENDS).map((end) => ({
      at: [state[`${end}X`], state[end]],
      y: end,
      colour: "orange",
      label: say(end),
    }));
    return {
      panels: [
        {
          title: say("baseline"),
          ...frame,
          marks: [
            squares(
              x,
              y,
              y.map(() => mean(y)),
              { colour: "blue" },
            ),
            level(mean(y), { colour: "blue", dash: "6 4" }),
            dots(x, y, { ...DATA, size: 4.5 }),
          ],
          handles: pointHandles(false),
        },
        {
          title: say("model"),
          ...frame,
          marks: [
            squares(x, y, model.predicted, { colour: "orange" }),
            line(model.predict, { colour: "orange", width: 2.5 }),
            ...ends.map(({ at }) => dots([at[0]], [at[1]], { colour: "orange", size: 4.5 })),
            dots(x, y, { ...DATA, size: 4.5 }),
          ],
          handles: [...ends, ...pointHandles(true)],
        },
      ],
      formulas: [r2InFull(model)],
      verdict: say(verdict(r2, model.bestR2), {
        left: fixed(100 * (1 - r2), 1),
        removed: fixed(100 * r2, 1),
      }),
    };
  },
});
