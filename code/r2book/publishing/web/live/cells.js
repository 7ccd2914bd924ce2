// The page's code cells. Python is given the current text of all those above the one that runs.
import { t } from "../messages.js";
import { Bench } from "./bench.js";
import { textOf } from "./code.js";
import { button, note } from "./elements.js";

/** The edits of a page are kept under one name, which its translations share. */
const PAGE = `page-${location.pathname
  .split("/")
  .pop()
  .replace(/\.html$/, "")}`;
const cells = [];

const upTo = (cell) => cells.slice(0, cells.indexOf(cell) + 1);
const sourceOf = (cell) => cell.bench?.code.text ?? cell.original;

function goTo(cell, label) {
  return button("go", t(label), () => {
    cell.box.querySelector("details")?.setAttribute("open", "");
    cell.bench.code.frame.scrollIntoView({ block: "center" });
    cell.bench.edit();
  });
}

/** Mark each output that the code now in the page, there or above, did not produce. */
function markStale() {
  for (const cell of cells.filter(({ bench }) => bench)) {
    const changed = upTo(cell).map(
      (each, n) => sourceOf(each) !== (cell.ranWith?.[n] ?? each.original),
    );
    const reason = changed[changed.length - 1] ? "edited" : changed.includes(true) && "above";
    const built = cell.box.querySelector(".cell_output");
    const isFigure = cell.figures.length > 0;
    for (const output of [built, cell.bench.result]) output?.removeAttribute("data-stale");
    const shown = cell.ranWith && !isFigure ? cell.bench.result : built;
    if (reason) shown?.setAttribute("data-stale", t(`live.stale.${reason}`));
  }
}

function enliven(cell) {
  const { box, original } = cell;
  const images = [...box.querySelectorAll(".cell_output img")];
  cell.figures = images.map((image) => ({ image, src: image.src }));

  function showBuilt() {
    cell.ranWith = undefined;
    box.classList.remove("rerun", "undrawn");
    for (const { image, src } of cell.figures) image.src = src;
  }

  const bench = new Bench(box.querySelector(".cell_input"), original, {
    id: PAGE,
    field: `cell.${cell.key}`,
    onChange: markStale,
    onRun: () => run.classList.contains("stop") || run.click(),
    onReset: showBuilt,
  });
  const run = bench.action("run", async (signal) => {
    const soFar = upTo(cell).map((each) => ({
      source: sourceOf(each),
      original: each.original,
      raises: each.box?.classList.contains("tag_raises-exception") ?? false,
      aside: each.box?.classList.contains("tag_hide-input") ?? true,
    }));
    const isEdited = soFar.some(({ source, original }) => source !== original);
    const begin = () => {
      cell.ranWith = soFar.map(({ source }) => source);
      box.classList.add("rerun");
      bench.hasRun = true;
      bench.refresh();
    };
    showBuilt();
    markStale();
    const reply = await bench.run({ action: "run", cells: soFar }, signal, {
      isEdited,
      begin,
      images,
    });
    begin(); // a cell above may have failed before this one began
    box.classList.toggle("undrawn", !reply.drew);
    const failed = reply.status === "failed" && (isEdited || !soFar[soFar.length - 1].raises);
    if (reply.edits.length)
      bench.result.append(note(t(failed ? "live.blame_edits" : "live.used_edits")));
    if (failed && cells[reply.cell] !== cell && cells[reply.cell].bench) {
      bench.result.append(goTo(cells[reply.cell], "live.go_to_cell"));
    } else if (failed && reply.edits.length) {
      bench.result.append(goTo(cells[reply.edits.pop()], "live.go_to_edit"));
    }
    return reply.status;
  });
  if (box.classList.contains("tag_version-dependent")) bench.bar.after(note(t("live.version")));
  cell.bench = bench;
}

for (const data of document.querySelectorAll(".cell_input > script[data-cell]")) {
  const input = data.parentNode;
  const box = input.closest(".cell");
  const cell = { box, original: textOf(input), key: data.dataset.cell };
  cells.push(...JSON.parse(data.textContent).map((original) => ({ original })), cell);
  if (box.classList.contains("live")) enliven(cell);
  else if (input.querySelector(".files-note")) continue;
  else if (box.classList.contains("tag_newer-library")) input.append(note(t("live.newer_library")));
  else if (!box.classList.contains("tag_hide-input")) input.append(note(t("live.built_only")));
}
for (const { bench } of cells) bench?.restore();
