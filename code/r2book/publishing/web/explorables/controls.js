// What the reader operates. Each control calls `change` with new entries for the state, and has
// a `sync` that shows the state. Elements outlive every redraw, so focus and drags carry on.
/** @import { Limits, PlacedHandle, State } from "../types/explorables.ts" */
/** @import { Translate } from "../types/messages.ts" */
import { closestToTarget, element } from "../common/dom.js";
import { fixed, plain } from "./markup.js";
import { clamp } from "./stats.js";

/** @typedef {(changes: State) => void} Change */
/** @typedef {{ x: number, y: number, direction?: "sideways" | "scrolling", held?: number }} Drag */
/** @typedef {{ node: HTMLElement, sync: (state: State) => void }} Control */

/** After Back, a browser would otherwise refill an input without telling the page. */
const NO_REFILL = { autocomplete: "off" };
/** How many pixels a finger may wander before it has a direction. */
const TAP = 8;

/**
 * @param {string} key
 * @param {string} text
 * @param {Limits} limits
 * @param {number} digits
 * @param {Change} change
 * @returns {Control}
 */
export function slider(key, text, [min, max, step], digits, change) {
  const input = element("input", { type: "range", min, max, step, ...NO_REFILL });
  const shown = element("b", { "aria-hidden": "true" });
  let value = min;
  /** @type {Drag | null} */
  let touch = null;

  // Browsers move the thumb as soon as a finger lands. That value is held back until the finger
  // goes sideways or lifts, since one that goes up or down is scrolling the page.
  input.addEventListener("input", () => {
    if (!touch || touch.direction === "sideways") return change({ [key]: input.valueAsNumber });
    touch.held = input.valueAsNumber;
    input.valueAsNumber = value;
  });
  /** @param {TouchEvent} event */
  function onTouch({ type, changedTouches: [{ clientX: x, clientY: y }] }) {
    if (type === "touchstart") touch = { x, y };
    if (type === "touchmove" && touch && !touch.direction) {
      const [dx, dy] = [Math.abs(x - touch.x), Math.abs(y - touch.y)];
      if (Math.max(dx, dy) > TAP) touch.direction = dx > dy ? "sideways" : "scrolling";
    }
    if (type === "touchend" && touch?.held !== undefined && !touch.direction) {
      change({ [key]: touch.held });
    }
    if (type === "touchend" || type === "touchcancel") touch = null;
  }
  for (const phase of /** @type {const} */ (["start", "move", "end", "cancel"])) {
    input.addEventListener(`touch${phase}`, onTouch, { passive: true });
  }

  return {
    node: element("label", "ex-slider", element("span", "", `${text} `, shown), input),
    sync(state) {
      input.valueAsNumber = value = Number(state[key]);
      shown.textContent = fixed(value, digits);
    },
  };
}

let groups = 0;

/**
 * @param {string} key
 * @param {string[]} names
 * @param {Translate} say
 * @param {Change} change
 * @returns {Control}
 */
export function choice(key, names, say, change) {
  const name = `ex-choice-${groups++}`;
  const inputs = names.map((value) =>
    element("input", { type: "radio", name, value, ...NO_REFILL }),
  );
  const node = element("div", { class: "ex-choice", role: "radiogroup", "aria-label": say(key) });
  for (const input of inputs) {
    input.onchange = () => change({ [key]: input.value });
    node.append(element("label", "", input, say(`names.${input.value}`)));
  }
  return {
    node,
    sync(state) {
      for (const input of inputs) input.checked = input.value === state[key];
    },
  };
}

/** @type {Record<string, [side: "x" | "y", steps: number] | undefined>} */
const KEYS = {
  ArrowLeft: ["x", -1],
  ArrowRight: ["x", 1],
  ArrowDown: ["y", -1],
  ArrowUp: ["y", 1],
  PageDown: ["y", -10],
  PageUp: ["y", 10],
  Home: ["y", -Infinity],
  End: ["y", Infinity],
};

