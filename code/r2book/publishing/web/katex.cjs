// Reads [[tex, display], ...] and prints [{html} or {error}, ...].
// With the argument `mathml`, the HTML is MathML alone.
const katex = require("katex");
const { withRowGaps } = require("./common/row-gaps.cjs");

const output = process.argv[2] === "mathml" ? "mathml" : "htmlAndMathml";
/** @type {[tex: string, display: boolean][]} */
const formulas = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
// KaTeX only warns about a character that its fonts lack; here that fails the formula.
console.warn = (message) => {
  throw new Error(message);
};
const results = formulas.map(([tex, displayMode]) => {
  try {
    const source = displayMode && output !== "mathml" ? withRowGaps(tex) : tex;
    return { html: katex.renderToString(source, { displayMode, strict: "error", output }) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
});
process.stdout.write(JSON.stringify(results));
