// One test row with an extreme feature is enough to sink test R².
/** @import { Range } from "../../types/explorables.ts" */
import {
  belowZero,
  box,
  current,
  curve,
  GUIDE,
  label,
  level,
  line,
  MODEL,
  segments,
  TEST,
  TRAIN,
  upright,
} from "../marks.js";
import { fixed } from "../markup.js";
import { generator } from "../random.js";
import { axis, explorable, splitDots, splitFormulas, splitLegend } from "../shared.js";
import { fitLine, last, linspace, scoreCurve } from "../stats.js";

/** @type {Range} */
const SEEN = [1, 8];
const FAR = 24;
const HEIGHT = 5.5;
const random = generator(8);
/** @param {number[]} x */
const sample = (x) => ({ x, y: x.map((value) => 1 + value + 0.9 * random.normal()) });
const [train, others] = [sample(linspace(...SEEN, 16)), sample(linspace(1.2, 7.8, 14))];
const predict = fitLine(train.x, train.y);

/** @param {{ x: number }} state */
const compute = ({ x }) => ({
  train: scoreCurve(predict, train.x, train.y),
  test: scoreCurve(predict, [...others.x, x], [...others.y, HEIGHT]),
});

export default explorable({
  start: { x: 5 },
  still: { x: 20 },
  limits: { x: [1, FAR, 0.1] },
  sliders: { x: 1 },
  compute,
  show(model, { x }, say) {
    const { r2, residuals, ssRes } = model.test;
    const seen = box({ x: SEEN }, { colour: "blue" });
    return {
      panels: [
        {
          title: say("points"),
          x: axis("x", 0, FAR + 1),
          y: axis("y", 0, 27),
          legend: splitLegend(),
          marks: [
            seen,
            label(SEEN[0], 27, say("seen"), { dx: 3, dy: 15, colour: "blue" }),
            line(predict, MODEL),
            segments([x], [HEIGHT], [predict(x)], { colour: "orange", width: 3 }),
            ...splitDots(model, 2),
            current(x, HEIGHT, TEST),
          ],
          handles: [{ at: [x, HEIGHT], x: "x", colour: "orange" }],
        },
        {
          title: say("curve"),
          x: axis(say("x"), 0, FAR + 1),
          y: axis("R²", -4.6, 1.4),
          marks: [
            belowZero,
            upright(x, GUIDE),
            level(model.train.r2, TRAIN),
            current(x, model.train.r2, TRAIN),
            curve((value) => compute({ x: value }).test.r2, TEST, 60),
            current(x, r2, TEST),
          ],
        },
      ],
      formulas: splitFormulas(model),
      verdict: say(x <= SEEN[1] ? "inside" : "outside", {
        n: residuals.length,
        share: fixed((100 * last(residuals) ** 2) / ssRes, 0),
      }),
    };
  },
});
