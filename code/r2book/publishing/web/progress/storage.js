// Everything that the site remembers: plain strings in localStorage, under keys that start with `r2book.`.
//
// Each has a key of its own, so no tab rewrites what another saved. Beside each, `r2book.time.1.…`
// holds when it last changed or was removed, which lets two devices' work be merged.
const OURS = "r2book.";
const TIMES = "r2book.time.1.";
/** The page's own changes. Unlike a list of listeners, an event reaches the page's other scripts. */
const CHANGE = "r2book-change";

/** What storage refused. It lasts as long as the page. */
const unsaved = new Map();

function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const get = (key) =>
  (unsaved.has(key) ? unsaved.get(key) : attempt(() => localStorage.getItem(key))) ?? null;
export const isEntry = (key) => key.startsWith(OURS) && !key.startsWith(TIMES);
export const allSaved = () => [...unsaved.values()].every((value) => value === null);

export function keys() {
  const all = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
  return [...all].filter((key) => isEntry(key) && get(key) !== null).sort();
}

export const timeKey = (key) => TIMES + key.slice(OURS.length);
/** Null for what was saved by a release that kept no times. */
export const timeOf = (key) => Number(get(timeKey(key))) || null;

/** A change with its time, which is later than the last one even if the clock has been put back. */
export const timed = (key, value) => [
  [key, value],
  [timeKey(key), String(Math.max(Date.now(), timeOf(key) + 1))],
];

const put = ([key, value]) =>
  value === null ? localStorage.removeItem(key) : localStorage.setItem(key, value);
const announce = () => queueMicrotask(() => dispatchEvent(new Event(CHANGE)));

/** Calls `listener` now, and after each change, whichever tab made it. */
export function watch(listener) {
  for (const event of ["storage", "pageshow", CHANGE]) addEventListener(event, listener);
  listener();
}

/** Saves a value, or forgets it if it is null. */
export function set(key, value) {
  if (value === null && get(key) === null) return;
  unsaved.set(key, value);
  attempt(() => {
    const [change, time] = timed(key, value);
    put(change);
    unsaved.delete(key);
    put(time);
  });
  announce();
}

/** Makes all of some changes, or none of them, and gives whether it did. */
export function setAll(changes) {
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

const PROBE = timeKey(`${OURS}probe`);
export const hasRoom = () =>
  setAll([
    [PROBE, "0".repeat(200)],
    [PROBE, null],
  ]);
