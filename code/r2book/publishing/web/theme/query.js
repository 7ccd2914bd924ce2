// Reads what was typed into the search box: its terms, its other words, and its slips.
import { fold, hasAccentsOf, key, tokens } from "./matching.js";

const LONGEST_NAME = 12; // tokens
const LONGEST_QUERY = 200; // characters

/** A word typed for a Vietnamese input method that was off: Telex "phaanf dw", or VNI "pha6n2". */
const withoutKeystrokes = (word) =>
  word
    .replace(/([aeiouw][a-z]*?)[sfrxj]/, "$1")
    .replace(/([adeo])\1/g, "$1")
    .replace(/([aiou])w/g, "$1")
    .replace(/w/g, "u")
    .replace(/([a-z])\d+/g, "$1");

/** The number of letters to add, drop, change or swap to make one word of the other. */
function distance(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = (rows[i] = [i]);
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
 * A function from a query to its parts, `{ text, term, filler }`. Fillers are the words that make
 * a question of a subject. `occurs(word, unfinished)` says whether the book has a word.
 */
export function reader({ terms, fillers }, text, occurs) {
  const names = new Map();
  const add = (name, meaning) =>
    names.set(key(name), [...(names.get(key(name)) ?? []), { name, ...meaning }]);
  for (const term of terms) for (const name of term.names) add(name, { term });
  for (const filler of fillers) add(filler, { filler: true });
  const lookUp = (phrase) => names.get(key(phrase))?.find(({ name }) => hasAccentsOf(phrase, name));

  const counts = new Map();
  const everything = [text, ...terms.flatMap((term) => term.names), ...fillers].join(" ");
  for (const word of fold(everything).match(/[a-z]+/g))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  const vocabulary = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));

  const isUnknown = (word, place, { length }) =>
    /^[a-z]\w+$/.test(fold(word)) && !lookUp(word) && !occurs(word, place === length - 1);

  /** The commonest word of the book that is a slip away, or two slips for a long word. */
  function nearest(word) {
    const plain = fold(word);
    if (counts.has(plain)) return plain; // a wrong accent
    // An input method that is on turns a letter of an English word into an accent: "tét".
    const swallowed = (other) =>
      [...other.matchAll(/[sfrxjw]/g)].some(
        ({ index }) => other.slice(0, index) + other.slice(index + 1) === plain,
      );
    const english = /\W/.test(word) && vocabulary.find(swallowed);
    if (english) return english;
    const similar = vocabulary.filter(
      (other) => other[0] === plain[0] && Math.abs(other.length - plain.length) < 3,
    );
    const within = (slips) =>
      plain.length > 4 * slips && similar.find((other) => distance(plain, other) <= slips);
    return within(1) || within(2) || word;
  }

  function corrected(words) {
    if (!words.some(isUnknown)) return words;
    const respelled = words.map((word) => withoutKeystrokes(fold(word)));
    if (/^\w+$/.test(words.join("")) && respelled.every((word) => counts.has(word)))
      return respelled;
    const alone = (word, place) =>
      /\W/.test(word) || !counts.has(respelled[place]) ? nearest(word) : respelled[place];
    return words.map((word, place) => (isUnknown(word, place, words) ? alone(word, place) : word));
  }

  /** A name may hold another name in any of its forms: 调整R方 is 调整决定系数. */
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
