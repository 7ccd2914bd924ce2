// Answers each line [tex, display, KaTeX's `output` option] with a line {html} or {error}.
const katex = require("katex");
const readline = require("node:readline");
const { withRowGaps } = require("./common/row-gaps.cjs");

// KaTeX only warns about a character that its fonts lack; here that fails the formula.
console.warn = (message) => {
  throw new Error(message);
};

/** @param {[tex: string, display: boolean, output: "mathml" | "htmlAndMathml"]} formula */
function render([tex, displayMode, output]) {
  try {
    const source = displayMode && output !== "mathml" ? withRowGaps(tex) : tex;
    return { html: katex.renderToString(source, { displayMode, strict: "error", output }) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  process.stdout.write(`${JSON.stringify(render(JSON.parse(line)))}\n`);
});
