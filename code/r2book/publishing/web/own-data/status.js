// Asking Python, and the line that says how it is going, stops it, or says what went wrong.
/** @import { Actions, Progress } from "../types/python.ts" */
import { button, element, setText } from "../common/dom.js";
import { megabytes } from "../common/site.js";
import { ask, reasonOf } from "../live/python.js";
import { t } from "../messages.js";
import { say, settings } from "./controls.js";

/** Milliseconds in which an unwanted request may still finish. Stopping it restarts Python. */
const GRACE = 2000;

const state = element("span", { role: "status" });
const meter = element("progress", { hidden: true, "aria-label": say("status.downloading") });
const count = element("span");
const problem = element("p", { class: "own-problem", role: "alert" });
/** Reads Stop during a request, and Try again after one that did not end. */
const control = button("", "", null);
const box = element("div", "own-status", problem, element("div", "", control, state, meter, count));
/** @type {AbortController | null} */
let current = null;

/**
 * @param {string} message
 * @param {string} label of the button, if there is one
 * @param {() => void} [onPress]
 */
function showStatus(message, label = "", onPress) {
  setText(state, message);
  control.hidden = !label;
  control.textContent = label;
  // The second half of a double click is meant for what the button read before.
  control.onclick = ({ detail: clicks }) => clicks > 1 || onPress?.();
  meter.hidden = true;
  count.textContent = "";
}

/** Forgets the current request, and any message. */
export function clearStatus() {
  const unwanted = current;
  if (unwanted) setTimeout(() => unwanted.abort(), GRACE);
  current = null;
  problem.textContent = "";
  showStatus("");
}

/** @param {HTMLElement} place */
function restartIn(place) {
  clearStatus();
  if (box.parentElement !== place) place.append(box);
}

/**
 * Says what is wrong, at the end of `place`.
 * @param {HTMLElement} place
 * @param {string} message
 */
export function showError(place, message) {
  restartIn(place);
  problem.textContent = message;
  box.scrollIntoView({ block: "nearest" });
}

/**
 * Calls a function of evaluation/form.py, showing the progress at the end of `place`.
 * @template {keyof Actions} Action
 * @param {HTMLElement} place
 * @param {{ action: Action } & Actions[Action]["fields"]} call
 * @param {(reply: Actions[Action]["reply"]) => void} onReply not called if the request is outdated
 */
export function request(place, call, onReply) {
  restartIn(place);
  const controller = new AbortController();
  current = controller;
  const working = say(call.action.endsWith(":report") ? "status.report" : "status.preview");

  /** @param {Progress} progress */
  function onProgress({ kind, details }) {
    if (controller !== current) return;
    const stop = () => controller.abort();
    if (kind !== "downloading") {
      return showStatus(kind === "starting" ? t("live.starting") : working, t("live.stop"), stop);
    }
    const [done, total] = details;
    showStatus(say("status.downloading"), t("live.stop"), stop);
    meter.hidden = false;
    meter.value = done / total;
    count.textContent = t("live.megabytes", { done: megabytes(done), total: megabytes(total) });
  }

  /** @param {unknown} error */
  function onFailure(error) {
    if (controller !== current) return;
    current = null;
    const reason = reasonOf(error);
    const retry = () => request(place, call, onReply);
    showStatus(reason === "stopped" ? t("live.stopped") : "", say("status.retry"), retry);
    if (reason === "stopped") return;
    problem.textContent = settings.words.trouble[reason] ?? t(`live.trouble.${reason}`);
  }

  ask({ bundles: ["evaluation"], ...call }, onProgress, controller.signal).then((reply) => {
    if (controller !== current) return;
    current = null;
    clearStatus();
    onReply(reply);
  }, onFailure);
  box.scrollIntoView({ block: "nearest" });
}
