// Finding words in text, however they are typed: with or without accents, spaces or capitals.

/** @typedef {[start: number, end: number]} Span */

/**
 * Lower case, no accents, and y as i (kỹ, kĩ). Each character keeps its position.
 * @param {string} text
 */
export const fold = (text) =>
  text.replace(/[^\u3400-\u9fff\ud800-\udfff]/g, (letter) => {
    const [plain] = letter.normalize("NFKD").toLowerCase();
    return { đ: "d", ð: "d", y: "i" }[plain] ?? plain.replace(/[-–−_^'’\s]/, " ");
  });

/**
 * Each word or number, and each Chinese character, as it was typed.
 * @param {string} text
 * @returns {string[]}
 */
export const tokens = (text) =>
  text
    .normalize("NFKC")
    .replace(/(?:\^|\*\*)(?=\d)/g, "")
    .match(/\p{sc=Han}|\d+\.\d+|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}])+/gu) ?? [];

/**
 * What two spellings of a name have in common.
 * @param {string} text
 */
export const key = (text) => fold(tokens(text).join(""));

/**
 * @param {string} text
 * @returns {string[]}
 */
const accents = (text) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .match(/[\u0300-\u036fđ]/g) ?? [];

/**
 * Accents may be left out, but those typed count: nhieu finds nhiễu, and nhiều does not.
 * @param {string} typed
 * @param {string} text
 */
export function hasAccentsOf(typed, text) {
  const present = accents(text);
  return accents(typed).every((accent) => present.includes(accent));
}

/**
 * A function that gives each place where a text has a phrase. Latin words
 * match whole, unless the last is `unfinished`; Chinese has no spaces and matches anywhere.
 * @param {string} phrase
 * @returns {(text: string, folded?: string) => Span[]}
 */
export function finder(phrase, unfinished = false) {
  const pieces = tokens(phrase).flatMap((token) => fold(token).match(/\d+(\.\d+)?|\D+/g) ?? []);
  if (!pieces.length) return () => [];
  const body = pieces.map((piece) => piece.replace(".", "\\.")).join("[ ./]{0,2}");
  const start = /^\w/.test(body) ? "\\b" : "";
  const end = /\w$/.test(body) && !unfinished ? "\\b" : "";
  const pattern = new RegExp(start + body + end, "g");
  return (text, folded = fold(text)) =>
    [...folded.matchAll(pattern)]
      .map(/** @returns {Span} */ (match) => [match.index, match.index + match[0].length])
      .filter((span) => hasAccentsOf(phrase, text.slice(...span)));
}
