// What the reader has done. A problem's key is `<page>.<id>`.
import * as work from "../live/work.js";
import { get, set } from "./storage.js";

const PREFIX = "r2book.progress.1.";

/** Each has its `page` and `title`, and the ids of its `quiz`, `problems` and `exercises`. */
export const chapters = globalThis.R2BOOK_CHAPTERS ?? [];

/** A stored value may have come in a file, so its shape is never taken on trust. */
function parsed(name) {
  try {
    return JSON.parse(get(PREFIX + name)) ?? {};
  } catch {
    return {};
  }
}

export const resultOf = (key) =>
  ["right", "missed"].find((result) => result === get(`${PREFIX}result.${key}`));
export const saveResult = (key, result) => set(`${PREFIX}result.${key}`, result);

/** Which numbers a problem has, the answer given, and whether the right one has been shown. */
export function attemptAt(key) {
  const { variant, given = null, closed } = parsed(`attempt.${key}`);
  return Number.isSafeInteger(variant) && variant >= 0
    ? { variant, given, closed: Boolean(closed) }
    : null;
}
export const saveAttempt = (key, attempt) =>
  set(`${PREFIX}attempt.${key}`, JSON.stringify(attempt));

/** The chapter last read, a label in it without its language, and how far past that label. */
export function lastPlace() {
  const { page, label, past } = parsed("place");
  const isLabel = typeof label === "string" && /^[\w-]+$/.test(label);
  const chapter = chapters.find((each) => each.page === page);
  return (
    chapter && { chapter, label: isLabel ? label : "", past: Number.isFinite(past) ? past : 0 }
  );
}
export const savePlace = (place) => set(`${PREFIX}place`, JSON.stringify(place));

const withResult = ({ page }, ids, result) =>
  ids.filter((id) => resultOf(`${page}.${id}`) === result);
export const missedIn = (chapter) =>
  withResult(chapter, [...chapter.quiz, ...chapter.problems], "missed");
export const countMissed = () => chapters.flatMap(missedIn).length;

/** For each part of a chapter, how many of its tasks are done, and of how many. */
export const tally = (chapter) => ({
  quiz: [withResult(chapter, chapter.quiz, "right").length, chapter.quiz.length],
  problems: [withResult(chapter, chapter.problems, "right").length, chapter.problems.length],
  exercises: [
    chapter.exercises.filter((id) => work.read(id, "passed")).length,
    chapter.exercises.length,
  ],
});
