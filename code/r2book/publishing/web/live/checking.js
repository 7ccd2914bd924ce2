// Check: the grader's comparison code in the browser's Python, and its verdict in the page.
import { t } from "../messages.js";
import { element, note } from "./elements.js";
import { Trouble } from "./python.js";

/** An exercise's time limit is for a computer's own Python; this one may be on a phone. */
const SLOWER = 3;
const IMPORT_SECONDS = 180;

/** Like the grader, start again without any step that overruns or crashes, so the rest is judged. */
export async function check(bench, { key, seconds }, code, signal) {
  const stopped = {};
  for (;;) {
    const attempt = new AbortController();
    const stop = () => attempt.abort();
    signal.addEventListener("abort", stop);
    let step, timer;
    try {
      const request = { action: "check", public_key: key, code, stopped };
      return await bench.ask(request, attempt.signal, (kind, role, name) => {
        clearTimeout(timer);
        step = kind === "step" && { role, name };
        if (step)
          timer = setTimeout(stop, (role === "import" ? IMPORT_SECONDS : seconds * SLOWER) * 1000);
      });
    } catch (error) {
      if (signal.aborted || !(error instanceof Trouble) || !step || step.name in stopped)
        throw error;
      stopped[step.name] = [step.role, error.message === "stopped" ? "time" : "died"];
    } finally {
      clearTimeout(timer);
    }
  }
}

/** What the answer printed on each example. */
function printing(printed) {
  const parts = printed.flatMap(({ inputs, text }) => [
    ...(inputs ? [note(t("live.exercise.printed_for", { inputs }))] : []),
    Object.assign(element("pre", "live-output", text), { tabIndex: 0 }),
  ]);
  const summary = element("summary", "", t("live.exercise.printed"));
  return Object.assign(element("details", "live-printed", summary, ...parts), { open: true });
}

export function verdict({ checks, reread, hints, printed }) {
  const counts = {
    n: checks.filter(({ status }) => status === "passed").length,
    total: checks.length,
  };
  const outcome = counts.n === counts.total ? "passed" : "partly";
  const said = new Set();
  const lines = checks.map(({ name, status, message, mistake }) => {
    const kind = status === "passed" ? "pass" : "fail";
    const line = element(
      "li",
      kind,
      element("b", "", t(`live.exercise.${kind}`)),
      element("span", "", name),
    );
    if (message && !said.has(message)) line.append(element("p", "", message));
    if (mistake) line.dataset.mistake = mistake;
    said.add(message);
    return line;
  });
  const heading = element("p", "live-score", t(`live.exercise.${outcome}`, counts));
  const help = hints.map((hint) => element("p", "live-trouble", hint));
  if (printed.length) help.push(printing(printed));
  const advice = note(reread || t("live.exercise.public"));
  return element(
    "div",
    `live-verdict ${outcome}`,
    heading,
    element("ul", "", ...lines),
    ...help,
    advice,
  );
}
