// The page's code cells. Python is given the current text of all those above the one that runs.
import { button, find, findAll, findOptional } from "../common/dom.js";
import { pageName } from "../common/site.js";
import { t } from "../messages.js";
import { note } from "./notes.js";
import { CodePanel } from "./panel.js";
import { run } from "./run.js";

/**
 * @typedef {object} Cell
 * @property {string} original the book's code
 * @property {HTMLElement} [box] absent if the page hides the cell's code
 * @property {CodePanel} [panel] present if the cell can run in this site
 * @property {string[]} [ranWith] the code of the cells down to this one, when it last ran
 */

/** @type {Cell[]} */
const cells = [];

/** @param {Cell} cell */
const downTo = (cell) => cells.slice(0, cells.indexOf(cell) + 1);
/** @param {Cell} cell */
const sourceOf = (cell) => cell.panel?.code.text ?? cell.original;

/** Marks each output that the code now in the page, there or above, did not produce. */
function markStale() {
  let isEditedAbove = false;
  for (const box of findAll(".cell")) {
    const cell = cells.find((each) => each.box === box);
    const built = findOptional(".cell_output", box);
    for (const output of [built, cell?.panel?.result]) output?.removeAttribute("data-stale");
    if (!cell?.panel) {
      if (isEditedAbove) built?.setAttribute("data-stale", t("live.stale.built"));
      continue;
    }
    isEditedAbove ||= sourceOf(cell) !== cell.original;
    const changed = downTo(cell).filter(
      (each, n) => sourceOf(each) !== (cell.ranWith?.[n] ?? each.original),
    );
    if (!changed.length) continue;
    // A figure that is drawn again takes the place of the book's.
    const shown = cell.ranWith && !built?.querySelector("img") ? cell.panel.result : built;
    const reason = changed.includes(cell) ? "edited" : "above";
    shown?.setAttribute("data-stale", t(`live.stale.${reason}`));
  }
}

/**
 * @param {Cell} cell
 * @param {string} label
 */
const goToButton = ({ box, panel }, label) =>
  button("go", label, () => {
    box?.querySelector("details")?.setAttribute("open", "");
    panel?.code.frame.scrollIntoView({ block: "center" });
    panel?.edit();
  });

/**
 * Gives a cell its editor and its Run button.
 * @param {Cell} cell
 * @param {HTMLElement} box
 * @param {string} key names the cell in every language
 */
function makeLive(cell, box, key) {
  const images = findAll(".cell_output img", box);
  const builtImages = images.map(({ src }) => src);

  function showBuiltOutput() {
    cell.ranWith = undefined;
    box.classList.remove("rerun", "undrawn");
    for (const [n, image] of images.entries()) image.src = builtImages[n];
  }

  const panel = new CodePanel(find(".cell_input", box), cell.original, {
    id: `page-${pageName}`,
    field: `cell.${key}`,
    onChange: markStale,
    onReset: showBuiltOutput,
  });
  panel.addButton("run", async (signal) => {
    const sources = downTo(cell).map((each) => ({
      source: sourceOf(each),
      original: each.original,
      raises: each.box?.matches(".tag_raises-exception") ?? false,
      aside: each.box?.matches(".tag_hide-input") ?? true,
    }));
    const isEdited = sources.some(({ source, original }) => source !== original);
    function onStart() {
      cell.ranWith = sources.map(({ source }) => source);
      box.classList.add("rerun");
      panel.hasRun = true;
      panel.refresh();
    }
    showBuiltOutput();
    markStale();
    const options = { isEdited, onStart, images };
    const reply = await run(panel, { action: "run", cells: sources }, signal, options);
    onStart(); // a cell above may have failed before this one began
    box.classList.toggle("undrawn", !reply.drew);

    const isUnexpected = isEdited || !box.matches(".tag_raises-exception");
    const failed = reply.cell !== undefined && isUnexpected ? cells[reply.cell] : undefined;
    const lastEdit = reply.edits.map((n) => cells[n]).pop();
    if (lastEdit) panel.result.append(note(t(failed ? "live.blame_edits" : "live.used_edits")));
    if (failed?.panel && failed !== cell) {
      panel.result.append(goToButton(failed, t("live.go_to_cell")));
    } else if (failed && lastEdit) {
      panel.result.append(goToButton(lastEdit, t("live.go_to_edit")));
    }
    return reply.status;
  });
  if (box.matches(".tag_version-dependent")) panel.bar.after(note(t("live.version")));
  cell.panel = panel;
}

for (const box of findAll(".cell")) {
  // live/pages.py gives each cell with code its key, and the hidden cells just above it.
  const data = findOptional(".cell_input > script[data-cell]", box);
  if (!data?.dataset.cell) continue;
  /** @type {string[]} */
  const hidden = JSON.parse(data.text);
  const input = find(".cell_input", box);
  const cell = { box, original: find("pre", input).textContent.replace(/\n$/, "") };
  cells.push(...hidden.map((original) => ({ original })), cell);
  if (box.matches(".live")) makeLive(cell, box, data.dataset.cell);
  else if (findOptional(".files-note", input)) continue;
  else if (box.matches(".tag_newer-library")) input.append(note(t("live.newer_library")));
  else if (!box.matches(".tag_hide-input")) input.append(note(t("live.built_only")));
}
for (const { panel } of cells) panel?.restore();
