// Check: the grader's comparison code in the browser's Python, and its verdict in the page.
/** @import { CheckReply, Progress, StoppedSteps } from "../types/python.ts" */
/** @import { CodePanel } from "./panel.js" */
import { element } from "../common/dom.js";
import { messagesUnder } from "../messages.js";
import { note, printout, warning } from "./notes.js";
import { ask, NoReply } from "./python.js";

/** An exercise's time limit is for a computer's own Python; this one may be on a phone. */
const SLOWDOWN = 3;
const IMPORT_SECONDS = 180;

const say = messagesUnder("live.exercise");

/**
 * Like the grader, it starts again without a step that overruns or crashes, to judge the rest.
 * @param {CodePanel} panel
 * @param {{ json: string, seconds: number }} key
 * @param {string} code
 * @param {AbortSignal} signal
 */
export async function check(panel, key, code, signal) {
  /** @type {StoppedSteps} */
  const stopped = {};
  for (;;) {
    const attempt = new AbortController();
    const stop = () => attempt.abort();
    signal.addEventListener("abort", stop);
    /** @type {{ role: string, name: string } | undefined} */
    let step;
    let timer = 0;
    /** @param {Progress} progress */
    const onProgress = (progress) => {
      panel.showProgress(progress);
      clearTimeout(timer);
      step = undefined;
      if (progress.kind !== "step") return;
      const [role, name] = progress.details;
      step = { role, name };
      const seconds = role === "import" ? IMPORT_SECONDS : key.seconds * SLOWDOWN;
      timer = setTimeout(stop, seconds * 1000);
    };
    try {
      const fields = { public_key: key.json, code, stopped };
      return await ask({ action: "check", ...fields }, onProgress, attempt.signal);
    } catch (error) {
      if (signal.aborted || !(error instanceof NoReply)) throw error;
      if (!step || step.name in stopped) throw error;
      stopped[step.name] = [step.role, error.reason === "stopped" ? "time" : "died"];
    } finally {
      clearTimeout(timer);
    }
  }
}

/**
 * What the answer printed on each example.
 * @param {CheckReply["printed"]} printed
 */
function printedByExample(printed) {
  const parts = printed.flatMap(({ inputs, text }) => [
    ...(inputs ? [note(say("printed_for", { inputs }))] : []),
    printout(text),
  ]);
  const summary = element("summary", "", say("printed"));
  return element("details", { class: "live-printed", open: true }, summary, ...parts);
}

/** @param {CheckReply} reply */
export function verdict({ checks, reread, hints, printed }) {
  const n = checks.filter(({ status }) => status === "passed").length;
  const outcome = n === checks.length ? "passed" : "partly";
  const said = new Set();
  const lines = checks.map(({ name, status, message, mistake }) => {
    const kind = status === "passed" ? "pass" : "fail";
    const line = element("li", kind, element("b", "", say(kind)), element("span", "", name));
    if (message && !said.has(message)) line.append(element("p", "", message));
    if (mistake) line.dataset.mistake = mistake;
    said.add(message);
    return line;
  });
  return element(
    "div",
    `live-verdict ${outcome}`,
    element("p", "live-score", say(outcome, { n, total: checks.length })),
    element("ul", "", ...lines),
    ...hints.map(warning),
    ...(printed.length ? [printedByExample(printed)] : []),
    note(reread || say("public")),
  );
}
