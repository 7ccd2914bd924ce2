// Whether an R² is significant depends on the size of the sample.
import { fraction, result, tint } from "../formula.js";
import { current, DATA, dots, label, line, MODEL, path } from "../marks.js";
import { fixed } from "../markup.js";
import { generator } from "../random.js";
import { axis, explorable } from "../shared.js";
import { centred, detrended, linspace, times, unitSize } from "../stats.js";

const LEVEL = 0.05;
const [FEWEST, MOST] = [4, 120];
const draws = times(MOST, generator(3).normal);

/**
 * The p-value of a line's F test. For whole degrees of freedom it is a finite sum.
 * @param {number} r2
 * @param {number} n
 */
function pValue(r2, n) {
  const [r, odd] = [Math.sqrt(r2), n % 2];
  let [total, term] = [0, odd ? Math.sqrt(1 - r2) : 1];
  for (let power = odd; power <= n - 4; power += 2) {
    total += term;
    term *= ((1 - r2) * (power + 1)) / (power + 2);
  }
  return Math.max(0, 1 - (odd ? ((Math.asin(r) + r * total) * 2) / Math.PI : r * total));
}

/**
 * The R² whose p-value is LEVEL, by bisection.
 * @param {number} n
 */
function criticalR2(n) {
  let [low, high] = [0, 1];
  while (high - low > 1e-7) {
    const middle = (low + high) / 2;
    if (pValue(middle, n) < LEVEL) high = middle;
    else low = middle;
  }
  return high;
}

/**
 * Decimals enough to show which side of `bound` a value is on.
 * @type {(value: number, bound: number) => number}
 */
const digits = (value, bound) => [3, 4, 5].find((d) => +value.toFixed(d) !== bound) ?? 6;

const SIZES = times(MOST - FEWEST + 1, (i) => FEWEST + i);

export default explorable({
  start: { n: 6, r2: 0.6 },
  limits: { n: [FEWEST, MOST, 1], r2: [0.01, 0.95, 0.01] },
  sliders: { n: 0, r2: 2 },
  compute({ n, r2 }) {
    // The noise is uncorrelated with x, so that the sample has exactly this R².
    const [x, raw] = [unitSize(centred(linspace(0, 1, n))), draws.slice(0, n)];
    const noise = unitSize(detrended(x, raw));
    const y = x.map((value, i) => Math.sqrt(r2) * value + Math.sqrt(1 - r2) * noise[i]);
    return { x, y, f: (r2 * (n - 2)) / (1 - r2), p: pValue(r2, n), critical: criticalR2(n) };
  },
  show({ x, y, f, p, critical }, { n, r2 }, say) {
    const colour = p < LEVEL ? "blue" : "orange";
    return {
      panels: [
        {
          title: say("points"),
          x: axis("x", -2, 2),
          y: axis("y", -3.2, 3.2),
          marks: [
            line((value) => Math.sqrt(r2) * value, { colour }),
            dots(x, y, { ...DATA, size: n > 30 ? 2.5 : 3.5 }),
          ],
        },
        {
          title: say("curve"),
          x: axis(say("n"), -4, MOST + 6),
          y: axis("R²", -0.05, 1.05),
          legend: [[`p = ${LEVEL}`, MODEL]],
          marks: [
            path(SIZES, SIZES.map(criticalR2), MODEL),
            label(75, 0.7, `p < ${LEVEL}`, { anchor: "middle" }),
            current(n, r2, { colour }),
          ],
          handles: [{ at: [n, r2], x: "n", y: "r2", colour }],
        },
      ],
      formulas: [
        ["F =", fraction(fixed(r2), `${fixed(1 - r2)} / ${n - 2}`), result(f, "ink", 2)],
        [
          tint("p", colour),
          p < 0.001 ? tint("< 0.001", colour) : result(p, colour, digits(p, LEVEL)),
        ],
      ],
      verdict: say(p < LEVEL ? "significant" : "unproven", {
        n,
        critical: fixed(critical, digits(critical, r2)),
      }),
    };
  },
});
