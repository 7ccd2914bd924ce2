// Replaces a figure's static picture with the live explorable.
/** @import { Limits, State } from "../types/explorables.ts" */
import { button, element, find } from "../common/dom.js";
import { chart } from "./chart.js";
import { choice, grabNearest, handle, slider } from "./controls.js";
import { toHtml, toSpeech } from "./formula.js";
import { EXPLORABLES, view, wordsOf } from "./index.js";
import { html, plain, tag } from "./markup.js";
import { word } from "./shared.js";
import { clamp } from "./stats.js";

const QUIET_MS = 400; // a screen reader hears where a drag ends, not every step of it
const AROUND = 84; // pixels of the screen that go to the site's bar and to margins

/** @type {(value: number, limits: Limits) => number} */
const snap = (value, [min, max, step]) =>
  +(Math.round(clamp(value, min, max) / step) * step).toFixed(6);

/**
 * The state that the reader left, if they return with Back or Forward.
 * @param {string} name
 * @param {() => State} now gives the one to keep
 * @returns {State | null}
 */
function resume(name, now) {
  const key = `r2book.explorable ${location.pathname} ${name}`;
  try {
    const storage = sessionStorage;
    addEventListener("pagehide", () => storage.setItem(key, JSON.stringify(now())));
    const [visit] = performance.getEntriesByType("navigation");
    const returned = visit instanceof PerformanceNavigationTiming && visit.type === "back_forward";
    return returned ? JSON.parse(storage.getItem(key) ?? "null") : null;
  } catch {
    return null; // storage is turned off
  }
}

/**
 * @param {HTMLElement} figure
 * @param {string} name
 */
export function mount(figure, name) {
  const { start, limits = {}, sliders = {}, choices = {}, buttons = {} } = EXPLORABLES[name];
  const say = wordsOf(name);
  /** @type {State} */
  let state = { ...start, ...resume(name, () => state) };
  let shown = view(name, state);
  /** @type {ReturnType<typeof handle>[] | undefined} */
  let handles;
  let [timer, width, room] = [0, 0, 0];

  const controls = [
    ...Object.entries(choices).map(([key, names]) => choice(key, names, say, move)),
    ...Object.entries(sliders).map(([key, digits]) =>
      slider(key, say(key), limits[key], digits, move),
    ),
  ];
  const actions = Object.entries(buttons).map(([key, act]) =>
    button("", say(key), () => set(act(state, shown.model))),
  );
  const formulas = element("div", { class: "ex-formulas", role: "img" });
  const picture = element("div", { role: "img", "aria-label": say("picture") });
  const stage = element("div", "ex-stage", picture);
  const panel = element(
    "div",
    "ex-controls",
    ...controls.map((control) => control.node),
    element("div", "ex-buttons", ...actions),
  );
  const verdict = element("p", "ex-verdict");
  const spoken = element("div", {
    class: "ex-spoken",
    "aria-live": "polite",
    "aria-atomic": "true",
  });
  const root = element(
    "div",
    { class: "ex", role: "group", "aria-label": say("title") },
    element(
      "div",
      "ex-top",
      element("p", "", say("hint")),
      button("", word("reset"), () => set(start)),
    ),
    formulas,
    stage,
    panel,
    verdict,
    spoken,
  );

  function write() {
    formulas.innerHTML = shown.formulas.map(toHtml).join("");
    formulas.setAttribute("aria-label", shown.formulas.map(toSpeech).join("; "));
    verdict.innerHTML = html(shown.verdict);
    for (const { sync } of controls) sync(state);
  }

  function draw() {
    const drawn = chart(shown.panels, width, room);
    picture.innerHTML = tag(
      "svg",
      { width, height: drawn.height, "aria-hidden": "true" },
      drawn.svg,
    );
    if (!handles) {
      handles = drawn.handles.map((spot) => handle(spot, limits, move));
      stage.append(...handles.map(({ node }) => node));
      grabNearest(stage, handles);
    }
    for (const [i, { sync }] of handles.entries()) sync(state, drawn.handles[i]);
  }

  /** @param {State} changes */
  function set(changes) {
    if (Object.keys(changes).every((key) => changes[key] === state[key])) return;
    state = { ...state, ...changes };
    shown = view(name, state);
    write();
    draw();
    clearTimeout(timer);
    timer = setTimeout(() => {
      spoken.textContent = `${formulas.getAttribute("aria-label")}. ${plain(shown.verdict)}`;
    }, QUIET_MS);
  }

  /**
   * Like `set`, but numbers are brought within their limits and onto their steps.
   * @param {State} changes
   */
  function move(changes) {
    const snapped = Object.entries(changes).map(([key, value]) => [
      key,
      typeof value === "number" ? snap(value, limits[key]) : value,
    ]);
    set(Object.fromEntries(snapped));
  }

  /** The picture takes what the numbers and the controls leave of one screen. */
  function fit() {
    if (!stage.clientWidth || stage.clientWidth === width) return;
    width = stage.clientWidth;
    const screen = document.documentElement.clientHeight;
    room = screen - AROUND - formulas.offsetHeight - panel.offsetHeight;
    draw();
  }

  const image = find("img", figure);
  (image.closest("a") ?? image).replaceWith(root);
  write();
  fit();
  // Redrawing changes the stage's height, which an observer may not do within its own callback.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(stage);
}
