// The reader's answers, shared by both languages and by every tab.
//
// Each field has its own key, `r2book.work.1.<exercise>.code`, `.why` or `.written.<part>`, and is
// plain text. So no tab ever rewrites what another saved. The 1 is the format's version.
// `<exercise>.passed` is "1" once a Check has passed. `page-<page>.cell.<key>` is an edited cell.
// Any code has its `.undo`, which is what Reset last replaced.
import { get, keys, set } from "../progress/storage.js";

export { allSaved } from "../progress/storage.js";

export const PREFIX = "r2book.work.1.";

/**
 * @param {string} id
 * @param {string} field
 */
export const read = (id, field) => get(`${PREFIX}${id}.${field}`);

/**
 * Saves a field, or forgets it if `value` is null.
 * @param {string} id
 * @param {string} field
 * @param {string | null} value
 */
export const write = (id, field, value) => set(`${PREFIX}${id}.${field}`, value);

/**
 * The keys in use that start with `start`, without it.
 * @param {string} start
 */
function keysAfter(start) {
  const ours = keys().filter((key) => key.startsWith(PREFIX + start));
  return ours.map((key) => key.slice((PREFIX + start).length));
}

/**
 * Each written part that was saved, and its text.
 * @param {string} id
 */
const written = (id) =>
  keysAfter(`${id}.written.`).map((part) => [part, read(id, `written.${part}`) ?? ""]);

/** The ids of the exercises that have any answer. */
export function started() {
  const ids = new Set(keysAfter("").map((key) => key.split(".")[0]));
  /** @param {string} id */
  const begun = (id) =>
    (read(id, "code") ?? read(id, "why")) !== null || written(id).some(([, text]) => text);
  return [...ids].filter(begun).sort();
}

/**
 * An answer as the script that the grader reads.
 * @param {string} id
 */
export function script(id, code = read(id, "code") ?? "") {
  const why = read(id, "why");
  const strings = written(id).map(
    ([part, text]) => `${id}_${part} = """\n${text.replace(/\\|"(?="")/g, "\\$&")}\n"""`,
  );
  const blocks = [code.trimEnd(), why && `${id}_why = "${why}"`, ...strings];
  return `${blocks.filter(Boolean).join("\n\n\n")}\n`;
}
