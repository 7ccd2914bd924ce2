// Asking Python, and the line that says how it is going, stops it, or says what went wrong.
import { button, element } from "../live/elements.js";
import { Trouble, ask } from "../live/python.js";
import { t } from "../messages.js";
import { local, made, say, words } from "./page.js";

/** Milliseconds in which a request that is no longer wanted may finish. Stopping it restarts Python. */
const GRACE = 2000;

const lang = document.documentElement.lang.split("-")[0];
const state = element("span");
state.setAttribute("role", "status");
const meter = made("progress", { hidden: true });
meter.setAttribute("aria-label", say("status.downloading"));
const count = element("span");
const problem = local(element("p", "own-problem"));
problem.setAttribute("role", "alert");
/** Reads Stop during a request, and Try again after one that did not end. */
const control = Object.assign(button("", ""), { hidden: true });
const box = element("div", "own-status", problem, element("div", "", control, state, meter, count));
let current = null;

function show(message, label, onclick) {
  if (state.textContent !== message) state.textContent = message;
  Object.assign(control, { hidden: !label, textContent: label ?? "", onclick });
  meter.hidden = true;
  count.textContent = "";
}

/** Forget the request in hand, and any message. */
export function clear() {
  const request = current;
  if (request) setTimeout(() => request.abort(), GRACE);
  current = null;
  problem.textContent = "";
  show("");
}

function moveTo(place) {
  if (box.parentElement !== place) place.append(box);
}

/** Say what is wrong, at the end of `place`. */
export function refuse(place, message) {
  clear();
  moveTo(place);
  problem.textContent = message;
  box.scrollIntoView({ block: "nearest" });
}

/** Call a function of evaluation/form.py, and give its reply to `then` unless something came between. */
export async function request(place, action, fields, then) {
  clear();
  moveTo(place);
  const mine = (current = new AbortController());
  const stop = ({ detail }) => detail > 1 || mine.abort(); // not the second half of a double click
  const working = say(action === "report" ? "status.report" : "status.preview");
  function listen(kind, done, total) {
    if (mine !== current) return;
    const messages = { downloading: say("status.downloading"), starting: t("live.starting") };
    show(messages[kind] ?? working, t("live.stop"), stop);
    if (kind !== "downloading") return;
    Object.assign(meter, { hidden: false, value: done / total });
    count.textContent = t("live.megabytes", {
      done: (done / 1e6).toFixed(1),
      total: (total / 1e6).toFixed(1),
    });
  }
  const call = {
    action: `r2book.evaluation.form:${action}`,
    bundles: ["evaluation"],
    lang,
    ...fields,
  };
  const asked = ask(call, listen, mine.signal);
  box.scrollIntoView({ block: "nearest" });
  const reply = await asked.catch((error) => error);
  if (mine !== current) return;
  current = null;
  if (!(reply instanceof Error)) {
    clear();
    return then(reply);
  }
  const reason = reply instanceof Trouble ? reply.message : "start";
  const retry = ({ detail }) => detail > 1 || request(place, action, fields, then);
  show(reason === "stopped" ? t("live.stopped") : "", say("status.retry"), retry);
  if (reason !== "stopped")
    problem.textContent = words.trouble[reason] ?? t(`live.trouble.${reason}`);
}