/**
 * A draggable spot over the picture.
 * @param {PlacedHandle} spot
 * @param {Record<string, Limits>} limits
 * @param {Change} change
 */
export function handle(spot, limits, change) {
  const moves = /** @type {const} */ (["x", "y"]).flatMap((side, n) => {
    const key = spot[side];
    return key ? { side, n, key } : [];
  });
  /** The direction that a screen reader announces, and that the other arrows fall back on. */
  const main = moves[moves.length - 1];
  const [min, max] = limits[main.key];
  const node = element("div", {
    class: `ex-handle ex-moves-${moves.map(({ side }) => side).join("")}`,
    style: `--tint:var(--${spot.colour})`,
    ...(spot.label
      ? {
          role: "slider",
          tabindex: 0,
          "aria-label": plain(spot.label),
          "aria-orientation": spot.y ? "vertical" : "horizontal",
          "aria-valuemin": min,
          "aria-valuemax": max,
        }
      : { "aria-hidden": "true" }),
  });
  /** @type {State} */
  let state = {};
  /**
   * How things stood when the drag began.
   * @type {{ pointer: { x: number, y: number }, at: number[], state: State } | null}
   */
  let drag = null;

  /** @param {PointerEvent} event */
  function grab(event) {
    node.setPointerCapture(event.pointerId);
    node.focus({ preventScroll: true });
    drag = { pointer: { x: event.pageX, y: event.pageY }, at: spot.at, state };
  }
  node.addEventListener("lostpointercapture", () => {
    drag = null;
  });
  node.addEventListener("pointercancel", () => {
    // The browser has taken the touch for scrolling.
    const before = drag?.state;
    if (before) change(Object.fromEntries(moves.map(({ key }) => [key, before[key]])));
  });
  node.addEventListener("pointermove", (event) => {
    if (!drag || !node.hasPointerCapture(event.pointerId)) return;
    const { pointer, at } = drag;
    const moved = { x: event.pageX - pointer.x, y: event.pageY - pointer.y };
    const values = moves.map(({ side, n, key }) => [
      key,
      at[n] + moved[side] * spot.perPixel[side],
    ]);
    change(Object.fromEntries(values));
  });
  node.addEventListener("keydown", (event) => {
    const pressed = KEYS[event.key];
    if (!pressed || event.altKey || event.ctrlKey || event.metaKey) return;
    const [side, steps] = pressed;
    const key = spot[side] ?? main.key;
    change({ [key]: Number(state[key]) + steps * limits[key][2] });
    event.preventDefault();
    event.stopPropagation(); // some themes turn the page on an arrow key
  });

  /**
   * @param {State} newState
   * @param {PlacedHandle} newSpot
   */
  function sync(newState, newSpot) {
    state = newState;
    spot = newSpot;
    node.style.left = `${spot.pixel.x}px`;
    node.style.top = `${spot.pixel.y}px`;
    if (!spot.label) return;
    const values = moves.map(({ side, key }) => `${side} = ${fixed(Number(state[key]), 1)}`);
    node.setAttribute("aria-valuenow", String(clamp(Number(state[main.key]), min, max)));
    node.setAttribute("aria-valuetext", values.join(", "));
  }
  return { node, sync, grab };
}

/**
 * Handles are larger than they look and may overlap, so a press goes to the nearest one.
 * @param {HTMLElement} stage
 * @param {ReturnType<typeof handle>[]} handles
 */
export function grabNearest(stage, handles) {
  stage.addEventListener("pointerdown", (event) => {
    if (event.button || !closestToTarget(event, ".ex-handle")) return;
    const distances = handles.map(({ node }) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY);
    });
    handles[distances.indexOf(Math.min(...distances))].grab(event);
  });
  stage.addEventListener("mousedown", (event) => {
    if (closestToTarget(event, ".ex-handle")) event.preventDefault(); // or the top one gets focus
  });
}
