// With the same line and the same noise, a wider range of x gives a higher R².
import { amount, fraction, r2InFull, result, root, tint } from "../formula.js";
import {
  box,
  current,
  curve,
  DATA,
  dots,
  GUIDE,
  line,
  MODEL,
  segments,
  upright,
} from "../marks.js";
import { fixed } from "../markup.js";
import { generator } from "../random.js";
import { axis, explorable } from "../shared.js";
import { detrended, fitLine, last, linspace, scoreCurve, times } from "../stats.js";

const ROWS = 30;
const PLACES = linspace(-0.5, 0.5, ROWS);
const draws = times(ROWS, generator(8).normal);
// Noise with no trend of its own, so that the fitted line is the same at every width.
const noise = detrended(PLACES, draws);

/** @param {{ width: number }} state */
function compute({ width }) {
  const x = PLACES.map((place) => 5 + width * place);
  const y = x.map((value, i) => value + noise[i]);
  const predict = fitLine(x, y);
  return { ...scoreCurve(predict, x, y), predict };
}

export default explorable({
  start: { width: 3 },
  limits: { width: [0.5, 10, 0.1] },
  sliders: { width: 1 },
  compute,
  show(model, { width }, say) {
    const { x, y, r2, rmse } = model;
    return {
      panels: [
        {
          title: say("points"),
          x: axis("x", -0.4, 10.4),
          y: axis("y", -2, 12),
          marks: [
            box({ x: [x[0], last(x)] }, { colour: "grey", opacity: 0.14 }),
            box({ y: [Math.min(...y), Math.max(...y)] }, { colour: "blue" }),
            segments(x, y, model.predicted, { colour: "orange", width: 1.5 }),
            line(model.predict, MODEL),
            dots(x, y, { ...DATA, size: 2.5 }),
          ],
        },
        {
          title: say("curve"),
          x: axis(say("width"), 0.1, 10.5),
          y: axis("R²", -0.05, 1.05),
          marks: [
            upright(width, GUIDE),
            curve((value) => compute({ width: value }).r2, MODEL, 50),
            current(width, r2, DATA),
          ],
          handles: [{ at: [width, r2], x: "width", colour: "ink" }],
        },
      ],
      formulas: [
        r2InFull(model),
        ["RMSE =", root(fraction(tint(amount(model.ssRes), "orange"), `${ROWS}`)), result(rmse)],
      ],
      verdict: say(r2 < 0.6 ? "narrow" : "wide", { rmse: fixed(rmse) }),
    };
  },
});
