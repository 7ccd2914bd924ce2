// Useless features inflate R², leave adjusted R² about level, and lower test R².
/** @import { Look } from "../../types/explorables.ts" */
import { fraction, result, tint } from "../formula.js";
import { belowZero, GUIDE, TEST, THIRD, TRAIN, trace, upright } from "../marks.js";
import { fixed } from "../markup.js";
import { generator } from "../random.js";
import { axis, explorable, r2Of, redraw, splitFormulas, word } from "../shared.js";
import { adjustedR2, fitLinear, score, times } from "../stats.js";

const [ROWS, TEST_ROWS, REAL, MOST] = [40, 200, 2, 30];
const COUNTS = times(MOST + 1, (i) => i);

export default explorable({
  start: { added: 0, draw: 5 },
  still: { added: 15 },
  limits: { added: [0, MOST, 1] },
  sliders: { added: 0 },
  buttons: { again: redraw },
  compute({ draw }) {
    const [real, noise] = [generator(-3), generator(draw)];
    const [train, test] = [ROWS, TEST_ROWS].map((n) => {
      const X = times(n, () => [...times(REAL, real.normal), ...times(MOST, noise.normal)]);
      return { X, y: X.map(([a, b]) => a + b + real.normal()) };
    });
    const fits = COUNTS.map((added) => {
      const { predict } = fitLinear(
        train.X.map((row) => row.slice(0, REAL + added)),
        train.y,
      );
      const [seen, unseen] = [train, test].map(({ X, y }) => score(y, X.map(predict)));
      return { train: seen, test: unseen, adjusted: adjustedR2(seen.r2, ROWS, REAL + added) };
    });
    return { train, test, fits };
  },
  show({ fits }, { added }, say) {
    const now = fits[added];
    /** @type {[name: string, values: number[], look: Look][]} */
    const series = [
      [word("train"), fits.map((fit) => fit.train.r2), TRAIN],
      [word("adjusted"), fits.map((fit) => fit.adjusted), THIRD],
      [word("test"), fits.map((fit) => fit.test.r2), TEST],
    ];
    /** @param {"train" | "test"} part */
    const change = (part) => ({ from: fixed(fits[0][part].r2), to: fixed(now[part].r2) });
    const penalised = fraction(
      ["(1 −", tint(`${fixed(now.train.r2, 3)})`, "blue"), `× ${ROWS - 1}`],
      `${ROWS} − ${REAL + added} − 1`,
    );
    return {
      panels: [
        {
          title: say("curves"),
          x: axis(say("added"), -0.8, MOST + 0.8, [0, 5, 10, 15, 20, 25, 30]),
          y: axis("R²", -0.5, 1.05),
          legend: series.map(([name, , look]) => [name, look]),
          marks: [
            belowZero,
            upright(added, GUIDE),
            ...series.map(([, values, look]) => trace(COUNTS, values, added, look)),
          ],
        },
      ],
      formulas: [
        ...splitFormulas(now),
        [tint(r2Of("adjusted"), "green"), "= 1 −", penalised, result(now.adjusted, "green")],
      ],
      verdict: added
        ? say("inflated", {
            added,
            train: say("change", change("train")),
            test: say("change", change("test")),
          })
        : say("none"),
    };
  },
});
