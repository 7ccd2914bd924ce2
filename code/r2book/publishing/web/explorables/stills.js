// Run by Node: writes <name>-<lang>.svg, each explorable's static picture, into the folder named
// by the first argument. Standard input holds {lang: catalogue} as JSON.
/** @import { Formula } from "../types/explorables.ts" */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { chart } from "./chart.js";
import { toSvg } from "./formula.js";
import { EXPLORABLES, stillState, view } from "./index.js";
import { tag } from "./markup.js";

const WIDTH = 600;
const PAD = 8;
const ROW = 50;
const FONTS =
  "'Source Sans 3', 'IBM Plex Sans SC', 'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', Arial, sans-serif";
/** @type {Record<string, string>} */
const COLOURS = {
  ink: "#1c2128",
  muted: "#4d5560",
  paper: "#ffffff",
  line: "#d8dce2",
  grey: "#767d87",
  blue: "#0072b2",
  orange: "#c45500",
  green: "#00805c",
  red: "#b3261e",
};

/**
 * The formulas in centred rows, two to a row where they fit.
 * @param {Formula[]} formulas
 */
function formulaRows(formulas) {
  const parts = formulas.map(toSvg);
  const rows = [];
  while (parts.length) {
    const pair = parts.length > 1 && parts[0].width + parts[1].width < WIDTH - 40;
    rows.push(parts.splice(0, pair ? 2 : 1));
  }
  return rows.map((row, i) => {
    const gap = row.reduce((free, part) => free - part.width, WIDTH) / (row.length + 1);
    /** @param {number} j */
    const left = (j) => (j ? 2 * gap + row[0].width : gap).toFixed(1);
    return row.map((part, j) =>
      tag("g", { transform: `translate(${left(j)} ${ROW * (i + 0.5)})` }, part.svg),
    );
  });
}

/**
 * @param {string} name
 * @param {string} lang
 */
function still(name, lang) {
  const { panels, formulas } = view(name, stillState(name));
  const [rows, picture] = [formulaRows(formulas), chart(panels, WIDTH - 2 * PAD)];
  const top = ROW * rows.length + PAD;
  const size = { width: WIDTH, height: top + picture.height + PAD };
  const svg = tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      "xml:lang": lang,
      ...size,
      viewBox: `0 0 ${WIDTH} ${size.height}`,
      "font-family": FONTS,
    },
    tag("rect", { ...size, fill: COLOURS.paper }),
    rows,
    tag("g", { transform: `translate(${PAD} ${top})` }, picture.svg),
  );
  return svg.replace(/var\(--(\w+)\)/g, (_, colour) => COLOURS[colour]);
}

for (const [lang, explorables] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  globalThis.R2BOOK_MESSAGES = { explorables };
  for (const name in EXPLORABLES)
    writeFileSync(join(process.argv[2], `${name}-${lang}.svg`), still(name, lang));
}
