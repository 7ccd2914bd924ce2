// What the build gives a page's scripts. site/files.py writes the data.
import type katex from "katex";

/** A chapter, with the ids of what there is to do in it. */
export interface Chapter {
  page: string;
  title: string;
  quiz: string[];
  problems: string[];
  exercises: string[];
}

export interface IndexedPage {
  name: string;
  /** An appendix has none. */
  number: number | null;
  title: string;
  passages: [anchor: string, heading: string, text: string][];
}

export interface Term {
  names: string[];
  /** The anchor of the section that teaches it. */
  section: string;
}

export interface SearchIndex {
  pages: IndexedPage[];
  terms: Term[];
  /** The words that make a question of a subject. */
  fillers: string[];
}

export interface Point {
  x: number;
  y: number;
}

export interface Editor {
  /** Puts the caret at a point of the screen, or else at the end. */
  focus(point?: Point): void;
  replace(text: string): void;
}

export interface EditorOptions {
  label: string;
  /** Called after each change that the reader makes. */
  onEdit(text: string): void;
  /** Called on Shift+Enter. */
  onRun(): void;
}

declare global {
  var R2BOOK_CHAPTERS: Chapter[];

  // Each of these comes from a script that `loadScript` fetches when it is needed.
  var R2BOOK_EDITOR: (parent: Element, text: string, options: EditorOptions) => Editor;
  var R2BOOK_INDEX: SearchIndex;
  var R2BOOK_KATEX: typeof katex;
  var R2BOOK_NOTEBOOK: string;
  var R2BOOK_PROBLEMS: Record<string, { frame: string; variants: string[] }>;
}
