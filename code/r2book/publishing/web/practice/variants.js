// A chapter's problems with all their numbers, loaded when first needed. site/problems.py writes them.
import { element } from "../live/elements.js";
import { loadData } from "../theme/scripts.js";

const loading = new Map();

/** A load that failed is tried again the next time. */
function once(name, variable) {
  if (!loading.has(name)) {
    loading.set(name, loadData(name, variable));
    loading.get(name).catch(() => loading.delete(name));
  }
  return loading.get(name);
}

/** A problem's empty frame, how many variants it has, and the nodes of any one of them. */
export async function loadProblem(page, id) {
  const [problems, katex] = await Promise.all([
    once(`${page}.problems.js`, "R2BOOK_PROBLEMS"),
    once("../_static/maths.js", "R2BOOK_KATEX"),
  ]);
  const { frame, variants } = problems[id];
  function parsed(html) {
    const box = Object.assign(element("div"), { innerHTML: html });
    for (const formula of box.querySelectorAll(".tex")) {
      katex.render(formula.textContent, formula, {
        displayMode: formula.matches(".formula"),
        throwOnError: false,
      });
    }
    return [...box.childNodes];
  }
  return {
    count: variants.length,
    frame: () => parsed(frame)[0],
    variant: (n) => parsed(variants[n]),
  };
}
