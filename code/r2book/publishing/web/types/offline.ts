// What a page and the service worker say to each other.

export type OfflineRequest =
  /** Keep these addresses. There is no reply. */
  | string[]
  /** The reply is an `Inventory`. */
  | { edition: string }
  /** Keep one file. The reply says whether that worked. */
  | { file: string };

/** An edition's pages, and all the files that reading it can need. */
export interface Inventory {
  files: { name: string; size: number; python: boolean; kept: boolean }[];
  pages: { address: string; title: string; kept: boolean }[];
}
