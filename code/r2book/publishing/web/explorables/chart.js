// Panels with axes, side by side or stacked, drawn at their real size so that text never shrinks.
/** @import { Axis, Panel, PlacedHandle, Range, Scales } from "../types/explorables.ts" */
/** @import { Look, Markup } from "../types/explorables.ts" */
import { dots, level } from "./marks.js";
import { fixed, joined, svgText, tag, textWidth } from "./markup.js";
import { clamp, sum, times } from "./stats.js";

const SIDE_BY_SIDE = 540;
const GAP = 16;
const LINE = 19;
const SHORTEST = 90; // a plot any lower cannot be read
const STACK_GAP = 4;
const MARGIN = { left: 44, right: 6, bottom: 36 };

/** @type {(data: Range, pixels: Range) => (value: number) => number} */
const scale =
  ([d0, d1], [p0, p1]) =>
  (value) =>
    p0 + ((value - d0) * (p1 - p0)) / (d1 - d0);

/** @param {Axis} axis */
function ticksOf({ range: [low, high], ticks }) {
  if (ticks) return ticks;
  const power = 10 ** Math.floor(Math.log10((high - low) / 6));
  const step = power * ([1, 2, 5].find((m) => (high - low) / (m * power) <= 6) ?? 10);
  const first = Math.ceil(low / step);
  return times(Math.floor(high / step) - first + 1, (i) => (first + i) * step);
}

/** @param {number} value */
const tickText = (value) => fixed(value).replace(/\.?0+$/, "");

/**
 * @param {Panel} panel
 * @param {Scales} s
 */
function axes(panel, s) {
  const [left, right, bottom, top] = [...s.xs.map(s.x), ...s.ys.map(s.y)];
  /** @type {Look} */
  const grid = { colour: "line", width: 1, opacity: 0.7 };
  return [
    ticksOf(panel.y).map((y) => [
      level(y, grid)(s),
      svgText(left - 5, s.y(y) + 4, tickText(y), { size: 12, anchor: "end" }),
    ]),
    ticksOf(panel.x).map((x) =>
      svgText(s.x(x), bottom + 15, tickText(x), { size: 12, anchor: "middle" }),
    ),
    tag("path", { d: `M${left} ${top}V${bottom}H${right}`, style: "fill:none;stroke:var(--grey)" }),
    svgText((left + right) / 2, bottom + 31, panel.x.label, { anchor: "middle" }),
    svgText(left - MARGIN.left + 12, (top + bottom) / 2, panel.y.label, {
      anchor: "middle",
      turn: true,
    }),
  ];
}

/**
 * The title and the legend after it, wrapped to the width.
 * @param {Panel} panel
 * @param {number} width
 */
function heading({ title, legend = [] }, width) {
  /** @type {Markup[]} */
  const parts = [svgText(0, 14, title, { size: 14, colour: "ink", bold: true })];
  const widths = legend.map(([text]) => 32 + textWidth(text, 13));
  let [x, y] = [textWidth(title, 14) + 16, 14];
  if (widths.reduce((a, b) => a + b, x) > width) x = width;
  legend.forEach(([text, look], i) => {
    if (x + widths[i] > width + 10) [x, y] = [0, y + LINE];
    /** @type {Scales} */
    const key = { x: (px) => px, y: () => y - 4, xs: [x, x + 18], ys: [0, 0] };
    parts.push(
      look.shape ? dots([x + 11], [0], look)(key) : level(0, look)(key),
      svgText(x + 22, y, text),
    );
    x += widths[i];
  });
  return { parts, height: y + 10 };
}

/**
 * The picture, its height and its handles. Plots shrink to fit `room`.
 * @param {Panel[]} panels
 * @param {number} width
 */
export function chart(panels, width, room = Infinity) {
  const columns = width >= SIDE_BY_SIDE ? panels.length : 1;
  const panelWidth = Math.floor((width - GAP * (columns - 1)) / columns);
  const headings = panels.map((panel) => heading(panel, panelWidth));
  const heights = headings.map((h) => h.height);
  const tops = columns > 1 ? [Math.max(...heights)] : heights;
  const spare = (room - sum(tops)) / tops.length - MARGIN.bottom - STACK_GAP;
  const tallest = (tops.length > 1 ? 150 : 210) + (panels[0].tall ? 40 : 0);
  const plotHeight = clamp(Math.floor(spare), SHORTEST, tallest);
  /** @type {PlacedHandle[]} */
  const handles = [];
  let height = 0;
  const parts = panels.map((panel, i) => {
    const [x, y] = columns > 1 ? [i * (panelWidth + GAP), 0] : [0, height && height + STACK_GAP];
    const top = y + tops[columns > 1 ? 0 : i];
    const plot = {
      x: x + MARGIN.left,
      y: top,
      width: panelWidth - MARGIN.left - MARGIN.right,
      height: plotHeight,
    };
    const [xs, ys] = [panel.x.range, panel.y.range];
    const s = {
      xs,
      ys,
      x: scale(xs, [plot.x, plot.x + plot.width]),
      y: scale(ys, [top + plotHeight, top]),
    };
    height = top + plotHeight + MARGIN.bottom;
    const perPixel = { x: (xs[1] - xs[0]) / plot.width, y: (ys[0] - ys[1]) / plotHeight };
    for (const handle of panel.handles ?? []) {
      handles.push({ ...handle, pixel: { x: s.x(handle.at[0]), y: s.y(handle.at[1]) }, perPixel });
    }
    return [
      tag("g", { transform: `translate(${x} ${y})` }, headings[i].parts),
      axes(panel, s),
      // An inner <svg> clips the marks to the plot.
      tag(
        "svg",
        { ...plot, viewBox: Object.values(plot).join(" ") },
        panel.marks.map((mark) => mark(s)),
      ),
    ];
  });
  return { svg: joined(parts), height, handles };
}
