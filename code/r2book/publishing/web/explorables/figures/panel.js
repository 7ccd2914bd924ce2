// Moving whole groups changes a panel's between and overall R², and never its within R².
/** @import { Colour, Look, Mark } from "../../types/explorables.ts" */
import { result, tint } from "../formula.js";
import { curve, dots, GUIDE, line } from "../marks.js";
import { fixed } from "../markup.js";
import { generator } from "../random.js";
import { axis, explorable } from "../shared.js";
import { centred, detrended, dot, last, linspace, mean, times } from "../stats.js";

const CENTRES = [-4.5, -1.5, 1.5, 4.5];
// Uncorrelated with the centres, so that the slope through the groups' means is the one chosen.
const OFFSETS = [1, -1, -1, 1];
const STEPS = linspace(-1.25, 1.25, 6);
const random = generator(4);
// Each group's noise has no level and no trend of its own, so that its slope is exactly 1.
const NOISE = CENTRES.map(() => {
  const draws = times(STEPS.length, random.normal);
  return detrended(STEPS, draws);
});
/** @type {Look} */
const MEANS = { colour: "orange", shape: "diamond", size: 5 };
/** @type {Look} */
const POINTS = { colour: "blue", size: 2.5 };

/**
 * @param {number[]} x
 * @param {number[]} y
 */
function squaredCorrelation(x, y) {
  const [dx, dy] = [centred(x), centred(y)];
  return dot(dx, dy) ** 2 / dot(dx, dx) / dot(dy, dy);
}

export default explorable({
  start: { slope: -0.6, noise: 0.5 },
  limits: { slope: [-1.2, 1.2, 0.1], noise: [0, 1.5, 0.1] },
  sliders: { slope: 1, noise: 1 },
  compute({ slope, noise }) {
    const inside = NOISE.map((group) => group.map((value, i) => STEPS[i] + noise * value));
    const xs = CENTRES.map((centre) => STEPS.map((step) => centre + step));
    const ys = inside.map((group, g) => group.map((dy) => slope * CENTRES[g] + OFFSETS[g] + dy));
    const [dx, dy, means] = [xs.flatMap(centred), inside.flat(), ys.map(mean)];
    return {
      xs,
      ys,
      dx,
      dy,
      means,
      within: squaredCorrelation(dx, dy),
      between: squaredCorrelation(CENTRES, means),
      overall: squaredCorrelation(xs.flat(), ys.flat()),
    };
  },
  show(model, { slope }, say) {
    const { xs, ys, dx, dy, means } = model;
    /** @type {(centre: number, group: number) => Mark} */
    const own = (centre, g) =>
      curve((x) => means[g] + x - centre, POINTS, 2, [xs[g][0], last(xs[g])]);
    /** @type {["within" | "between" | "overall", Colour][]} */
    const colours = [
      ["within", "blue"],
      ["between", "orange"],
      ["overall", "ink"],
    ];
    return {
      panels: [
        {
          title: say("points"),
          x: axis("x", -6.5, 6.5),
          y: axis("y", -9, 9),
          legend: [[say("means"), MEANS]],
          marks: [
            line((x) => slope * x, GUIDE),
            ...CENTRES.map(own),
            dots(xs.flat(), ys.flat(), POINTS),
            dots(CENTRES, means, MEANS),
          ],
        },
        {
          title: say("inside"),
          x: axis(say("dx"), -1.6, 1.6),
          y: axis(say("dy"), -4, 4),
          marks: [line((x) => x, POINTS), dots(dx, dy, POINTS)],
        },
      ],
      formulas: colours.map(([kind, colour]) => [
        tint(`R²_[${say(kind)}]`, colour),
        result(model[kind], colour),
      ]),
      verdict: say(slope < -0.05 ? "opposite" : slope > 0.05 ? "alike" : "unrelated", {
        slope: fixed(slope, 1),
      }),
    };
  },
});
