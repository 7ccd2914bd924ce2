// An exercise in the page: its editor, Check, its "why" question, written parts and downloads.
import { button, element, find, findAll, findOptional } from "../common/dom.js";
import { download } from "../common/download.js";
import { messagesUnder, t } from "../messages.js";
import { check, verdict } from "./checking.js";
import { note, warning } from "./notes.js";
import { CodePanel } from "./panel.js";
import { run } from "./run.js";
import * as work from "./work.js";
import { zip } from "./zip.js";

/**
 * The public part of an exercise's answer key, which live/pages.py puts in the page.
 * @typedef {object} Key
 * @property {string} id
 * @property {string} starter empty if the exercise has no code
 * @property {number} seconds
 * @property {{ id: string, plot: boolean }[]} written
 * @property {string} json all of it, as Python wrote it
 */

const say = messagesUnder("live.exercise");

/**
 * Turns the lettered options into radio buttons, below the code.
 * @param {HTMLElement} box
 * @param {Key} key
 * @param {(letter: string) => void} onChoose
 */
function addRadios(box, key, onChoose) {
  const question = findOptional(".why-question", box);
  if (!question) return [];
  const legend = element("legend", "", ...find("p", question).childNodes);
  const labels = findAll("li > p", question).map((option, n) => {
    const value = String.fromCharCode(97 + n);
    const radio = element("input", { type: "radio", name: `${key.id}_why`, value });
    radio.onchange = () => onChoose(value);
    const text = element("span", "", ...option.childNodes);
    return element("label", "", radio, element("b", "", `${value}.`), text);
  });
  question.replaceChildren(element("fieldset", "", legend, ...labels));
  find(".starter", box).after(question);
  return findAll("input", question);
}

/**
 * Gives each written part a box to type in.
 * @param {HTMLElement} box
 * @param {Key} key
 * @param {(field: string, text: string) => void} onType
 */
function addTextAreas(box, key, onType) {
  return findAll(".written", box).map((place, n) => {
    const field = `written.${key.written[n].id}`;
    const area = element("textarea", { rows: 8 });
    area.oninput = () => onType(field, area.value);
    if (key.written[n].plot) place.append(warning(say("plot")));
    place.append(element("label", "", element("span", "live-note", say("written")), area));
    return { field, area };
  });
}

/**
 * Gives the starter its editor, with Check and Run.
 * @param {HTMLElement} box
 * @param {Key} key
 * @param {() => void} onSave
 * @param {HTMLElement | null} whyNote goes at the end of a verdict
 */
function addPanel(box, key, onSave, whyNote) {
  // The "why" line below the starter is the radio buttons' job here.
  const pre = find(".starter pre", box);
  while (pre.textContent.trimEnd().length > key.starter.trimEnd().length) pre.lastChild?.remove();

  /** @type {string | undefined} */
  let tried;
  /** @type {CodePanel} */
  const panel = new CodePanel(find(".starter", box), key.starter, {
    id: key.id,
    field: "code",
    onSave,
    onChange() {
      if (tried === undefined || tried === panel.code.text) delete panel.result.dataset.stale;
      else panel.result.dataset.stale = t("live.stale.edited");
    },
  });
  function codeToTry() {
    tried = panel.code.text;
    panel.refresh();
    return tried;
  }

  panel.addButton("check", async (signal) => {
    const reply = await check(panel, key, codeToTry(), signal);
    if ("refused" in reply) {
      panel.result.append(warning(reply.refused));
      return;
    }
    if (reply.checks.every(({ status }) => status === "passed")) work.write(key.id, "passed", "1");
    const shown = panel.result.appendChild(verdict(reply));
    if (whyNote) shown.append(whyNote);
  });
  panel.addButton("run", async (signal) => {
    const reply = await run(panel, { action: "run_script", code: codeToTry() }, signal);
    return reply.status;
  });
  return panel;
}

/**
 * @param {HTMLElement} box
 * @param {Key} key
 */
function makeLive(box, key) {
  const { id } = key;
  const saveStatus = element("p", { role: "status" });
  const whyNote = note();
  let isDownloaded = true;

  function refresh() {
    const letter = work.read(id, "why");
    for (const radio of radios) radio.checked = radio.value === letter;
    for (const { field, area } of parts) {
      const text = work.read(id, field) ?? "";
      if (area.value !== text) area.value = text; // setting it would break off an input method
    }
    whyNote.textContent = letter ? say("why_chosen", { letter }) : say("why_missing");
    saveStatus.textContent = say(work.allSaved() ? "saved" : "unsaved");
    saveStatus.className = work.allSaved() ? "live-note" : "live-trouble";
  }

  /** An empty part is saved too, so that the grader can tell it from one that was lost. */
  function saveEmptyParts() {
    for (const { field } of parts) if (work.read(id, field) === null) work.write(id, field, "");
  }

  function onSave() {
    saveEmptyParts();
    isDownloaded = false;
    refresh();
  }

  /** @type {(field: string, value: string) => void} */
  const save = (field, value) => {
    work.write(id, field, value);
    onSave();
  };

  const radios = addRadios(box, key, (letter) => save("why", letter));
  const parts = addTextAreas(box, key, save);
  const panel = key.starter ? addPanel(box, key, onSave, radios.length ? whyNote : null) : null;
  if (!panel) findOptional(".starter", box)?.remove();

  const downloadOne = button("one", say("download"), () => {
    saveEmptyParts();
    download(`${id}.py`, [work.script(id, panel?.code.text)]);
    isDownloaded = true;
  });
  const downloadAll = button("all", say("download_all"), () => {
    const ids = work.started();
    if (!ids.length) {
      saveStatus.textContent = say("nothing");
      return;
    }
    // A file for each exercise, so that nothing in one answer can affect another.
    download("r2book-exercises.zip", zip(ids.map((each) => [`${each}.py`, work.script(each)])));
    isDownloaded = true;
  });
  const downloads = element("div", "live-downloads", downloadOne, downloadAll, saveStatus);
  findAll(".hints, .written", box).pop()?.after(downloads);

  for (const event of ["storage", "pageshow"]) addEventListener(event, refresh);
  addEventListener("beforeunload", (event) => {
    if (!work.allSaved() && !isDownloaded) event.preventDefault();
  });
  refresh();
  panel?.restore();
}

for (const box of findAll(".exercise")) {
  const json = find(":scope > script", box).text;
  makeLive(box, { ...JSON.parse(json), json });
}
