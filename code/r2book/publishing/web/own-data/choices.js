// Step 3: the dependent variable, and the independent ones or a column of predictions.
/** @import { Child } from "../types/dom.ts" */
/** @import { Column, ModelOptions, Upload } from "../types/python.ts" */
import { button, closestToTarget, element } from "../common/dom.js";
import {
  field,
  form,
  say,
  select,
  setOptions,
  setShown,
  step,
  submitButton,
  tickBox,
} from "./controls.js";

/**
 * A column's line. It starts ticked if the command would use the column unasked.
 * @param {Column} column
 */
function feature({ name, kind, skipped }) {
  const checkbox = { type: "checkbox", value: name };
  const used = element("input", { ...checkbox, name: "features", checked: !skipped });
  const coded = element("input", { ...checkbox, name: "categories" });
  coded.setAttribute("aria-label", say("choices.coded_column", { column: name }));
  const remark = element("small", "", "· ", say(skipped ? `skipped.${skipped}` : `kinds.${kind}`));
  const boxes = [tickBox(used, name, " ", remark), tickBox(coded, say("choices.coded"))];
  return { name, kind, used, coded, line: element("li", "", ...boxes) };
}

/** @type {(key: string, ...children: Child[]) => HTMLElement} */
const fieldset = (key, ...children) =>
  element("fieldset", "", element("legend", "", say(`choices.${key}`)), ...children);

/** @param {HTMLSelectElement} control */
const labelled = (control) => field(say(`choices.${control.name}`), control);

/**
 * @param {object} listeners
 * @param {(name?: string) => void} listeners.onChange gets the name of the control
 * @param {() => void} listeners.onSubmit
 */
export function choicesStep({ onChange, onSubmit }) {
  /** @type {ReturnType<typeof feature>[]} */
  let features = [];
  /** The names and kinds of the last file's columns. */
  let lastColumns = "";
  const [target, predictions] = [select("target"), select("predictions")];
  const decimal = select("decimal", [
    [".", say("choices.point")],
    [",", say("choices.comma")],
  ]);
  const dates = select("dates", [
    ["dmy", say("choices.dmy")],
    ["mdy", say("choices.mdy")],
  ]);
  const [regression, given] = ["regression", "given"].map((value) =>
    element("input", { type: "radio", name: "model", value }),
  );
  const list = element("ul");
  const none = button("own-none", say("choices.none"), () => {
    for (const { used } of features) used.checked = false;
    showRelevant();
    onChange();
  });
  const columns = fieldset("features", element("p", "own-note", say("choices.advice")), list, none);
  const models = [regression, given].map((input) => tickBox(input, say(`choices.${input.value}`)));
  const body = form(
    onSubmit,
    labelled(target),
    fieldset("model", ...models),
    columns,
    ...[predictions, decimal, dates].map(labelled),
    submitButton(say("choices.submit"), "primary"),
  );
  body.onchange = (event) => {
    showRelevant();
    onChange(closestToTarget(event, "select")?.name);
  };
  const section = step("choices", body);

  function showRelevant() {
    columns.hidden = given.checked;
    setShown(predictions, given.checked);
    for (const { name, kind, used, coded, line } of features) {
      line.hidden = name === target.value;
      setShown(coded, used.checked && kind === "numbers");
    }
  }

  return {
    section,
    /** @returns {ModelOptions} */
    values() {
      const used = features.filter((each) => each.used.checked && each.name !== target.value);
      const model = given.checked
        ? { predictions: predictions.value }
        : {
            features: used.map(({ name }) => name),
            categories: used.filter(({ coded }) => coded.checked).map(({ name }) => name),
          };
      const formats = { decimal: decimal.value || null, dates: dates.value || null };
      return { target: target.value, ...model, ...formats };
    },
    reset() {
      section.hidden = true;
      for (const control of [decimal, dates]) {
        control.value = "";
        setShown(control, false);
      }
    },
    /**
     * A file with the same columns as the last, such as its corrected copy, keeps the choices.
     * @param {Column[]} all
     * @param {Upload["model"]} model
     */
    show(all, model) {
      const now = JSON.stringify(all.map(({ name, kind }) => [name, kind]));
      if (now !== lastColumns || model) {
        lastColumns = now;
        features = all.map(feature);
        list.replaceChildren(...features.map(({ line }) => line));
        /** @type {[string, string][]} */
        const options = all.map(({ name }) => [name, name]);
        for (const control of [target, predictions]) setOptions(control, options);
        regression.checked = true;
      }
      if (model) {
        target.value = model.target;
        for (const { name, used } of features) used.checked = model.features.includes(name);
      }
      showRelevant();
      section.hidden = false;
    },
  };
}
