// Test R² is an estimate: resampling the test set shows how far it could be off.
/** @import { Look, Range } from "../../types/explorables.ts" */
import { r2Formula, tint } from "../formula.js";
import { box, dots, GUIDE, line, MODEL, upright } from "../marks.js";
import { fixed } from "../markup.js";
import { generator } from "../random.js";
import { axis, explorable, r2Of, redraw, word } from "../shared.js";
import { detrended, last, pick, quantile, score, times, unitSize } from "../stats.js";

const RESAMPLES = 1000;
const SETS = 100; // few enough for the tests to hold every one against the caption
const BINS = 50;
// The predictions' standard deviation, where the noise's is 1, and the R² that follows.
const SIGNAL = 1.6;
const TRUE_R2 = 1 - 1 / (1 + SIGNAL ** 2);
/** @type {Look} */
const DRAWN = { colour: "orange", shape: "circle", opacity: 0.8 };
/** @type {Look} */
const MISSED = { colour: "grey", shape: "square", opacity: 0.6 };

/**
 * How often each of the whole numbers 0 to n − 1 occurs.
 * @param {number[]} values
 * @param {number} n
 */
function tally(values, n) {
  const counts = times(n, () => 0);
  for (const value of values) if (value >= 0 && value < n) counts[value]++;
  return counts;
}

/**
 * n values in the shape of a normal distribution, by Tukey's approximation to its quantiles.
 * @param {number} n
 */
const bell = (n) => times(n, (i) => ((i + 0.5) / n) ** 0.14 - (1 - (i + 0.5) / n) ** 0.14);

/**
 * Test set number `set`, with n rows. Its R² is off the true one as that of a random sample is:
 * by a normal number of standard errors. A set keeps that number and its shape at every n, since
 * fresh luck at each size would hide what the size itself does to the interval.
 * @param {number} set
 * @param {number} n
 */
function testSet(set, n) {
  const random = generator(-set);
  const luck = random.normal();
  const x = bell(n);
  const raw = pick(x, random.permutation(n));
  const predicted = unitSize(x).map((value) => 5 + SIGNAL * value);
  const noise = unitSize(detrended(x, raw));
  const size = Math.exp(luck / Math.sqrt(n * TRUE_R2));
  return score(
    predicted.map((value, i) => value + size * noise[i]),
    predicted,
  );
}

export default explorable({
  start: { n: 10, set: 10, draw: 1 },
  still: { n: 30 },
  limits: { n: [10, 400, 10] },
  sliders: { n: 0 },
  buttons: { again: redraw, fresh: ({ set }) => ({ set: (set + 1) % SETS }) },
  compute({ n, set, draw }) {
    const [test, random] = [testSet(set, n), generator(draw)];
    const picks = times(RESAMPLES, () => times(n, () => random.below(n)));
    const samples = picks
      .map((chosen) => score(pick(test.y, chosen), pick(test.predicted, chosen)).r2)
      .filter(Number.isFinite);
    return { test, picks, samples, low: quantile(samples, 0.025), high: quantile(samples, 0.975) };
  },
  show({ test, picks, samples, low, high }, { n }, say) {
    // The axis stays put, so that the narrowing shows, unless the interval would leave it.
    const from = Math.min(0, low - 0.1);
    const bin = (1 - from) / BINS;
    const counts = tally(
      samples.map((r2) => Math.floor((r2 - from) / bin)),
      BINS,
    );
    const size = n > 100 ? 1.8 : 3;
    // A row's area shows how often the last resample drew it.
    const rows = tally(last(picks), n).map((count, i) =>
      dots(
        [test.predicted[i]],
        [test.y[i]],
        count ? { ...DRAWN, size: size * Math.sqrt(count) } : { ...MISSED, size: 0.8 * size },
      ),
    );
    const bars = counts.map((count, i) => {
      /** @type {Range} */
      const x = [from + i * bin, from + (i + 0.88) * bin];
      const inside = x[1] > low && x[0] < high;
      return box(
        { x, y: [0, count] },
        inside ? { colour: "blue", opacity: 0.85 } : { colour: "grey", opacity: 0.5 },
      );
    });
    /** @type {Look} */
    const estimate = { colour: "orange", width: 2.5 };
    /** @type {Look} */
    const edge = { ...GUIDE, colour: "blue" };
    /** @type {Look} */
    const truth = { colour: "ink", dash: "7 3" };
    const covered = low <= TRUE_R2 && TRUE_R2 <= high;
    return {
      panels: [
        {
          title: say("points", { n }),
          x: axis(`${word("prediction")} ŷ`, -0.5, 10.5),
          y: axis("y", -0.5, 10.5),
          marks: [line((value) => value, { ...MODEL, width: 1 }), ...rows],
          legend: [
            [say("drawn"), DRAWN],
            [say("missed"), MISSED],
          ],
        },
        {
          title: say("resamples", { n: RESAMPLES }),
          x: axis("R²", from, 1),
          y: axis(say("count"), 0, 1.1 * Math.max(...counts)),
          legend: [
            [r2Of("test"), estimate],
            [say("interval"), edge],
            [say("truth"), truth],
          ],
          marks: [
            box({ x: [low, high] }, { colour: "blue" }),
            ...bars,
            upright(low, edge),
            upright(high, edge),
            upright(test.r2, estimate),
            upright(TRUE_R2, truth),
          ],
        },
      ],
      formulas: [
        r2Formula(r2Of("test"), test, "orange"),
        [
          say("interval"),
          "=",
          { ...tint(`[${fixed(low, 3)}, ${fixed(high, 3)}]`, "blue"), bold: true },
        ],
      ],
      verdict: say(covered ? "covers" : "misses", {
        n,
        width: fixed(high - low),
        truth: fixed(TRUE_R2),
      }),
    };
  },
});
