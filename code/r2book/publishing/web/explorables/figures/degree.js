// Training R² rises with the degree; test R² rises, then collapses.
import { belowZero, curve, GUIDE, MODEL, segments, TEST, TRAIN, trace, upright } from "../marks.js";
import { generator } from "../random.js";
import { axis, explorable, redraw, splitDots, splitFormulas, splitLegend } from "../shared.js";
import { fitPolynomial, linspace, scoreCurve, times } from "../stats.js";

const DEGREES = times(15, (i) => i + 1);
const TRAIN_X = linspace(0, 1, 18);
const TEST_X = linspace(0.01, 0.99, 50);
const CLEAR_DROP = 0.03;
/** @param {number} x */
const truth = (x) => Math.sin(2 * Math.PI * x);

/**
 * Overfitting begins at the first clear drop after the best degree, and does not end.
 * @param {number[]} test the R² of each degree
 * @param {number} degree
 */
function verdict(test, degree) {
  if (degree < 3) return "under";
  const best = Math.max(...test);
  const since = test.slice(test.indexOf(best), degree);
  return since.some((r2) => best - r2 > CLEAR_DROP) ? "over" : "good";
}

export default explorable({
  start: { degree: 1, draw: 3 },
  still: { degree: 14 },
  limits: { degree: [1, 15, 1] },
  sliders: { degree: 0 },
  buttons: { again: redraw },
  compute({ draw }) {
    const random = generator(draw);
    const [trainY, testY] = [TRAIN_X, TEST_X].map((xs) =>
      xs.map((x) => truth(x) + 0.25 * random.normal()),
    );
    const fits = DEGREES.map((degree) => {
      const predict = fitPolynomial(TRAIN_X, trainY, degree);
      return {
        predict,
        train: scoreCurve(predict, TRAIN_X, trainY),
        test: scoreCurve(predict, TEST_X, testY),
      };
    });
    return { fits };
  },
  show({ fits }, { degree }, say) {
    const now = fits[degree - 1];
    const [train, test] = [fits.map((fit) => fit.train.r2), fits.map((fit) => fit.test.r2)];
    return {
      panels: [
        {
          title: say("fit", { degree }),
          x: axis("x", -0.03, 1.03),
          y: axis("y", -2.6, 2.6),
          legend: [...splitLegend(), [say("truth"), GUIDE]],
          marks: [
            curve(truth, GUIDE),
            segments(TEST_X, now.test.y, now.test.predicted, { colour: "orange", width: 0.75 }),
            curve(now.predict, MODEL, 400, [0, 1]),
            ...splitDots(now, 2.5, 1),
          ],
        },
        {
          title: say("curves"),
          x: axis(say("degree"), 0.4, 15.6, [1, 3, 5, 7, 9, 11, 13, 15]),
          y: axis("R²", -0.5, 1.1),
          marks: [
            belowZero,
            upright(degree, GUIDE),
            trace(DEGREES, train, degree, TRAIN),
            trace(DEGREES, test, degree, TEST),
          ],
        },
      ],
      formulas: splitFormulas(now),
      verdict: say(verdict(test, degree)),
    };
  },
});
