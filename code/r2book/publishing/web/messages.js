// The page's catalogues, which the build writes to messages.js beside each edition.
/** @import { Catalogue, Translate } from "./types/messages.ts" */

/** @type {Translate} */
export function t(key, values = {}) {
  /** @type {Catalogue | string} */
  let entry = R2BOOK_MESSAGES;
  for (const name of key.split(".")) if (typeof entry === "object") entry = entry[name];
  if (typeof entry !== "string") throw new Error(`There is no message ${key}`);
  return entry.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Like `t`, for the keys under a prefix.
 * @param {string} prefix
 * @returns {Translate}
 */
export const messagesUnder = (prefix) => (key, values) => t(`${prefix}.${key}`, values);
