// Reads what was typed into the search box: its terms, its other words, and its typos.
/** @import { SearchIndex, Term } from "../types/page.ts" */
import { fold, hasAccentsOf, key, tokens } from "./matching.js";

/** @typedef {{ term?: Term, filler?: boolean }} Meaning */
/** @typedef {Meaning & { text: string }} Part a term, a filler or a single word of a query */

const LONGEST_NAME = 12; // tokens
const LONGEST_QUERY = 200; // characters

/**
 * A word typed for a Vietnamese input method that was off: Telex "phaanf dw", or VNI "pha6n2".
 * @param {string} word
 */
const withoutKeystrokes = (word) =>
  word
    .replace(/([aeiouw][a-z]*?)[sfrxj]/, "$1")
    .replace(/([adeo])\1/g, "$1")
    .replace(/([aiou])w/g, "$1")
    .replace(/w/g, "u")
    .replace(/([a-z])\d+/g, "$1");

/**
 * The number of letters to add, drop, change or swap to make one word of the other.
 * @param {string} a
 * @param {string} b
 */
function editDistance(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = swapped
        ? rows[i - 2][j - 2] + 1
        : rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      row[j] = Math.min(changed, rows[i - 1][j] + 1, row[j - 1] + 1);
    }
  }
  return rows[a.length][b.length];
}

/**
 * A function from a query to its parts.
 * @param {SearchIndex} index
 * @param {string} text the whole book
 * @param {(word: string, unfinished: boolean) => boolean} occurs whether the book has a word
 * @returns {(typed: string) => Part[]}
 */
export function queryReader({ terms, fillers }, text, occurs) {
  /** @type {Map<string, (Meaning & { name: string })[]>} */
  const names = new Map();
  /** @type {(name: string, meaning: Meaning) => void} */
  const add = (name, meaning) =>
    names.set(key(name), [...(names.get(key(name)) ?? []), { name, ...meaning }]);
  for (const term of terms) for (const name of term.names) add(name, { term });
  for (const filler of fillers) add(filler, { filler: true });
  /** @param {string} phrase */
  const lookUp = (phrase) => names.get(key(phrase))?.find(({ name }) => hasAccentsOf(phrase, name));

  /** @type {Map<string, number>} */
  const counts = new Map();
  const everything = [text, ...terms.flatMap((term) => term.names), ...fillers].join(" ");
  for (const word of fold(everything).match(/[a-z]+/g) ?? [])
    counts.set(word, (counts.get(word) ?? 0) + 1);
  const vocabulary = [...counts].sort(([, a], [, b]) => b - a).map(([word]) => word);

  /** @type {(word: string, place: number, words: string[]) => boolean} */
  const isUnknown = (word, place, { length }) =>
    /^[a-z]\w+$/.test(fold(word)) && !lookUp(word) && !occurs(word, place === length - 1);

  /**
   * The commonest word of the book that is one typo away, or two for a long word.
   * @param {string} word
   */
  function nearest(word) {
    const plain = fold(word);
    if (counts.has(plain)) return plain; // a wrong accent
    // An input method that is on turns a letter of an English word into an accent: "tét".
    /** @param {string} other */
    const swallowed = (other) =>
      [...other.matchAll(/[sfrxjw]/g)].some(
        ({ index }) => other.slice(0, index) + other.slice(index + 1) === plain,
      );
    const english = /\W/.test(word) && vocabulary.find(swallowed);
    if (english) return english;
    const similar = vocabulary.filter(
      (other) => other[0] === plain[0] && Math.abs(other.length - plain.length) < 3,
    );
    /** @param {number} typos */
    const within = (typos) =>
      plain.length > 4 * typos && similar.find((other) => editDistance(plain, other) <= typos);
    return within(1) || within(2) || word;
  }

  /** @param {string[]} words */
  function corrected(words) {
    if (!words.some(isUnknown)) return words;
    const respelled = words.map((word) => withoutKeystrokes(fold(word)));
    if (/^\w+$/.test(words.join("")) && respelled.every((word) => counts.has(word)))
      return respelled;
    /** @type {(word: string, place: number) => string} */
    const alone = (word, place) =>
      /\W/.test(word) || !counts.has(respelled[place]) ? nearest(word) : respelled[place];
    return words.map((word, place) => (isUnknown(word, place, words) ? alone(word, place) : word));
  }

  /**
   * A name may hold another name in any of its forms: 调整R方 is 调整决定系数.
   * @param {string[]} words
   */
  function meaningOf(words) {
    const phrases = [words.join(" ")];
    for (let cut = 1; cut < words.length; cut++) {
      const [start, end] = [words.slice(0, cut).join(" "), words.slice(cut).join(" ")];
      for (const name of lookUp(start)?.term?.names ?? []) phrases.push(`${name} ${end}`);
      for (const name of lookUp(end)?.term?.names ?? []) phrases.push(`${start} ${name}`);
    }
    return phrases.map(lookUp).find(Boolean);
  }

  return function read(typed) {
    const words = corrected(tokens(typed.slice(0, LONGEST_QUERY)));
    const parts = [];
    while (words.length) {
      let length = Math.min(words.length, LONGEST_NAME);
      while (length > 1 && !meaningOf(words.slice(0, length))) length--;
      const taken = words.splice(0, length);
      parts.push({ ...meaningOf(taken), text: taken.join(" ") });
    }
    return parts;
  };
}
