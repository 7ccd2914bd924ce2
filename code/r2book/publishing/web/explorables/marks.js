// What a panel can show. A mark is a function from the panel's scales to SVG.
/** @import { Look, Mark, Range, Scales, TextStyle } from "../types/explorables.ts" */
/** @import { Curve } from "./stats.js" */
import { svgText, tag } from "./markup.js";
import { clamp, linspace } from "./stats.js";

/** @typedef {{ dx?: number, dy?: number }} Offset in pixels */

// Looks differ in shape or dash as well as colour, so that they read in greyscale.
/** @type {Look} */
export const DATA = { colour: "ink", shape: "circle" };
/** @type {Look} */
export const TRAIN = { colour: "blue", shape: "circle" };
/** @type {Look} */
export const TEST = { colour: "orange", shape: "diamond", dash: "6 4" };
/** @type {Look} */
export const THIRD = { colour: "green", shape: "square", dash: "2 4" };
/** @type {Look} */
export const MODEL = { colour: "ink" };
/** @type {Look} */
export const GUIDE = { colour: "grey", dash: "4 4", width: 1.25 };

/** @type {Record<NonNullable<Look["shape"]> | "down" | "up", (radius: number) => string>} */
const SHAPES = {
  circle: (r) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`,
  diamond: (r) =>
    `m0 ${-r - 1.5}l${r + 1.5} ${r + 1.5} ${-r - 1.5} ${r + 1.5} ${-r - 1.5} ${-r - 1.5}z`,
  square: (r) => `m${-r} ${-r}h${2 * r}v${2 * r}h${-2 * r}z`,
  down: (r) => `m${-r - 2} ${-2 * r - 3}h${2 * r + 4}l${-r - 2} ${2 * r + 3}z`,
  up: (r) => `m${-r - 2} ${2 * r + 3}h${2 * r + 4}l${-r - 2} ${-2 * r - 3}z`,
};

/**
 * Browsers lose precision, or draw nothing, when a path runs millions of pixels off the page.
 * @type {(s: Scales, x: number, y: number) => string}
 */
const at = (s, x, y) => [s.x(x), s.y(y)].map((px) => +clamp(px, -2e4, 2e4).toFixed(1)).join(" ");

/**
 * @param {string} d
 * @param {Look} look
 */
function stroke(d, { colour, width = 2, dash, opacity }) {
  const style = `fill:none;stroke:var(--${colour});stroke-linejoin:round`;
  return tag("path", { d, style, "stroke-width": width, "stroke-dasharray": dash, opacity });
}

/**
 * Points. One beyond the top or the bottom becomes an arrowhead at that edge; NaN is left out.
 * @type {(xs: number[], ys: number[], look: Look) => Mark}
 */
export const dots =
  (xs, ys, { colour, shape = "circle", size = 3.5, opacity }) =>
  (s) => {
    const hollow = shape === "diamond";
    const style = hollow
      ? `fill:var(--${colour});fill-opacity:.25;stroke:var(--${colour});stroke-width:1.5`
      : `fill:var(--${colour})`;
    const paths = ys.map((y, i) => {
      const drawn = y < s.ys[0] ? "down" : y > s.ys[1] ? "up" : shape;
      return Number.isNaN(y)
        ? ""
        : tag("path", { d: `M${at(s, xs[i], clamp(y, ...s.ys))}${SHAPES[drawn](size)}` });
    });
    return tag("g", { style, opacity }, paths);
  };

/**
 * The one point that the formula is about.
 * @type {(x: number, y: number, look: Look) => Mark}
 */
export const current = (x, y, look) => dots([x], [y], { ...look, size: 6 });

/** @type {(xs: number[], ys: number[], look: Look) => Mark} */
export const path = (xs, ys, look) => (s) =>
  stroke(`M${xs.map((x, i) => at(s, x, ys[i])).join("L")}`, look);

/** @type {(f: Curve, look: Look, steps?: number, range?: Range) => Mark} */
export const curve =
  (f, look, steps = 200, range) =>
  (s) => {
    const xs = linspace(...(range ?? s.xs), steps);
    return path(xs, xs.map(f), look)(s);
  };

/** @type {(f: Curve, look: Look) => Mark} */
export const line = (f, look) => curve(f, look, 2);

/** @type {(y: number, look: Look) => Mark} */
export const level = (y, look) => line(() => y, look);

/** @type {(x: number, look: Look) => Mark} */
export const upright = (x, look) => (s) => path([x, x], s.ys, look)(s);

/**
 * Vertical segments, such as residuals.
 * @type {(xs: number[], from: number[], to: number[], look: Look) => Mark}
 */
export const segments = (xs, from, to, look) => (s) =>
  stroke(xs.map((x, i) => `M${at(s, x, from[i])}L${at(s, x, to[i])}`).join(""), look);

/**
 * A filled rectangle. A range left out spans the panel.
 * @type {(sides: { x?: Range, y?: Range }, look: Look) => Mark}
 */
export const box =
  ({ x, y }, { colour, opacity = 0.1 }) =>
  (s) => {
    const [[x0, x1], [y0, y1]] = [x ?? s.xs, y ?? s.ys];
    const d = `M${[at(s, x0, y0), at(s, x1, y0), at(s, x1, y1), at(s, x0, y1)].join("L")}z`;
    return tag("path", { d, style: `fill:var(--${colour})`, opacity });
  };

/**
 * A square on each vertical segment, opening towards the middle of the panel.
 * @type {(xs: number[], from: number[], to: number[], look: Look) => Mark}
 */
export const squares =
  (xs, from, to, { colour }) =>
  (s) =>
    xs.map((x, i) => {
      const side = Math.abs(s.y(from[i]) - s.y(to[i]));
      const beside = s.x(x) - (2 * x > s.xs[0] + s.xs[1] ? side : 0);
      const left = clamp(beside, s.x(s.xs[0]), s.x(s.xs[1]) - side);
      const style = `fill:var(--${colour});fill-opacity:.22;stroke:var(--${colour})`;
      return tag("rect", {
        class: "square",
        x: left,
        y: s.y(Math.max(from[i], to[i])),
        width: side,
        height: side,
        style,
      });
    });

/** @type {(x: number, y: number, text: string, style?: TextStyle & Offset) => Mark} */
export const label =
  (x, y, text, { dx = 0, dy = 0, ...look } = {}) =>
  (s) =>
    svgText(s.x(x) + dx, s.y(y) + dy, text, look);

/**
 * A level that must be seen: below the panel, it becomes an arrow with `text` beside it.
 * @type {(y: number, text: string, look: Look) => Mark}
 */
export const levelOrArrow = (y, text, look) => (s) => {
  if (y >= s.ys[0]) return level(y, look)(s);
  const [x, foot] = [s.x(s.xs[0]) + 12, s.y(s.ys[0]) - 13];
  return tag(
    "g",
    { class: "beyond" },
    stroke(`M${x} ${foot - 14}V${foot}m-5 -6l5 6 5 -6`, { colour: look.colour }),
    svgText(x + 10, foot - 3, text, { colour: look.colour, bold: true }),
  );
};

/**
 * The zero line of an R² axis, with the region below it tinted.
 * @type {Mark}
 */
export const belowZero = (s) => [
  box({ y: [s.ys[0], 0] }, { colour: "red", opacity: 0.08 })(s),
  level(0, { colour: "grey", width: 1 })(s),
];

/**
 * R² against a setting, with the current setting picked out.
 * @type {(xs: number[], ys: number[], now: number, look: Look) => Mark}
 */
export const trace = (xs, ys, now, look) => (s) =>
  [path(xs, ys, look), current(now, ys[xs.indexOf(now)], look)].map((mark) => mark(s));
