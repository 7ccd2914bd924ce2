// One large miss moves RMSE further than MAE.
/** @import { Look } from "../../types/explorables.ts" */
import { fraction, result, root, tint } from "../formula.js";
import {
  current,
  curve,
  DATA,
  dots,
  GUIDE,
  label,
  line,
  MODEL,
  segments,
  upright,
} from "../marks.js";
import { fixed } from "../markup.js";
import { axis, explorable, word } from "../shared.js";
import { mean, scoreCurve } from "../stats.js";

const X = [1, 2, 3, 4, 5, 6];
const MISSES = [1, -1, 1, null, -1, 1];
const MOVED = MISSES.indexOf(null);
/** @type {Look} */
const MAE = { colour: "blue" };
/** @type {Look} */
const RMSE = { colour: "orange", dash: "6 4" };
/** @param {number} x */
const predict = (x) => 3 + x;
const AIM = predict(X[MOVED]);

/** @param {{ y: number }} state */
function compute({ y }) {
  const fit = scoreCurve(
    predict,
    X,
    MISSES.map((miss, i) => (miss === null ? y : predict(X[i]) + miss)),
  );
  return { ...fit, mae: mean(fit.residuals.map(Math.abs)) };
}

export default explorable({
  start: { y: 15 },
  limits: { y: [1, 17, 0.5] },
  compute,
  show(model, { y }, say) {
    const miss = y - AIM;
    const size = fixed(Math.abs(miss), 1);
    /** @type {(measure: "mae" | "rmse") => (residual: number) => number} */
    const against = (measure) => (residual) => compute({ y: AIM + residual })[measure];
    return {
      panels: [
        {
          title: say("points"),
          x: axis("x", 0.3, 6.7),
          y: axis("y", 0, 18),
          legend: [[word("prediction"), MODEL]],
          marks: [
            line(predict, MODEL),
            segments(X, model.y, model.predicted, { colour: "grey" }),
            segments([X[MOVED]], [y], [AIM], { colour: "red", width: 3 }),
            dots(X, model.y, DATA),
            current(X[MOVED], y, { colour: "red" }),
            label(X[MOVED], y, fixed(miss, 1), { dx: 23, dy: 5, colour: "red", bold: true }),
          ],
          handles: [{ at: [X[MOVED], y], y: "y", label: say("point"), colour: "red" }],
        },
        {
          title: say("measures"),
          x: axis(say("miss"), -6.8, 10.8),
          y: axis(word("error"), 0, 4.6),
          legend: [
            ["MAE", MAE],
            ["RMSE", RMSE],
          ],
          marks: [
            upright(miss, GUIDE),
            curve(against("mae"), MAE),
            curve(against("rmse"), RMSE),
            current(miss, model.mae, MAE),
            current(miss, model.rmse, { ...RMSE, shape: "diamond" }),
          ],
        },
      ],
      formulas: [
        [
          tint("MAE", "blue"),
          "=",
          fraction(["5 × 1 +", tint(size, "red")], "6"),
          result(model.mae, "blue", 2),
        ],
        [
          tint("RMSE", "orange"),
          "=",
          root(fraction(["5 × 1² +", tint(`${size}²`, "red")], "6")),
          result(model.rmse, "orange", 2),
        ],
      ],
      verdict: say(size === "1.0" ? "equal" : Math.abs(miss) < 3 ? "near" : "far", {
        ratio: fixed(model.rmse / model.mae),
      }),
    };
  },
});
