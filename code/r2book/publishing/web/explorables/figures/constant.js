// A constant prediction scores 0 at the mean, and less anywhere else.
/** @import { Look } from "../../types/explorables.ts" */
import { r2InFull } from "../formula.js";
import {
  belowZero,
  current,
  curve,
  DATA,
  dots,
  label,
  level,
  segments,
  upright,
} from "../marks.js";
import { fixed } from "../markup.js";
import { axis, explorable } from "../shared.js";
import { mean, scoreCurve } from "../stats.js";

const Y = [4, 7, 2, 5, 8, 3, 7, 4];
const X = Y.map((_, i) => i + 1);
/** @type {Look} */
const MEAN = { colour: "blue", dash: "6 4" };
/** @type {Look} */
const GUESS = { colour: "orange", width: 2.5 };

/** @param {{ c: number }} state */
const compute = ({ c }) => scoreCurve(() => c, X, Y);

export default explorable({
  start: { c: 7.8 },
  limits: { c: [0.5, 9.5, 0.1] },
  sliders: { c: 1 },
  compute,
  show(model, { c }, say) {
    const { r2 } = model;
    return {
      panels: [
        {
          title: say("points"),
          x: axis(say("sample"), 0.3, 9.6, X),
          y: axis("y", 0, 10),
          legend: [
            [say("guess"), GUESS],
            [say("mean"), MEAN],
          ],
          marks: [
            segments(X, Y, model.predicted, { colour: "orange", opacity: 0.55 }),
            level(mean(Y), MEAN),
            level(c, GUESS),
            current(9, c, GUESS),
            dots(X, Y, DATA),
          ],
          handles: [{ at: [9, c], y: "c", colour: "orange" }],
        },
        {
          title: say("curve"),
          x: axis(say("c"), 0, 10),
          y: axis("R²", -5.6, 1),
          marks: [
            belowZero,
            upright(mean(Y), { ...MEAN, width: 1.25 }),
            label(mean(Y), -5.6, say("mean"), { dx: 5, dy: -7, colour: "blue" }),
            curve((value) => compute({ c: value }).r2, { colour: "ink" }),
            current(c, r2, GUESS),
          ],
          handles: [{ at: [c, r2], x: "c", colour: "orange" }],
        },
      ],
      formulas: [r2InFull(model)],
      verdict: say(c === mean(Y) ? "zero" : "negative", {
        gap: fixed(Math.abs(c - mean(Y)), 1),
        ratio: fixed(1 - r2, 3),
      }),
    };
  },
});
