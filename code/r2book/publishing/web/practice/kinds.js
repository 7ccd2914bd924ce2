// Answering each kind of problem. Each function wires up one variant, calls `answer(given, isRight)`
// when the reader answers, and returns a function that shows an answer given earlier.
import { button, element } from "../live/elements.js";
import { t } from "../messages.js";
import { mark, plain } from "./number.js";

const say = (key, values) => t(`practice.${key}`, values);

/** The options are folds, which explain themselves. `given` is an option's place before shuffling. */
function choice(list, answer, shuffle) {
  const folds = [...list.querySelectorAll("details")];
  folds.forEach((fold, place) => {
    fold.firstElementChild.addEventListener("click", (event) => {
      if (fold.open) return;
      event.preventDefault();
      fold.open = true;
      answer(place, fold.matches(".fold-right"));
    });
  });
  for (let left = shuffle ? folds.length : 0; left; left--) {
    list.append(list.children[Math.floor(Math.random() * left)]);
  }
  return (given) =>
    folds.forEach((fold, place) => {
      fold.classList.toggle("chosen", place === given);
      if (place === given) fold.open = true;
    });
}

function number(instruction, answer) {
  const reasons = [...instruction.parentNode.querySelectorAll("[data-mistake]")];
  const key = {
    answer: Number(instruction.dataset.answer),
    tolerance: Number(instruction.dataset.tolerance),
    mistakes: reasons.map((reason) => Number(reason.dataset.mistake)),
  };
  const input = Object.assign(element("input"), {
    inputMode: "decimal",
    autocomplete: "off",
    maxLength: 40,
  });
  const feedback = element("p", "feedback");
  feedback.setAttribute("role", "status");

  function tell() {
    const { verdict, value, mistake } = mark(input.value, key);
    feedback.dataset.verdict = verdict;
    if (value === undefined) return feedback.replaceChildren(say(`number.${verdict}`));
    const read = String(Number(value.toPrecision(8))).replace("-", "−");
    const known = reasons[mistake]?.cloneNode(true).childNodes;
    const why = verdict === "right" ? [] : (known ?? [say("number.unknown", { value: read })]);
    feedback.replaceChildren(element("strong", "", say(verdict)), ...why);
    return verdict;
  }
  function clear() {
    feedback.replaceChildren();
    delete feedback.dataset.verdict;
  }

  /** A phone's number pad has neither a minus nor a slash. */
  function extraKey(name, sign, change) {
    const control = button(name, sign, () => {
      input.value = change(plain(input.value));
      input.focus();
      clear();
    });
    control.setAttribute("aria-label", say(`number.${name}`));
    control.addEventListener("mousedown", (event) => event.preventDefault()); // or the pad would close
    return control;
  }
  const form = element(
    "form",
    "entry",
    element("label", "", element("span", "", say("number.label")), input),
    extraKey("minus", "±", (typed) => (typed.startsWith("-") ? typed.slice(1) : `-${typed}`)),
    extraKey("slash", "/", (typed) => `${typed}/`),
    element("button", "button primary", say("number.check")),
  );
  input.addEventListener("input", clear);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const verdict = tell();
    if (verdict) answer(input.value, verdict === "right");
  });
  instruction.after(form, feedback);
  return (given) => {
    if (typeof given !== "string" || (given === input.value && feedback.firstChild)) return;
    input.value = given.slice(0, input.maxLength);
    tell();
  };
}

/** Readers hold their own answer against the solution. */
function written(solution, answer) {
  const buttons = [true, false].map((isRight) => {
    const name = isRight ? "understood" : "missed";
    return button(name, say(`written.${name}`), () => answer(isRight, isRight));
  });
  solution.before(element("p", "instruction", say("written.instruction")));
  solution.append(element("p", "actions", ...buttons));
  return (given) =>
    buttons.forEach((control, place) => control.setAttribute("aria-pressed", given === !place));
}

export function wire(variant, answer, shuffle) {
  const [options, instruction] = [".options", "[data-answer]"].map((part) =>
    variant.querySelector(part),
  );
  if (options) return { kind: "choice", show: choice(options, answer, shuffle) };
  if (instruction) return { kind: "number", show: number(instruction, answer) };
  return { kind: "written", show: written(variant.querySelector(".fold-solution"), answer) };
}
