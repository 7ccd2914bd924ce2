import type { Translate } from "./messages.ts";

/** An interactive figure. Its words are its table in locales/<lang>/explorables.toml. */
export interface Explorable<Own extends State = State, Model = unknown> {
  start: Own;
  /** Changes to `start` for the static picture, where the first state does not make the point. */
  still?: Partial<NoInfer<Own>>;
  /** For each entry of the state that a slider or a handle changes. */
  limits?: Record<string, Limits>;
  /** The decimals that each slider shows. */
  sliders?: Record<string, number>;
  /** The names that each group of radio buttons offers. */
  choices?: Record<string, string[]>;
  /** The data and all its numbers, with no words. */
  compute(state: NoInfer<Own>): Model;
  /** The changes that each button makes to the state. */
  buttons?: Record<string, (state: NoInfer<Own>, model: NoInfer<Model>) => State>;
  show(model: NoInfer<Model>, state: NoInfer<Own>, say: Translate): View;
}

export type State = Record<string, number | string>;
export type Limits = [min: number, max: number, step: number];

export interface View {
  panels: Panel[];
  formulas: Formula[];
  /** A sentence on what the reader now sees. */
  verdict: string;
}

export interface Panel {
  title: string;
  x: Axis;
  y: Axis;
  marks: Mark[];
  legend?: [text: string, look: Look][];
  handles?: Handle[];
  tall?: boolean;
}

export type Range = [from: number, to: number];

export interface Axis {
  label: string;
  range: Range;
  ticks?: number[];
}

/** A spot that the reader drags. */
export interface Handle {
  at: [x: number, y: number];
  /** The entries of the state that it moves. It needs one at least. */
  x?: string;
  y?: string;
  colour: Colour;
  /** One without a label repeats another control, so the keyboard and screen readers skip it. */
  label?: string;
}

/** A panel's maps from data to pixels, and the ranges of its axes. */
export interface Scales {
  x(value: number): number;
  y(value: number): number;
  xs: Range;
  ys: Range;
}

export interface PlacedHandle extends Handle {
  /** Its place in the picture, in pixels. */
  pixel: { x: number; y: number };
  /** How far one pixel takes it, in the data's units. */
  perPixel: { x: number; y: number };
}

/** Something that a panel draws. marks.js has them. */
export type Mark = (scales: Scales) => Markup;
export type Markup = string | Markup[];

/** The name of a CSS variable of the theme. */
export type Colour = "ink" | "muted" | "line" | "grey" | "blue" | "orange" | "green" | "red";

export interface Look {
  colour: Colour;
  shape?: "circle" | "diamond" | "square";
  size?: number;
  width?: number;
  dash?: string;
  opacity?: number;
}

export interface TextStyle {
  size?: number;
  colour?: Colour;
  anchor?: "middle" | "end";
  bold?: boolean;
  /** Written upwards. */
  turn?: boolean;
}

export interface FormulaText {
  text: string;
  colour?: Colour;
  bold?: boolean;
}

/** A list is a row. formula.js makes the other kinds. */
export type Formula =
  string | Formula[] | FormulaText | { over: Formula; under: Formula } | { inside: Formula };
