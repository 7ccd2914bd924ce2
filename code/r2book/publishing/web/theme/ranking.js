// Finds and orders search results. The index is made by site/search.py.
import { finder, fold } from "./matching.js";
import { reader } from "./query.js";

/** The share of a query, by the rarity of its words, that a passage must have. */
const ENOUGH = 0.6;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export function searcher(index) {
  const passages = index.pages.flatMap((page) =>
    page.passages.map(([anchor, heading, body], place) => {
      const text = `${heading}\n; ${body}`;
      return { page, anchor, heading, text, folded: fold(text), opening: place === 0 };
    }),
  );
  const book = passages.map(({ text }) => text).join("; ");
  const foldedBook = passages.map(({ folded }) => folded).join("; ");
  const occurs = (word, unfinished) => finder(word, unfinished)(book, foldedBook).length > 0;
  const read = reader(index, book, occurs);

  /** Where each passage has any of some spellings, and how rare that is. */
  function clue(spellings, unfinished) {
    const finders = spellings.map((spelling) => finder(spelling, unfinished));
    const places = passages.map(({ text, folded }) => [
      ...new Map(finders.flatMap((find) => find(text, folded))), // each start once
    ]);
    const having = places.filter((spans) => spans.length).length;
    return { places, rarity: Math.log(1 + passages.length / (having + 1)) };
  }

  /** Each subject of the query alone; then each neighbouring pair, and the whole, as phrases. */
  function clues(parts) {
    const last = parts[parts.length - 1];
    const ending = parts
      .slice(-2)
      .map(({ text }) => text)
      .join(" ");
    const unfinished =
      !last.term && [last.text, ending].some((words) => !occurs(words) && occurs(words, true));
    const wanted = parts.every((part) => part.filler)
      ? parts
      : parts.filter((part) => !part.filler);
    const spellings = ({ term, text }) => (term ? [text, ...term.names] : [text]);
    const single = wanted.map((part) => ({
      ...clue(spellings(part), unfinished && part === last),
      ...part,
    }));
    const pairs = wanted.slice(1).map((second, place) => {
      const [starts, ends] = [wanted[place], second].map(spellings);
      return clue(
        starts.flatMap((start) => ends.map((end) => `${start} ${end}`)),
        unfinished && second === last,
      );
    });
    const whole =
      parts.length > 2 ? [clue([parts.map(({ text }) => text).join(" ")], unfinished)] : [];
    return { single, all: [...whole, ...pairs, ...single] };
  }

  function score(passage, place, { single, all }) {
    const teaches = ({ term }) => term?.section === passage.anchor;
    const present = single.filter((part) => part.places[place].length || teaches(part));
    const rarity = (some) => sum(some.map((part) => part.rarity));
    const share = rarity(present) / rarity(single);
    if (share < ENOUGH) return 0;
    if (single.length === 1 && teaches(single[0])) return 1000;
    const worth = all.map((part) => {
      const spans = part.places[place];
      const inHeading = spans.some(([start]) => start < passage.heading.length);
      const often = (2 * spans.length) / (spans.length + 2);
      return (
        part.rarity *
        (often + (inHeading ? (passage.opening ? 2.5 : 1.5) : 0) + (teaches(part) ? 1 : 0))
      );
    });
    return sum(worth) * share * (passage.page.number ? 1 : 0.7); // a chapter teaches what an appendix lists
  }

  /** The best passage of each page that matches, best page first. */
  return function search(typed) {
    const parts = read(typed);
    if (!parts.length) return [];
    const wanted = clues(parts);
    const scored = passages.map((passage, place) => ({
      passage,
      place,
      score: score(passage, place, wanted),
    }));
    const pages = new Map();
    for (const found of scored.filter(({ score }) => score).sort((a, b) => b.score - a.score)) {
      if (!pages.has(found.passage.page)) pages.set(found.passage.page, found);
    }
    const rarestFirst = [...wanted.all].sort((a, b) => b.rarity - a.rarity);
    return [...pages.values()].map(({ passage, place }) => {
      const spans =
        rarestFirst.map(({ places }) => places[place]).find((some) => some.length) ?? [];
      const others = wanted.single.flatMap(({ places }) => places[place]);
      return {
        ...passage,
        ...excerpt(
          passage,
          spans.map((span) => widened(span, others, passage.text)),
        ),
      };
    });
  };
}

/** A match, with the matches of the query's other words that touch it. */
function widened([start, end], others, text) {
  const touches = ([from, to]) =>
    (from < start && !text.slice(to, start).trim()) || (to > end && !text.slice(end, from).trim());
  const next = others.find(touches);
  return next
    ? widened([Math.min(start, next[0]), Math.max(end, next[1])], others, text)
    : [start, end];
}

/** The words found, and the body's text before, at and after its first match. */
function excerpt({ text, heading }, spans) {
  const body = heading.length + 3;
  const [start, end] = spans.find(([from]) => from >= body) ?? [body, body];
  const before = start - body > 35 ? `…${text.slice(start - 35, start)}` : text.slice(body, start);
  return {
    words: spans.length ? text.slice(...spans[0]) : "",
    excerpt: [before, text.slice(start, end), `${text.slice(end, end + 70)}…`],
  };
}
