// Arriving at a place in a page: the words that a search found, or where the other language was.
/** @import { Span } from "./matching.js" */
import { element, find, findAll, textNodes, wrap } from "../common/dom.js";
import { lang, languageOf } from "../common/site.js";
import { finder } from "./matching.js";

const article = find("article");
/** What site/search.py leaves out of the index, and what the page's scripts add. */
const UNSEARCHED = `.quiz, .problems, .hints, .starter, .cell_output, .tag_hide-input,
  .katex, .cm-editor, script, svg, button`;

/** @param {Element} box */
const top = (box) => box.getBoundingClientRect().top;

/** @param {{ hash: string }} address */
export const targetOf = ({ hash }) => document.getElementById(decodeURIComponent(hash.slice(1)));

/** The highest point of the window that is clear of the bar. */
export const underBar = () => find(".bar").offsetHeight + 16;

/**
 * The text nodes of a section without its subsections, or of a glossary entry.
 * @param {Element} passage
 */
function textsOf(passage) {
  const definition = passage.matches("dt") && passage.nextElementSibling;
  const section = passage.closest("section");
  return (definition ? [passage, definition] : [passage])
    .flatMap(textNodes)
    .filter(
      ({ parentElement: box }) => box?.closest("section") === section && !box.closest(UNSEARCHED),
    );
}

/**
 * Marks some words wherever a passage has them, and gives the first mark.
 * @param {Element} passage
 * @param {string} words
 */
function markWords(passage, words) {
  for (const old of findAll("mark.found", article)) old.replaceWith(...old.childNodes);
  const texts = textsOf(passage);
  const whole = texts.map(({ data }) => data).join("");
  /** @param {Span} span */
  const endsWord = ([, end]) => !/\w\w/.test(whole.slice(end - 1, end + 1));
  const all = finder(words, true)(whole);
  // Part of a word is marked only if the whole word is not there.
  const lastFirst = (all.some(endsWord) ? all.filter(endsWord) : all).reverse();
  let first;
  let offset = whole.length;
  for (const text of texts.reverse()) {
    offset -= text.length;
    for (const [start, end] of lastFirst) {
      const [from, to] = [Math.max(start - offset, 0), Math.min(end - offset, text.length)];
      if (from >= to) continue;
      first = element("mark", "found");
      wrap(text, from, to, first);
    }
  }
  return first;
}

/**
 * Scrolls now, and again as fonts and figures settle, unless the reader has taken over.
 * @param {() => void} scroll
 */
function scrollUntilSettled(scroll) {
  const observer = new ResizeObserver(scroll);
  const stop = () => observer.disconnect();
  observer.observe(article);
  for (const type of ["wheel", "pointerdown", "keydown"])
    addEventListener(type, stop, { once: true });
  function onLoad() {
    requestAnimationFrame(scroll);
    setTimeout(stop, 2000);
  }
  if (document.readyState === "complete") onLoad();
  else addEventListener("load", onLoad);
}

/**
 * Goes to some words in the passage that the address names.
 * @param {string} words
 */
export function showWords(words) {
  const passage = targetOf(location);
  const found = passage && markWords(passage, words);
  if (!found) return;
  for (const fold of findAll("details", article)) fold.open ||= fold.contains(found);
  found.tabIndex = -1;
  scrollUntilSettled(() => {
    found.focus({ preventScroll: true });
    found.scrollIntoView({ block: "nearest", inline: "nearest" });
    scrollBy(0, top(found) - Math.max(underBar(), innerHeight / 5));
  });
}

/** Sections, figures and glossary entries. Their ids differ by language only in the prefix. */
const landmarks = () =>
  findAll(`[id^="${lang}-"]`, article).filter((box) => box.getClientRects().length);

/** @param {Element} landmark */
function distanceToNext(landmark) {
  const next = landmarks().find((other) => top(other) > top(landmark) + underBar());
  return (next ? top(next) : article.getBoundingClientRect().bottom) - top(landmark);
}

/** The landmark being read, and how much of the way to the next has been scrolled past. */
export function placeBeingRead() {
  const [all, target] = [landmarks(), targetOf(location)];
  const named = all.find((box) => box === target && top(box) > 0 && top(box) < innerHeight);
  const landmark = named ?? all.filter((box) => top(box) < underBar() + 32).pop();
  if (!landmark || landmark.matches("dt") || top(landmark) >= 0) return { landmark, past: 0 };
  const past = (underBar() - top(landmark)) / distanceToNext(landmark);
  return { landmark, past: Number(past.toFixed(3)) };
}

for (const link of findAll("a.language")) {
  link.addEventListener("click", () => {
    const { landmark, past } = placeBeingRead();
    link.hash = landmark && scrollY ? landmark.id.replace(lang, languageOf(link)) : "";
    link.search = past ? `past=${past}` : "";
  });
}

const { mark, past } = Object.fromEntries(new URLSearchParams(location.search));
if (mark !== undefined || past !== undefined) {
  // Without the query, Back and reload leave the page where the reader left it.
  history.replaceState(history.state, "", location.pathname + location.hash);
  const start = targetOf(location);
  if (mark !== undefined) showWords(mark);
  else if (start) {
    scrollUntilSettled(() =>
      scrollBy(0, top(start) + Number(past) * distanceToNext(start) - underBar()),
    );
  }
}
