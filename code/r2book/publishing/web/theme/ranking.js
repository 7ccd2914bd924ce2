// Finds and orders search results. The index is made by site/search.py.
/** @import { IndexedPage, SearchIndex } from "../types/page.ts" */
/** @import { Span } from "./matching.js" */
/** @import { Part } from "./query.js" */
import { finder, fold } from "./matching.js";
import { queryReader } from "./query.js";

/**
 * A section without its subsections, or an entry of the glossary.
 * @typedef {object} Passage
 * @property {IndexedPage} page
 * @property {string} anchor
 * @property {string} heading
 * @property {string} text the heading, AFTER_HEADING, and the body
 * @property {string} folded
 * @property {boolean} isFirst in its page
 */
/**
 * Where the book has a part of the query, or a phrase of several parts.
 * @typedef {object} Matches
 * @property {Span[][]} spans by passage
 * @property {number} rarity
 * @property {Part["term"]} [term]
 */

/** The share of a query, by the rarity of its words, that a passage must have. */
const ENOUGH = 0.6;
/** No phrase matches across it. */
const AFTER_HEADING = "\n; ";

/** @param {Matches[]} some */
const totalRarity = (some) => some.reduce((total, { rarity }) => total + rarity, 0);
/** @param {Part[]} parts */
const phraseOf = (parts) => parts.map(({ text }) => text).join(" ");
/** @param {Part} part */
const spellingsOf = ({ term, text }) => [text, ...(term?.names ?? [])];

/**
 * A function from a query to the best passage of each page that matches, best page first.
 * @param {SearchIndex} index
 */
export function searcher(index) {
  /** @type {Passage[]} */
  const passages = index.pages.flatMap((page) =>
    page.passages.map(([anchor, heading, body], n) => {
      const text = heading + AFTER_HEADING + body;
      return { page, anchor, heading, text, folded: fold(text), isFirst: n === 0 };
    }),
  );
  const book = passages.map(({ text }) => text).join("; ");
  const foldedBook = passages.map(({ folded }) => folded).join("; ");
  /** @type {(word: string, unfinished: boolean) => boolean} */
  const occurs = (word, unfinished) => finder(word, unfinished)(book, foldedBook).length > 0;
  const readQuery = queryReader(index, book, occurs);

  /**
   * @param {string[]} spellings
   * @param {boolean} unfinished whether the reader is still typing the last word
   * @returns {Matches}
   */
  function matchAny(spellings, unfinished) {
    const finders = spellings.map((spelling) => finder(spelling, unfinished));
    const spans = passages.map(({ text, folded }) => [
      ...new Map(finders.flatMap((find) => find(text, folded))), // each start once
    ]);
    const having = spans.filter((some) => some.length).length;
    return { spans, rarity: Math.log(1 + passages.length / (having + 1)) };
  }

  /**
   * `single` has each subject of the query alone. `all` adds each neighbouring pair and the whole.
   * @param {Part[]} parts
   */
  function matchQuery(parts) {
    const last = parts[parts.length - 1];
    const endings = [last.text, phraseOf(parts.slice(-2))];
    const unfinished =
      !last.term && endings.some((end) => !occurs(end, false) && occurs(end, true));
    const subjects = parts.filter((part) => !part.filler);
    const wanted = subjects.length ? subjects : parts;
    const single = wanted.map((part) => ({
      ...matchAny(spellingsOf(part), unfinished && part === last),
      term: part.term,
    }));
    const pairs = wanted.slice(1).map((second, n) => {
      const [starts, ends] = [wanted[n], second].map(spellingsOf);
      const phrases = starts.flatMap((start) => ends.map((end) => `${start} ${end}`));
      return matchAny(phrases, unfinished && second === last);
    });
    const whole = parts.length > 2 ? [matchAny([phraseOf(parts)], unfinished)] : [];
    return { single, all: [...whole, ...pairs, ...single] };
  }

  /** @param {string} typed */
  function search(typed) {
    const parts = readQuery(typed);
    if (!parts.length) return [];
    const { single, all } = matchQuery(parts);
    const ranked = passages
      .map((passage, n) => ({ passage, n, score: scoreOf(passage, n, single, all) }))
      .filter(({ score }) => score)
      .sort((a, b) => b.score - a.score);
    const best = ranked.filter(
      (each) => each === ranked.find(({ passage }) => passage.page === each.passage.page),
    );
    const rarestFirst = [...all].sort((a, b) => b.rarity - a.rarity);
    return best.map(({ passage, n }) => {
      const rarest = rarestFirst.find(({ spans }) => spans[n].length)?.spans[n] ?? [];
      const others = single.flatMap(({ spans }) => spans[n]);
      const found = rarest.map((span) => widened(span, others, passage.text));
      return { ...passage, ...excerpt(passage, found) };
    });
  }
  return search;
}

/**
 * @param {Passage} passage
 * @param {number} n its place in the book
 * @param {Matches[]} single
 * @param {Matches[]} all
 */
function scoreOf(passage, n, single, all) {
  /** @param {Matches} matches */
  const isTaughtHere = ({ term }) => term?.section === passage.anchor;
  const present = single.filter((each) => each.spans[n].length || isTaughtHere(each));
  const share = totalRarity(present) / totalRarity(single);
  if (share < ENOUGH) return 0;
  if (single.length === 1 && isTaughtHere(single[0])) return 1000;
  let total = 0;
  for (const matches of all) {
    const spans = matches.spans[n];
    const isInHeading = spans.some(([start]) => start < passage.heading.length);
    const frequency = (2 * spans.length) / (spans.length + 2);
    const heading = isInHeading ? (passage.isFirst ? 2.5 : 1.5) : 0;
    total += matches.rarity * (frequency + heading + (isTaughtHere(matches) ? 1 : 0));
  }
  // A chapter teaches what an appendix only lists.
  return total * share * (passage.page.number ? 1 : 0.7);
}

/**
 * A match, with the matches of the query's other words that touch it.
 * @param {Span} span
 * @param {Span[]} others
 * @param {string} text
 * @returns {Span}
 */
function widened([start, end], others, text) {
  const next = others.find(
    ([from, to]) =>
      (from < start && !text.slice(to, start).trim()) ||
      (to > end && !text.slice(end, from).trim()),
  );
  if (!next) return [start, end];
  return widened([Math.min(start, next[0]), Math.max(end, next[1])], others, text);
}

/**
 * The words found, and the body's text before, at and after its first match.
 * @param {Passage} passage
 * @param {Span[]} spans
 */
function excerpt({ text, heading }, spans) {
  const body = heading.length + AFTER_HEADING.length;
  const [start, end] = spans.find(([from]) => from >= body) ?? [body, body];
  const before = start - body > 35 ? `…${text.slice(start - 35, start)}` : text.slice(body, start);
  return {
    words: spans.length ? text.slice(...spans[0]) : "",
    excerpt: [before, text.slice(start, end), `${text.slice(end, end + 70)}…`],
  };
}
