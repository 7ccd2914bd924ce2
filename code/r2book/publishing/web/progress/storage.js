// What the site remembers: plain strings in localStorage, under keys that start with `r2book.`.
//
// Each has a key of its own, so no tab rewrites what another saved. Beside each, `r2book.time.1.…`
// holds when it last changed or was removed, which lets two devices' work be merged.

/** @typedef {[key: string, value: string | null]} Change null removes the key */

const PREFIX = "r2book.";
const TIMES = "r2book.time.1.";
/** The page's own changes. It is an event so that it reaches the page's other bundles too. */
const CHANGE = "r2book-change";

/**
 * What storage refused. It lasts as long as the page.
 * @type {Map<string, string | null>}
 */
const unsaved = new Map();

/**
 * Storage may be blocked or full.
 * @template Value
 * @param {() => Value} action
 */
function unlessRefused(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export const get = (key) =>
  (unsaved.has(key) ? unsaved.get(key) : unlessRefused(() => localStorage.getItem(key))) ?? null;
/** @param {string} key */
export const isEntry = (key) => key.startsWith(PREFIX) && !key.startsWith(TIMES);
export const allSaved = () => [...unsaved.values()].every((value) => value === null);

export function keys() {
  const all = new Set([
    ...(unlessRefused(() => Object.keys(localStorage)) ?? []),
    ...unsaved.keys(),
  ]);
  return [...all].filter((key) => isEntry(key) && get(key) !== null).sort();
}

/** @param {string} key */
export const timeKey = (key) => TIMES + key.slice(PREFIX.length);
/**
 * It is 0 for what was saved by a release that kept no times.
 * @param {string} key
 */
export const timeOf = (key) => Number(get(timeKey(key))) || 0;

/**
 * A change with its time, which is later than the last one even if the clock has been put back.
 * @type {(...change: Change) => Change[]}
 */
export const withTime = (key, value) => [
  [key, value],
  [timeKey(key), String(Math.max(Date.now(), timeOf(key) + 1))],
];

/** @param {Change} change */
const put = ([key, value]) =>
  value === null ? localStorage.removeItem(key) : localStorage.setItem(key, value);
const announce = () => queueMicrotask(() => dispatchEvent(new Event(CHANGE)));

/**
 * Calls `listener` now, and after each change, whichever tab made it.
 * @param {() => void} listener
 */
export function watch(listener) {
  for (const event of ["storage", "pageshow", CHANGE]) addEventListener(event, listener);
  listener();
}

/**
 * Saves a value, or forgets it if it is null.
 * @param {string} key
 * @param {string | null} value
 */
export function set(key, value) {
  if (value === null && get(key) === null) return;
  unsaved.set(key, value);
  unlessRefused(() => {
    const [change, time] = withTime(key, value);
    put(change);
    unsaved.delete(key);
    put(time);
  });
  announce();
}

/**
 * Makes all of some changes, or none of them, and gives whether it did.
 * @param {Change[]} changes
 */
export function setAll(changes) {
  /** @type {Change[]} */
  const undo = [];
  try {
    for (const [key, value] of changes) {
      const before = localStorage.getItem(key);
      put([key, value]);
      undo.unshift([key, before]);
    }
  } catch {
    undo.forEach(put); // backwards, through states that all fitted
    return false;
  }
  for (const [key] of changes) unsaved.delete(key);
  announce();
  return true;
}

const PROBE = timeKey(`${PREFIX}probe`);
export const hasRoom = () =>
  setAll([
    [PROBE, "0".repeat(200)],
    [PROBE, null],
  ]);
