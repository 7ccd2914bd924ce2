// Arriving at a place in a page: the words that a search found, or where the other language was.
import { element } from "../live/elements.js";
import { finder } from "./matching.js";

const article = document.querySelector("article");
/** What site/search.py leaves out of the index, and what the page's scripts add. */
const UNSEARCHED =
  ".quiz, .problems, .hints, .starter, .cell_output, .tag_hide-input, .katex, .cm-editor, script, svg, button";
const top = (box) => box.getBoundingClientRect().top;
const target = () => document.getElementById(decodeURIComponent(location.hash.slice(1)));
export const underBar = () => document.querySelector(".bar").offsetHeight + 16;

/** The text nodes of a section without its subsections, or of a glossary entry. */
function textsOf(start) {
  return (start.matches("dt") ? [start, start.nextElementSibling] : [start]).flatMap((box) => {
    const texts = [];
    for (const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
      const parent = walker.currentNode.parentElement;
      const own = parent.closest("section") === box.closest("section");
      if (own && !parent.closest(UNSEARCHED)) texts.push(walker.currentNode);
    }
    return texts;
  });
}

/** Marks some words wherever a passage has them, and gives the first mark. */
function mark(passage, words) {
  for (const old of article.querySelectorAll("mark.found")) old.replaceWith(...old.childNodes);
  const texts = textsOf(passage);
  const whole = texts.map(({ data }) => data).join("");
  const spans = finder(
    words,
    true,
  )(whole).filter((span, _, all) => {
    const ends = ([, end]) => !/\w\w/.test(whole.slice(end - 1, end + 1));
    return ends(span) || !all.some(ends); // part of a word only if the whole word is not there
  });
  let first;
  let offset = whole.length;
  for (const text of texts.reverse()) {
    offset -= text.length;
    for (const [start, end] of [...spans].reverse()) {
      const [from, to] = [Math.max(start - offset, 0), Math.min(end - offset, text.length)];
      if (from >= to) continue;
      const range = document.createRange();
      range.setStart(text, from);
      range.setEnd(text, to);
      range.surroundContents((first = element("mark", "found")));
    }
  }
  return first;
}

/** Scrolls now, and again as fonts and figures settle, unless the reader has taken over. */
function hold(scroll) {
  const watcher = new ResizeObserver(scroll);
  const release = () => watcher.disconnect();
  watcher.observe(article);
  for (const act of ["wheel", "pointerdown", "keydown"])
    addEventListener(act, release, { once: true });
  const loaded = () => requestAnimationFrame(scroll) && setTimeout(release, 2000);
  if (document.readyState === "complete") loaded();
  else addEventListener("load", loaded);
}

/** Goes to some words in the passage that the address names. */
export function showWords(words) {
  const found = target() && mark(target(), words);
  if (!found) return;
  for (let fold = found; (fold = fold.parentElement.closest("details")); ) fold.open = true;
  found.tabIndex = -1;
  hold(() => {
    found.focus({ preventScroll: true });
    found.scrollIntoView({ block: "nearest", inline: "nearest" });
    scrollBy(0, top(found) - Math.max(underBar(), innerHeight / 5));
  });
}

// Sections, figures and glossary entries have the same label in every language, but for its prefix.
const languageOf = ({ pathname }) => pathname.split("/").slice(-2)[0];
const landmarks = () =>
  [...article.querySelectorAll(`[id^="${languageOf(location)}-"]`)].filter(
    (box) => box.getClientRects().length,
  );

/** The distance from a landmark to the next. */
function extent(landmark) {
  const next = landmarks().find((other) => top(other) > top(landmark) + underBar());
  return (next ? top(next) : article.getBoundingClientRect().bottom) - top(landmark);
}

/** The landmark being read, and how much of the way to the next has been scrolled past. */
export function placeBeingRead() {
  const all = landmarks();
  const named = all.find((box) => box === target() && top(box) > 0 && top(box) < innerHeight);
  const here = named ?? all.filter((box) => top(box) < underBar() + 32).pop();
  const past =
    here && !here.matches("dt") && top(here) < 0 && (underBar() - top(here)) / extent(here);
  return { here, past };
}

for (const link of document.querySelectorAll(".language")) {
  link.addEventListener("click", () => {
    const { here, past } = placeBeingRead();
    link.hash = here && scrollY ? here.id.replace(languageOf(location), languageOf(link)) : "";
    link.search = past ? `past=${past.toFixed(3)}` : "";
  });
}

const asked = new URLSearchParams(location.search);
if (asked.has("mark") || asked.has("past")) {
  history.replaceState(history.state, "", location.pathname + location.hash); // Back and reload stay put
  const start = target();
  if (asked.has("mark")) showWords(asked.get("mark"));
  else if (start)
    hold(() => scrollBy(0, top(start) + Number(asked.get("past")) * extent(start) - underBar()));
}
