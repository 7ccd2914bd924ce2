// The same data and the same model score differently on every split.
import { belowZero, box, dots, line, MODEL, segments, TEST, TRAIN } from "../marks.js";
import { fixed } from "../markup.js";
import { generator } from "../random.js";
import { axis, explorable, redraw, splitDots, splitFormulas, splitLegend } from "../shared.js";
import { holdOut, last, linspace, times } from "../stats.js";

const ROWS = 40;
const KEPT = 12;
const random = generator(4);
const x = linspace(0.4, 9.6, ROWS);
const y = x.map((value) => 2 + 0.6 * value + 1.2 * random.normal());

export default explorable({
  start: { share: 25, draw: KEPT },
  limits: { share: [10, 80, 5] },
  sliders: { share: 0 },
  buttons: { again: redraw },
  compute({ share, draw }) {
    const draws = times(KEPT, (i) => draw - KEPT + 1 + i);
    const splits = draws.map((seed) =>
      holdOut(
        x,
        y,
        generator(seed)
          .permutation(ROWS)
          .slice(0, (ROWS * share) / 100),
      ),
    );
    return { x, y, draws, splits };
  },
  show({ draws, splits }, { draw }, say) {
    const now = last(splits);
    const [train, test] = [splits.map((each) => each.train.r2), splits.map((each) => each.test.r2)];
    /** @type {(part: { y: number[] }, scores: number[]) => string} */
    const between = (part, scores) =>
      say("between", {
        rows: part.y.length,
        low: fixed(Math.min(...scores)),
        high: fixed(Math.max(...scores)),
      });
    return {
      panels: [
        {
          title: say("this", { n: draw }),
          x: axis("x", 0, 10),
          y: axis("y", -1, 11),
          legend: splitLegend(),
          marks: [line(now.line, MODEL), ...splitDots(now)],
        },
        {
          title: say("recent", { n: KEPT }),
          x: axis(
            say("number"),
            draws[0] - 0.6,
            draw + 0.6,
            draws.filter((_, i) => i % 2),
          ),
          y: axis("R²", -0.2, 1.06),
          marks: [
            belowZero,
            box({ x: [draw - 0.5, draw + 0.5] }, { colour: "grey", opacity: 0.2 }),
            segments(draws, train, test, { colour: "grey", width: 1 }),
            dots(draws, train, TRAIN),
            dots(draws, test, TEST),
          ],
        },
      ],
      formulas: splitFormulas(now),
      verdict: say("spread", {
        train: between(now.train, train),
        test: between(now.test, test),
        wins: test.filter((r2, i) => r2 > train[i]).length,
        n: KEPT,
      }),
    };
  },
});
