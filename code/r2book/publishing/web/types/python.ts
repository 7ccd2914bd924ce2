// What a page and its Python worker say to each other.

/** A key under `live.trouble` in the catalogue, or "stopped" if the page gave up the request. */
export type Failure = "crash" | "download" | "file" | "package" | "start" | "stopped" | "updated";

/** What a page hears while its request lasts. */
export type Progress =
  | { kind: "waiting" | "starting" | "replaying" | "running" | "capped"; details: [] }
  | { kind: "downloading"; details: [done: number, total: number, bundle: string] }
  | { kind: "loading"; details: [bundle: string] }
  | { kind: "stdout" | "stderr"; details: [text: string] }
  | { kind: "figure"; details: [png: string] }
  | { kind: "step"; details: [role: string, name: string] };

export type WorkerMessage =
  | Progress
  | { kind: "ready"; details: [] }
  | { kind: "reply"; details: [reply: unknown] }
  | { kind: "failure"; details: [reason: Failure] };

export interface Request {
  action: string;
  /** To load before the action is called. */
  bundles?: string[];
}

/** The fields that each action takes, and its reply. */
export interface Actions {
  // browser/session.py
  run: { fields: { lang: string; cells: CellSource[] }; reply: RunReply };
  run_script: { fields: { lang: string; code: string }; reply: RunReply };
  check: {
    fields: { public_key: string; code: string; stopped: StoppedSteps };
    reply: CheckReply | { refused: string };
  };
  // evaluation/form.py
  "r2book.evaluation.form:sample": { fields: { lang: string }; reply: Upload };
  "r2book.evaluation.form:preview": {
    fields: { lang: string; data: string; decimal: string | null } & ReadOptions;
    reply: PreviewReply;
  };
  "r2book.evaluation.form:report": {
    fields: { lang: string } & Upload & ReadOptions & ModelOptions;
    reply: Refusal | { html: string };
  };
}

export interface CellSource {
  source: string;
  original: string;
  raises: boolean;
  /** It runs only if a later cell uses its variables. */
  aside: boolean;
}

export interface RunReply {
  /** Present if a cell failed. It is empty where the notes say it better. */
  error?: string;
  /** The number of the cell that failed. */
  cell?: number;
  notes: string[];
  /** The numbers of the edited cells above that the result depends on. */
  edits: number[];
}

/** By name, the steps of a Check that did not end. */
export type StoppedSteps = Record<string, [role: string, why: "time" | "died"]>;

export interface CheckReply {
  checks: { name: string; status: string; message: string; mistake: string | null }[];
  reread: string;
  hints: string[];
  printed: { inputs: string; text: string }[];
}

/** A file, in base 64. The sample comes with a model. */
export interface Upload {
  name: string;
  data: string;
  model?: { target: string; features: string[] };
}

export interface ReadOptions {
  sheet: string | null;
  encoding: string | null;
  header: string | null;
}

export interface ModelOptions {
  target: string;
  predictions?: string;
  features?: string[];
  categories?: string[];
  decimal: string | null;
  dates: string | null;
}

export interface Refusal {
  error: string;
  /** The name of the control that can settle it. */
  control?: string | null;
}

export interface Column {
  name: string;
  kind: string;
  cells: string[];
  /** Why the command would not use it unasked. */
  skipped: string | null;
}

export interface Table {
  sheet: string;
  rows: string;
  lines: number[];
  columns: Column[];
  dropped: string[];
}

export type PreviewReply = { sheets?: string[] } & (Refusal | { table: Table });
