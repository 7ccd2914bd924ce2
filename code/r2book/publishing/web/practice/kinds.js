// Answering each kind of problem: a choice, a number, or a written answer.
/** @import { Given } from "../progress/record.js" */
import { button, element, find, findAll, findOptional } from "../common/dom.js";
import { messagesUnder } from "../messages.js";
import { mark, normalised } from "./number.js";

/** @typedef {(given: Given, isRight: boolean) => void} OnAnswer */
/** @typedef {(given: Given) => void} ShowAnswer shows an answer that was given earlier */

const say = messagesUnder("practice");

/**
 * The options are folds, which explain themselves. An answer is an option's place before shuffling.
 * @param {HTMLElement} list
 * @param {OnAnswer} onAnswer
 * @param {boolean} shuffle
 * @returns {ShowAnswer}
 */
function choice(list, onAnswer, shuffle) {
  const folds = findAll("details", list);
  for (const [place, fold] of folds.entries()) {
    find("summary", fold).addEventListener("click", (event) => {
      if (fold.open) return;
      event.preventDefault();
      fold.open = true;
      onAnswer(place, fold.matches(".fold-right"));
    });
  }
  for (let left = shuffle ? folds.length : 0; left; left--) {
    list.append(list.children[Math.floor(Math.random() * left)]);
  }
  return (given) => {
    for (const [place, fold] of folds.entries()) {
      fold.classList.toggle("chosen", place === given);
      if (place === given) fold.open = true;
    }
  };
}

/**
 * An answer is the text that was typed.
 * @param {HTMLElement} variant
 * @param {HTMLElement} instruction carries the key
 * @param {OnAnswer} onAnswer
 * @returns {ShowAnswer}
 */
function number(variant, instruction, onAnswer) {
  const reasons = findAll("[data-mistake]", variant);
  const key = {
    answer: Number(instruction.dataset.answer),
    tolerance: Number(instruction.dataset.tolerance),
    mistakes: reasons.map((reason) => Number(reason.dataset.mistake)),
  };
  const input = element("input", { inputmode: "decimal", autocomplete: "off", maxlength: 40 });
  const feedback = element("p", { class: "feedback", role: "status" });

  function showFeedback() {
    const marked = mark(input.value, key);
    feedback.dataset.verdict = marked.verdict;
    if (marked.verdict === "right") {
      feedback.replaceChildren(element("strong", "", say("right")));
    } else if (marked.verdict === "wrong") {
      const value = String(Number(marked.value.toPrecision(8))).replace("-", "−");
      const known = reasons[marked.mistake]?.cloneNode(true).childNodes;
      const why = known ?? [say("number.unknown", { value })];
      feedback.replaceChildren(element("strong", "", say("wrong")), ...why);
    } else {
      feedback.replaceChildren(say(`number.${marked.verdict}`));
    }
    return marked.verdict;
  }
  function clearFeedback() {
    feedback.replaceChildren();
    delete feedback.dataset.verdict;
  }

  /**
   * A phone's number pad has neither a minus nor a slash.
   * @param {string} name
   * @param {string} sign
   * @param {(typed: string) => string} change
   */
  function extraKey(name, sign, change) {
    const control = button(name, sign, () => {
      input.value = change(normalised(input.value));
      input.focus();
      clearFeedback();
    });
    control.setAttribute("aria-label", say(`number.${name}`));
    control.onmousedown = (event) => event.preventDefault(); // or the pad would close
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
  input.addEventListener("input", clearFeedback);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const verdict = showFeedback();
    if (verdict === "right" || verdict === "wrong") onAnswer(input.value, verdict === "right");
  });
  instruction.after(form, feedback);
  return (given) => {
    if (typeof given !== "string" || (given === input.value && feedback.firstChild)) return;
    input.value = given.slice(0, input.maxLength);
    showFeedback();
  };
}

/**
 * Readers compare their own work with the solution. An answer is whether they understood it.
 * @param {HTMLElement} solution
 * @param {OnAnswer} onAnswer
 * @returns {ShowAnswer}
 */
function written(solution, onAnswer) {
  const understood = button("understood", say("written.understood"), () => onAnswer(true, true));
  const missed = button("missed", say("written.missed"), () => onAnswer(false, false));
  solution.before(element("p", "instruction", say("written.instruction")));
  solution.append(element("p", "actions", understood, missed));
  return (given) => {
    understood.setAttribute("aria-pressed", String(given === true));
    missed.setAttribute("aria-pressed", String(given === false));
  };
}

/**
 * Lets the reader answer one variant of a problem.
 * @param {HTMLElement} variant
 * @param {OnAnswer} onAnswer
 * @param {boolean} shuffle
 * @returns {{ kind: "choice" | "number" | "written", show: ShowAnswer }}
 */
export function addControls(variant, onAnswer, shuffle) {
  const options = findOptional(".options", variant);
  if (options) return { kind: "choice", show: choice(options, onAnswer, shuffle) };
  const instruction = findOptional("[data-answer]", variant);
  if (instruction) return { kind: "number", show: number(variant, instruction, onAnswer) };
  return { kind: "written", show: written(find(".fold-solution", variant), onAnswer) };
}
