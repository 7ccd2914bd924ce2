/** site/offline.py defines it above the worker's code. */
declare const RELEASE: {
  id: string;
  /** The size of each file, by its path in the site. */
  files: Record<string, number>;
  editions: Record<
    string,
    {
      tag: string;
      /** The title of each page, by its path. */
      pages: Record<string, string>;
      notice: Record<"title" | "text" | "again" | "back" | "kept", string>;
    }
  >;
};
