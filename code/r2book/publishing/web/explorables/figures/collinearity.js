// Correlated features blur the coefficients and leave the fit as good as it was.
import { fraction, r2Formula, result, tint } from "../formula.js";
import { DATA, dots, GUIDE, level, upright } from "../marks.js";
import { fixed } from "../markup.js";
import { generator } from "../random.js";
import { axis, explorable, redraw } from "../shared.js";
import { centred, detrended, fitLinear, quantile, score, times, unitSize } from "../stats.js";

const [ROWS, SAMPLES] = [40, 100];
const random = generator(6);
// Two uncorrelated ingredients: what the features share, and what sets them apart.
const shared = unitSize(centred(times(ROWS, random.normal)));
const other = times(ROWS, random.normal);
const apart = unitSize(detrended(shared, other));

export default explorable({
  start: { r: 0, draw: 1 },
  still: { r: 0.98 },
  limits: { r: [0, 0.99, 0.01] },
  sliders: { r: 2 },
  buttons: { again: redraw },
  compute({ r, draw }) {
    // The correlation is exactly r, and x1 + x2, the signal in y, is the same for every r.
    const gap = Math.sqrt((1 - r) / (1 + r));
    const X = shared.map((value, i) => [value + gap * apart[i], value - gap * apart[i]]);
    const noise = generator(draw);
    const targets = times(SAMPLES, () => X.map(([a, b]) => a + b + noise.normal()));
    const fits = targets.map((y) => fitLinear(X, y));
    return {
      X,
      targets,
      weights: fits.map((fit) => fit.weights),
      vif: 1 / (1 - r * r),
      fit: score(targets[0], X.map(fits[0].predict)),
    };
  },
  show({ X, weights, vif, fit }, { r }, say) {
    /** @type {(rows: number[][]) => [number[], number[]]} */
    const columns = (rows) => [rows.map(([a]) => a), rows.map(([, b]) => b)];
    const [w1, w2] = columns(weights);
    return {
      panels: [
        {
          title: say("features"),
          x: axis("x_1", -3.6, 3.6),
          y: axis("x_2", -3.6, 3.6),
          marks: [dots(...columns(X), { colour: "blue", size: 3 })],
        },
        {
          title: say("estimates", { n: SAMPLES }),
          x: axis("w_1", -1.8, 3.8),
          y: axis("w_2", -1.8, 3.8),
          legend: [[say("truth"), GUIDE]],
          marks: [
            upright(1, GUIDE),
            level(1, GUIDE),
            dots(w1, w2, { colour: "orange", size: 2.5, opacity: 0.7 }),
          ],
        },
      ],
      formulas: [
        [
          tint("VIF", "orange"),
          "=",
          fraction("1", ["1 −", tint(`${fixed(r)}²`, "blue")]),
          result(vif, "orange", 2),
        ],
        r2Formula("R²", fit, DATA.colour),
      ],
      verdict: say(vif < 5 ? "steady" : "loose", {
        low: fixed(quantile(w1, 0.025)),
        high: fixed(quantile(w1, 0.975)),
      }),
    };
  },
});
