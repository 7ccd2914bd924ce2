// No output, table or formula is cut off: 0.980 would read as 0. What is too wide is set smaller,
// which keeps its columns, and output that would then be too small to read wraps between words.
import { element, find, findAll, textNodes, wrap } from "../common/dom.js";

const OUTPUT = ".cell_output pre, pre.live-output";
const BOXES = "pre, table, .formula";
const SMALLEST = 10; // px
const article = find("article");

/** @param {HTMLElement} box */
const isTooWide = (box) => box.scrollWidth > box.clientWidth;

/**
 * Browsers would break a line after the sign in 2e-16.
 * @param {HTMLElement} box
 */
function keepExponentsWhole(box) {
  for (const text of textNodes(box)) {
    if (text.parentElement?.matches(".unbroken")) continue;
    for (const { index, 0: number } of [...text.data.matchAll(/-?[\d.]+e[-+]\d+/gi)].reverse()) {
      wrap(text, index, index + number.length, element("span", "unbroken"));
    }
  }
}

/**
 * Each step is taken for all the boxes at once, so that the page is laid out only a few times.
 * @param {HTMLElement[]} boxes
 */
function fit(boxes) {
  const scalable = boxes.filter(
    (box) => box.matches(`${OUTPUT}, table, .formula`) && !box.closest(".explorable"),
  );
  for (const box of scalable) {
    box.style.fontSize = "";
    box.classList.toggle("columns", box.matches(OUTPUT));
  }
  let wide = scalable.filter(isTooWide);
  for (let round = 0; round < 5 && wide.length; round++) {
    const sizes = wide.map(
      (box) => (parseFloat(getComputedStyle(box).fontSize) * box.clientWidth) / box.scrollWidth,
    );
    for (const [n, box] of wide.entries()) {
      box.style.fontSize = `${Math.max(SMALLEST, sizes[n] - 0.1)}px`;
    }
    wide = wide.filter(isTooWide);
  }
  for (const box of wide.filter((each) => each.matches(OUTPUT))) {
    box.style.fontSize = "";
    box.classList.remove("columns");
    keepExponentsWhole(box);
  }
  // Code scrolls sideways, and so must be within reach of the keyboard.
  for (const box of boxes.filter(isTooWide)) box.tabIndex = 0;
}

/** @type {Set<HTMLElement>} */
const waiting = new Set();

/**
 * Fits the boxes in and around an element, in the next frame.
 * @param {Element} root
 */
function fitSoon(root) {
  for (const box of [root.closest(BOXES), ...findAll(BOXES, root)]) {
    if (!(box instanceof HTMLElement)) continue;
    if (!waiting.size) requestAnimationFrame(fitWaiting);
    waiting.add(box);
  }
}

function fitWaiting() {
  fit([...waiting]);
  waiting.clear();
}

// Nor may a line of text end inside --features or 1e-6. A long word has to stay free to break.
for (const word of findAll("code .pre", article)) {
  const text = word.textContent;
  if (text.includes("-") && text.length < 25) word.style.whiteSpace = "nowrap";
}
fit(findAll(BOXES, article));

let width = article.clientWidth;
addEventListener("resize", () => {
  if (width !== article.clientWidth) fitSoon(article);
  width = article.clientWidth;
});
document.fonts.addEventListener("loadingdone", () => fitSoon(article));
document.fonts.ready.then(() => fitSoon(article));
new MutationObserver((changes) => {
  for (const { target } of changes) {
    const box = target instanceof Element ? target : target.parentElement;
    if (box && !box.closest(".explorable, .cm-editor")) fitSoon(box);
  }
}).observe(article, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["open", "hidden"],
});
