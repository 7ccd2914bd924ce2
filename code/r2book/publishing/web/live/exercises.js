// An exercise in the page: its editor, its "why" question and written parts, Check, and the downloads.
import { t } from "../messages.js";
import { Bench } from "./bench.js";
import { check, verdict } from "./checking.js";
import { download, zip } from "./download.js";
import { button, element, note } from "./elements.js";
import * as work from "./work.js";

const say = (key, values) => t(`live.exercise.${key}`, values);

/** Turn the lettered options into radio buttons, below the code. */
function choices(box, id, onChoose) {
  const question = box.querySelector(".why-question");
  if (!question) return [];
  const legend = element("legend", "", ...question.querySelector("p").childNodes);
  const labels = [...question.querySelectorAll("li > p")].map((option, n) => {
    const value = String.fromCharCode(97 + n);
    const radio = Object.assign(element("input"), { type: "radio", name: `${id}_why`, value });
    radio.onchange = () => onChoose(value);
    return element(
      "label",
      "",
      radio,
      element("b", "", `${value}.`),
      element("span", "", ...option.childNodes),
    );
  });
  question.replaceChildren(element("fieldset", "", legend, ...labels));
  box.querySelector(".starter").after(question);
  return labels.map((label) => label.firstChild);
}

/** The "why" line below the starter is the radio buttons' job here. */
function dropWhyLine(pre, starter) {
  while (pre.textContent.trimEnd().length > starter.trimEnd().length) pre.lastChild.remove();
}

/** Give each written part a box to type in. */
function writtenParts(box, parts, onType) {
  return [...box.querySelectorAll(".written")].map((place, n) => {
    const field = `written.${parts[n].id}`;
    const area = Object.assign(element("textarea"), { rows: 8 });
    area.oninput = () => onType(field, area.value);
    if (parts[n].plot) place.append(element("p", "live-trouble", say("plot")));
    place.append(element("label", "", element("span", "live-note", say("written")), area));
    return { field, area };
  });
}

/** The editor, with Check and Run. */
function codeBench(box, data, onSave, whyNote) {
  const { id, starter, seconds } = data.dataset;
  dropWhyLine(box.querySelector(".starter pre"), starter);
  let tried;
  const bench = new Bench(box.querySelector(".starter"), starter, {
    id,
    field: "code",
    onSave,
    onRun: () => run.classList.contains("stop") || run.click(),
    onChange() {
      if (tried === undefined || tried === bench.code.text) delete bench.result.dataset.stale;
      else bench.result.dataset.stale = t("live.stale.edited");
    },
  });
  function begin() {
    tried = bench.code.text;
    bench.refresh();
    return tried;
  }

  bench.action("check", async (signal) => {
    const reply = await check(bench, { key: data.textContent, seconds }, begin(), signal);
    if (reply.refused) return bench.warn(reply.refused);
    if (reply.checks.every(({ status }) => status === "passed")) work.write(id, "passed", "1");
    bench.result.append(verdict(reply));
    if (whyNote) bench.result.firstChild.append(whyNote);
  });
  const run = bench.action("run", async (signal) => {
    return (await bench.run({ action: "run_script", code: begin() }, signal)).status;
  });
  return bench;
}

function enliven(box, data) {
  const { id, starter } = data.dataset;
  const saving = note();
  const whyNote = note();
  let downloaded = true;

  function refresh() {
    const letter = work.read(id, "why");
    for (const radio of radios) radio.checked = radio.value === letter;
    for (const { field, area } of parts) {
      const text = work.read(id, field) ?? "";
      if (area.value !== text) area.value = text; // setting it would break off an input method
    }
    whyNote.textContent = letter ? say("why_chosen", { letter }) : say("why_missing");
    saving.textContent = say(work.allSaved() ? "saved" : "unsaved");
    saving.className = work.allSaved() ? "live-note" : "live-trouble";
  }

  /** An empty part is saved too, so that the grader can tell it from one that was lost. */
  function keepEmptyParts() {
    for (const { field } of parts) if (work.read(id, field) === null) work.write(id, field, "");
  }

  function onSave() {
    keepEmptyParts();
    downloaded = false;
    refresh();
  }

  function save(field, value) {
    work.write(id, field, value);
    onSave();
  }

  const radios = choices(box, id, (letter) => save("why", letter));
  const parts = writtenParts(box, JSON.parse(data.textContent).written, save);
  const bench = starter ? codeBench(box, data, onSave, radios.length && whyNote) : null;
  if (!bench) box.querySelector(".starter")?.remove();

  function offer(name, parts) {
    download(name, parts);
    downloaded = true;
  }
  const one = button("one", say("download"), () => {
    keepEmptyParts();
    offer(`${id}.py`, [work.script(id, bench?.code.text)]);
  });
  // A file for each exercise, so that nothing in one answer can affect another.
  const all = button("all", say("download_all"), () => {
    const files = work.started().map((each) => [`${each}.py`, work.script(each)]);
    if (files.length) offer("r2book-exercises.zip", zip(files));
    else saving.textContent = say("nothing");
  });
  saving.setAttribute("role", "status");
  [...box.querySelectorAll(".hints, .written")]
    .pop()
    .after(element("div", "live-downloads", one, all, saving));

  for (const event of ["storage", "pageshow"]) addEventListener(event, refresh);
  addEventListener(
    "beforeunload",
    (event) => work.allSaved() || downloaded || event.preventDefault(),
  );
  refresh();
  bench?.restore();
}

for (const data of document.querySelectorAll(".exercise > script[data-id]"))
  enliven(data.parentNode, data);
