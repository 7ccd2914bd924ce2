/** A file of locales/<lang>/, or one table in it. */
export interface Catalogue {
  [name: string]: string | Catalogue;
}

/** The message with a dotted key, with its {fields} filled in. */
export type Translate = (key: string, values?: Record<string, string | number>) => string;

declare global {
  var R2BOOK_MESSAGES: Catalogue;
}
