// The file that carries progress to another device, and how it joins what is there already.
/** @import { Change } from "./storage.js" */
import { PREFIX as WORK } from "../live/work.js";
import { get, isEntry, keys, setAll, timeKey, timeOf, withTime } from "./storage.js";

/** @typedef {{ value: string, time: number | null }} Entry */

const FORMAT = "r2book-progress";
const VERSION = 1;
/** More than a browser's whole storage, in UTF-8. */
export const MEGABYTES = 20;
const MOST_ENTRIES = 20_000;
/** A time further ahead than this, in milliseconds, comes from a wrong clock and tells nothing. */
const CLOCK_ERROR = 60_000;

/** Writing that is not the version in use has the key `<ASIDE><digest>.<the key after WORK>`. */
const ASIDE = "r2book.aside.1.";

/** Its message is a key under `progress.file.refused`. */
export class Refusal extends Error {}

export function exported() {
  const entries = keys().map((key) => [key, { value: get(key), time: timeOf(key) || null }]);
  return JSON.stringify(
    { format: FORMAT, version: VERSION, entries: Object.fromEntries(entries) },
    null,
    1,
  );
}

/**
 * Keys of work become names of files, and a letter becomes Python, so both are checked.
 * @param {[string, Partial<Entry> | null]} pair
 * @returns {pair is [string, Entry]}
 */
function isValid(pair) {
  const [key, entry] = pair;
  if (!isEntry(key) || typeof entry?.value !== "string") return false;
  if (entry.time !== null && !(Number.isSafeInteger(entry.time) && Number(entry.time) > 0))
    return false;
  if (key.startsWith(ASIDE))
    return /^\w+\.[\w.-]+$/.test(key.slice(ASIDE.length)) && isWriting(workKey(key));
  if (!key.startsWith(WORK)) return true;
  return (
    /^[\w.-]+$/.test(key) &&
    (!/^[^.]+\.why$/.test(key.slice(WORK.length)) || /^[a-z]$/.test(entry.value))
  );
}

/** @param {File} file */
async function entriesOf(file) {
  if (file.size > MEGABYTES * 1e6) throw new Refusal("huge");
  const bytes = await file.arrayBuffer();
  /** @type {{ format?: unknown, version?: unknown, entries?: unknown } | null} */
  let data;
  try {
    data = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new Refusal(
      new TextDecoder().decode(bytes.slice(0, 100)).includes(FORMAT) ? "damaged" : "foreign",
    );
  }
  if (data?.format !== FORMAT) throw new Refusal("foreign");
  if (Number.isInteger(data.version) && Number(data.version) > VERSION) throw new Refusal("newer");
  if (data.version !== VERSION || !(data.entries instanceof Object)) throw new Refusal("damaged");
  const entries = Object.entries(data.entries);
  if (entries.length > MOST_ENTRIES) throw new Refusal("huge");
  if (!entries.every(isValid)) throw new Refusal("damaged");
  return entries;
}

/**
 * Code and written answers, as against a letter chosen or a Check passed.
 * @param {string} key
 */
const isWriting = (key) =>
  key.startsWith(WORK) && !/^[^.]+\.(why|passed)$/.test(key.slice(WORK.length));
/** @param {string} aside */
const workKey = (aside) => WORK + aside.slice(aside.indexOf(".", ASIDE.length) + 1);

/**
 * Named for its text, so that bringing a file twice sets nothing aside twice.
 * @param {string} key
 * @param {string} text
 */
function asideKey(key, text) {
  let digest = 0;
  for (const character of text) {
    digest = (digest * 131 + (character.codePointAt(0) ?? 0)) % (2 ** 44 - 17);
  }
  return `${ASIDE}${digest.toString(36)}.${key.slice(WORK.length)}`;
}

/**
 * The file's value is taken where this device has none, or where it is known to be the newer.
 * Nothing is removed. Clocks can be wrong and old work has no time, so the writing that loses is
 * set aside.
 * @param {File} file
 */
export async function importFile(file) {
  /** @type {Map<string, string | null>} */
  const changes = new Map();
  const counts = { taken: 0, kept: 0, aside: 0 };
  /** @type {(key: string, value: string, time: number) => void} */
  const put = (key, value, time) =>
    changes.set(key, value).set(timeKey(key), time ? String(time) : null);
  /**
   * @param {string} key
   * @param {string} text
   */
  function setAside(key, text) {
    // What Reset replaced is a version of the code.
    const aside = asideKey(key.replace(/\.undo$/, ""), text);
    if (!isWriting(key) || !text.trim() || get(aside) !== null || changes.has(aside)) return;
    put(aside, text, Date.now());
    counts.aside++;
  }
  for (const [key, { value, time: claimed }] of await entriesOf(file)) {
    const time = claimed && claimed <= Date.now() + CLOCK_ERROR ? claimed : 0;
    const [own, ownTime] = [get(key), timeOf(key)];
    if (own === value) {
      if (time > ownTime) put(key, value, time);
    } else if (own === "" || (own === null && !ownTime) || (value && ownTime && time > ownTime)) {
      setAside(key, own ?? "");
      put(key, value, time);
      counts.taken++;
    } else {
      setAside(key, value);
      counts.kept++;
    }
  }
  if (!setAll([...changes])) throw new Refusal("full");
  return counts;
}

/** The versions set aside. Each can be removed, or change places with the one in use. */
export const versions = () =>
  keys()
    .filter((aside) => aside.startsWith(ASIDE))
    .map((aside) => {
      const [key, text] = [workKey(aside), get(aside) ?? ""];
      /** @type {(own: string | null) => Change[]} */
      const swap = (own) => [
        ...withTime(aside, null),
        ...withTime(key, text),
        ...(own && own !== text ? withTime(asideKey(key, own), own) : []),
      ];
      return {
        name: key.slice(WORK.length),
        text,
        inUse: get(key),
        use: () => setAll(swap(get(key))),
        remove: () => setAll(withTime(aside, null)),
      };
    });
