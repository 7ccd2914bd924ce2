// No output, table or formula is cut off: 0.980 would read as 0. What is too wide is set smaller,
// which keeps its columns, and output that would then be too small to read wraps between words.
import { element } from "../live/elements.js";

const OUTPUT = ".cell_output pre, pre.live-output";
const BOXES = "pre, table, .formula";
const SMALLEST = 10; // px
const article = document.querySelector("article");
const tooWide = (box) => box.scrollWidth > box.clientWidth;

/** Browsers would break a line after the sign in 2e-16. */
function holdExponents(box) {
  for (const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const text = walker.currentNode;
    const number = !text.parentElement.matches(".unbroken") && /-?[\d.]+e[-+]\d+/i.exec(text.data);
    if (!number) continue;
    const range = document.createRange();
    range.setStart(text, number.index);
    range.setEnd(text, number.index + number[0].length);
    range.surroundContents(element("span", "unbroken"));
  }
}

/** Each step is taken for all the boxes at once, so that the page is laid out only a few times. */
function fit(boxes) {
  const scalable = boxes.filter(
    (box) => box.matches(`${OUTPUT}, table, .formula`) && !box.closest(".explorable"),
  );
  for (const box of scalable) {
    box.style.fontSize = "";
    box.classList.toggle("columns", box.matches(OUTPUT));
  }
  let wide = scalable;
  for (let round = 0; round < 5 && (wide = wide.filter(tooWide)).length; round++) {
    const size = (box) =>
      (parseFloat(getComputedStyle(box).fontSize) * box.clientWidth) / box.scrollWidth;
    wide
      .map(size)
      .forEach((px, n) => (wide[n].style.fontSize = `${Math.max(SMALLEST, px - 0.1)}px`));
  }
  for (const box of wide.filter((box) => box.matches(OUTPUT) && tooWide(box))) {
    box.style.fontSize = "";
    box.classList.remove("columns");
    holdExponents(box);
  }
  // Code scrolls sideways, and so must be within reach of the keyboard.
  for (const box of boxes.filter(tooWide)) box.tabIndex = 0;
}

const waiting = new Set();
function fitSoon(boxes) {
  for (const box of boxes) {
    if (!waiting.size) requestAnimationFrame(fitWaiting);
    waiting.add(box);
  }
}
function fitWaiting() {
  fit([...waiting]);
  waiting.clear();
}
const within = (root) => [root.closest(BOXES) ?? [], ...root.querySelectorAll(BOXES)].flat();

// Nor may a line of text end inside --features or 1e-6. A long word has to stay free to break.
for (const word of article.querySelectorAll("code .pre")) {
  if (word.textContent.includes("-") && word.textContent.length < 25)
    word.style.whiteSpace = "nowrap";
}
fit(within(article));
let width = article.clientWidth;
addEventListener(
  "resize",
  () => width !== (width = article.clientWidth) && fitSoon(within(article)),
);
document.fonts.addEventListener("loadingdone", () => fitSoon(within(article)));
document.fonts.ready.then(() => fitSoon(within(article)));
new MutationObserver((changes) => {
  for (const { target } of changes) {
    const box = target instanceof Element ? target : target.parentElement;
    if (box && !box.closest(".explorable, .cm-editor")) fitSoon(within(box));
  }
}).observe(article, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["open", "hidden"],
});
