// Step 3: the dependent variable, and the independent ones or a column of predictions.
import { button, element } from "../live/elements.js";
import {
  field,
  form,
  local,
  made,
  offer,
  say,
  select,
  show,
  step,
  submit,
  ticked,
} from "./page.js";

/** A column's line. It starts ticked if the command would use the column unasked. */
function feature({ name, kind, skipped }) {
  const used = made("input", {
    type: "checkbox",
    name: "features",
    value: name,
    checked: !skipped,
  });
  const coded = made("input", { type: "checkbox", name: "categories", value: name });
  coded.setAttribute("aria-label", say("choices.coded_column", { column: name }));
  const remark = element("small", "", "· ", say(skipped ? `skipped.${skipped}` : `kinds.${kind}`));
  const line = element(
    "li",
    "",
    ticked(used, name, " ", remark),
    ticked(coded, say("choices.coded")),
  );
  return { name, kind, used, coded, line };
}

export function choicesStep({ onChange, onSubmit }) {
  let features = [];
  let shape;
  const [target, predictions] = [select("target"), select("predictions")];
  const decimal = select("decimal", [
    [".", say("choices.point")],
    [",", say("choices.comma")],
  ]);
  const dates = select(
    "dates",
    ["dmy", "mdy"].map((order) => [order, say(`choices.${order}`)]),
  );
  const [regression, given] = ["regression", "given"].map((value) =>
    made("input", { type: "radio", name: "model", value }),
  );
  const list = element("ul");
  const none = button("own-none", say("choices.none"), () => {
    for (const { used } of features) used.checked = false;
    changed();
  });
  const group = (title, ...children) =>
    element("fieldset", "", element("legend", "", say(title)), ...children);
  const columns = group(
    "choices.features",
    element("p", "own-note", say("choices.advice")),
    list,
    none,
  );
  const labelled = (control) => field(say(`choices.${control.name}`), control);
  const body = form(
    onSubmit,
    labelled(target),
    group(
      "choices.model",
      ...[regression, given].map((input) => ticked(input, say(`choices.${input.value}`))),
    ),
    columns,
    ...[predictions, decimal, dates].map(labelled),
    submit(say("choices.submit"), "primary"),
  );
  const section = local(step("choices", body));

  function arrange() {
    columns.hidden = given.checked;
    show(predictions, given.checked);
    for (const { name, kind, used, coded, line } of features) {
      line.hidden = name === target.value;
      show(coded, used.checked && kind === "numbers");
    }
  }
  function changed(event) {
    arrange();
    onChange(event?.target.name);
  }
  body.onchange = changed;

  return {
    section,
    /** The arguments of `evaluate`. */
    values() {
      const used = features.filter((each) => each.used.checked && each.name !== target.value);
      const names = (some) => some.map(({ name }) => name);
      const model = given.checked
        ? { predictions: predictions.value }
        : { features: names(used), categories: names(used.filter(({ coded }) => coded.checked)) };
      return {
        target: target.value,
        ...model,
        decimal: decimal.value || null,
        dates: dates.value || null,
      };
    },
    reset() {
      section.hidden = true;
      for (const control of [decimal, dates]) {
        control.value = "";
        show(control, false);
      }
    },
    /** A file with the same columns as the last, such as its corrected copy, keeps the choices made. */
    show(all, model) {
      const now = JSON.stringify(all.map(({ name, kind }) => [name, kind]));
      if (now !== shape || model) {
        shape = now;
        features = all.map(feature);
        list.replaceChildren(...features.map(({ line }) => line));
        for (const control of [target, predictions])
          offer(
            control,
            all.map(({ name }) => [name, name]),
          );
        regression.checked = true;
      }
      if (model) {
        target.value = model.target;
        for (const { name, used } of features) used.checked = model.features.includes(name);
      }
      arrange();
      section.hidden = false;
    },
  };
}
