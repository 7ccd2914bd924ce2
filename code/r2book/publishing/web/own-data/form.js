// The form for the reader's own table. A change in one step clears the steps that depend on it.
/** @import { Refusal, Upload } from "../types/python.ts" */
import { find, findOptional } from "../common/dom.js";
import { lang } from "../common/site.js";
import { choicesStep } from "./choices.js";
import { root, say, setShown } from "./controls.js";
import { previewStep } from "./preview.js";
import { reportStep } from "./report.js";
import { sourceStep } from "./source.js";
import { clearStatus, request, showError } from "./status.js";

let file = { name: "", data: "" };
const report = reportStep();
const preview = previewStep(() => read(preview.section));
const choices = choicesStep({
  onSubmit: evaluate,
  onChange(name) {
    clearStatus();
    report.reset();
    if (name === "decimal") read(choices.section);
  },
});
const source = sourceStep({
  onFile: open,
  onSample() {
    reset();
    request(source, { action: "r2book.evaluation.form:sample", lang }, open);
  },
  onRefusal(message) {
    reset();
    showError(source, message);
  },
});
root.replaceChildren(source, preview.section, choices.section, report.section);

function reset() {
  for (const step of [preview, choices, report]) step.reset();
}

/** @param {HTMLElement} section */
function goTo(section) {
  find("h2", section).focus({ preventScroll: true });
  section.scrollIntoView();
}

/**
 * Says what is wrong and, if a control can settle it, shows that control and goes to it.
 * @param {HTMLElement} section
 * @param {Refusal} refusal
 */
function refuse(section, { error, control: name }) {
  showError(section, error);
  const control = name && findOptional(`[name=${name}]`, section);
  if (!control) return;
  setShown(control, true);
  control.focus();
}

/**
 * The sample comes with its model, and goes on to its report.
 * @param {Upload} upload
 */
function open({ name, data, model }) {
  reset();
  file = { name, data };
  read(source, () => (model ? evaluate() : goTo(preview.section)), model);
}

/**
 * Shows how the file is read.
 * @param {HTMLElement} place where the progress shows until Python answers
 * @param {() => void} [onRead]
 * @param {Upload["model"]} [model]
 */
function read(place, onRead, model) {
  report.reset();
  if (place !== choices.section) choices.section.hidden = true;
  const fields = { lang, data: file.data, ...preview.values(), decimal: choices.values().decimal };
  request(place, { action: "r2book.evaluation.form:preview", ...fields }, (reply) => {
    preview.show(file.name, reply);
    if ("error" in reply) return refuse(preview.section, reply);
    choices.show(reply.table.columns, model);
    onRead?.();
  });
}

function evaluate() {
  const values = choices.values();
  const control = values.target === "" ? "target" : values.predictions === "" && "predictions";
  if (control) return refuse(choices.section, { error: say(`errors.no_${control}`), control });
  report.reset();
  const fields = { lang, ...file, ...preview.values(), ...values };
  request(choices.section, { action: "r2book.evaluation.form:report", ...fields }, (reply) => {
    if ("error" in reply) return refuse(choices.section, reply);
    report.show(reply.html);
    goTo(report.section);
  });
}
