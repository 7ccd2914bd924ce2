// A chapter's problems with all their numbers, which site/problems.py writes.
import { element, find, findAll } from "../common/dom.js";
import { withRowGaps } from "../common/row-gaps.cjs";
import { loadScript } from "../common/site.js";

/**
 * A problem's empty frame and its variants, or null if they cannot be downloaded.
 * @param {string} page
 * @param {string} id
 */
export async function loadProblem(page, id) {
  const loaded = await Promise.all([
    loadScript(`${page}.problems.js`, "R2BOOK_PROBLEMS"),
    loadScript("../_static/maths.js", "R2BOOK_KATEX"),
  ]).catch(() => null);
  const problem = loaded?.[0][id];
  if (!problem) return null;
  const katex = loaded[1];

  /** @param {string} html */
  function render(html) {
    const box = element("div");
    box.innerHTML = html;
    for (const formula of findAll(".tex", box)) {
      const displayMode = formula.matches(".formula");
      const tex = displayMode ? withRowGaps(formula.textContent) : formula.textContent;
      katex.render(tex, formula, { displayMode, throwOnError: false });
    }
    return box;
  }
  return {
    frame: () => find(".problem", render(problem.frame)),
    /** @param {number} n after the last variant comes the first again */
    variant: (n) => render(problem.variants[n % problem.variants.length]).childNodes,
  };
}
