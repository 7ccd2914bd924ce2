// What the reader has done. A problem's key is `<page>.<id>`.
/** @import { Chapter } from "../types/page.ts" */
import * as work from "../live/work.js";
import { get, set } from "./storage.js";

/** @typedef {"right" | "missed"} Result */
/** @typedef {unknown} Given an answer, in the form that its kind has in practice/kinds.js */
/**
 * @typedef {object} Attempt
 * @property {number} variant which numbers the problem has
 * @property {Given} given null until the reader answers
 * @property {boolean} closed whether the right answer has been shown
 */

const PREFIX = "r2book.progress.1.";

export const chapters = R2BOOK_CHAPTERS;

/**
 * A stored value may have come in a file, so its shape is never taken on trust.
 * @param {string} name
 * @returns {Record<string, unknown>}
 */
function parsed(name) {
  try {
    return JSON.parse(get(PREFIX + name) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @param {string} key */
export function resultOf(key) {
  const result = get(`${PREFIX}result.${key}`);
  return result === "right" || result === "missed" ? result : undefined;
}

/** @type {(key: string, result: Result) => void} */
export const saveResult = (key, result) => set(`${PREFIX}result.${key}`, result);

/**
 * @param {string} key
 * @returns {Attempt | null}
 */
export function attemptAt(key) {
  const { variant, given = null, closed } = parsed(`attempt.${key}`);
  if (typeof variant !== "number" || !Number.isSafeInteger(variant) || variant < 0) return null;
  return { variant, given, closed: Boolean(closed) };
}

/** @type {(key: string, attempt: Attempt) => void} */
export const saveAttempt = (key, attempt) =>
  set(`${PREFIX}attempt.${key}`, JSON.stringify(attempt));

/** The chapter last read, a label in it without its language, and how far past that label. */
export function lastPlace() {
  const { page, label, past } = parsed("place");
  const chapter = chapters.find((each) => each.page === page);
  if (!chapter) return null;
  const isLabel = typeof label === "string" && /^[\w-]+$/.test(label);
  return { chapter, label: isLabel ? label : "", past: Number.isFinite(past) ? Number(past) : 0 };
}

/** @param {{ page: string, label?: string, past: number }} place */
export const savePlace = (place) => set(`${PREFIX}place`, JSON.stringify(place));

/** @type {(chapter: Chapter, ids: string[], result: Result) => string[]} */
const withResult = ({ page }, ids, result) =>
  ids.filter((id) => resultOf(`${page}.${id}`) === result);

/** @param {Chapter} chapter */
export const missedIn = (chapter) =>
  withResult(chapter, [...chapter.quiz, ...chapter.problems], "missed");

export const countMissed = () => chapters.flatMap(missedIn).length;

/**
 * For each part of a chapter, how many of its tasks are done, and of how many.
 * @param {Chapter} chapter
 * @returns {Record<"quiz" | "problems" | "exercises", [done: number, of: number]>}
 */
export const tally = (chapter) => ({
  quiz: [withResult(chapter, chapter.quiz, "right").length, chapter.quiz.length],
  problems: [withResult(chapter, chapter.problems, "right").length, chapter.problems.length],
  exercises: [
    chapter.exercises.filter((id) => work.read(id, "passed")).length,
    chapter.exercises.length,
  ],
});
