// SS_res is its minimum, plus a square for the wrong slope and a square for the wrong height.
/** @import { Look } from "../../types/explorables.ts" */
import { result, tint } from "../formula.js";
import { current, curve, DATA, dots, GUIDE, level, line, segments, upright } from "../marks.js";
import { fixed } from "../markup.js";
import { axis, explorable } from "../shared.js";
import { centred, dot, mean, scoreCurve } from "../stats.js";

const X = [1, 2, 3, 4, 5];
const Y = [12, 15, 23, 21, 29];
const S_XX = dot(centred(X), centred(X));
const BEST = { slope: dot(centred(X), centred(Y)) / S_XX, height: mean(Y) };
/** @type {Look} */
const LINE = { colour: "orange", width: 2.5 };
/** @type {Look} */
const LOWEST = { colour: "blue", dash: "6 4" };

/** @param {{ slope: number, height: number }} state */
function compute({ slope, height }) {
  /** @param {number} x */
  const predict = (x) => height + slope * (x - mean(X));
  return {
    ...scoreCurve(predict, X, Y),
    predict,
    fromSlope: S_XX * (slope - BEST.slope) ** 2,
    fromHeight: X.length * (height - BEST.height) ** 2,
  };
}
const LEAST = compute(BEST).ssRes;

export default explorable({
  start: { slope: 1.5, height: 24 },
  limits: { slope: [0, 8, 0.1], height: [15, 25, 1] },
  sliders: { slope: 1, height: 0 },
  buttons: { best: () => BEST },
  compute,
  show(model, { slope, height }, say) {
    const { predict, ssRes, fromSlope, fromHeight } = model;
    /** @type {(height: number) => (slope: number) => number} */
    const bowl = (at) => (value) => compute({ slope: value, height: at }).ssRes;
    return {
      panels: [
        {
          title: say("points"),
          x: axis(say("x"), 0.5, 5.5, X),
          y: axis(say("y"), 5, 35),
          marks: [
            upright(mean(X), GUIDE),
            level(mean(Y), GUIDE),
            segments(X, Y, model.predicted, { colour: "orange", opacity: 0.55 }),
            line(predict, LINE),
            current(mean(X), height, LINE),
            dots(X, Y, DATA),
          ],
          handles: [{ at: [mean(X), height], y: "height", colour: "orange" }],
        },
        {
          title: say("curve"),
          x: axis(say("slope"), -0.4, 8.4),
          y: axis("SS_res", 0, 330),
          legend: [
            [say("now"), LINE],
            [say("lowest"), LOWEST],
          ],
          marks: [
            curve(bowl(height), LINE),
            curve(bowl(BEST.height), LOWEST),
            current(slope, ssRes, LINE),
          ],
          handles: [{ at: [slope, ssRes], x: "slope", colour: "orange" }],
        },
      ],
      formulas: [
        [
          tint("SS_res", "orange"),
          `= ${fixed(LEAST, 0)} + ${fixed(fromSlope, 1)} + ${fixed(fromHeight, 1)}`,
          result(ssRes, "orange", 1),
        ],
      ],
      verdict: say(fromSlope + fromHeight < 1e-9 ? "least" : "above", {
        least: fixed(LEAST, 0),
        slope: fixed(fromSlope, 1),
        height: fixed(fromHeight, 1),
        w0: fixed(predict(0), 1),
        w1: fixed(slope, 1),
      }),
    };
  },
});
