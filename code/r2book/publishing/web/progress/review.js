// The review page: what was missed, each chapter's progress, and the file for another device.
/** @import { Chapter } from "../types/page.ts" */
import { button, element, find, findOptional, setText } from "../common/dom.js";
import { download } from "../common/download.js";
import { lang } from "../common/site.js";
import * as work from "../live/work.js";
import { messagesUnder } from "../messages.js";
import { Problem } from "../practice/problem.js";
import { loadProblem } from "../practice/variants.js";
import { exported, importFile, MEGABYTES, Refusal, versions } from "./file.js";
import { chapters, countMissed, missedIn, tally } from "./record.js";
import { hasRoom, keys, watch } from "./storage.js";

const say = messagesUnder("progress");

/**
 * @param {HTMLElement} section
 * @param {string} words
 */
function showStatus(section, words, isError = false) {
  const status = find(":scope > [role=status]", section);
  setText(status, words);
  status.classList.toggle("trouble", isError);
}

/**
 * Calls `show` with what `read` gives, now and whenever that changes.
 * @template Value
 * @param {() => Value} read
 * @param {(value: Value) => void} show
 */
function watchValue(read, show) {
  let last = "";
  watch(() => {
    const value = read();
    const now = JSON.stringify(value);
    if (now !== last) show(value);
    last = now;
  });
}

/**
 * A problem that is put right stays for this visit, so that its feedback can be read.
 * @param {HTMLElement} section
 */
function showMissed(section) {
  const listed = new Set();
  const groups = chapters.map(({ title }) =>
    element("div", { hidden: true }, element("h3", "", title)),
  );
  find("div", section).append(...groups);
  let loadFailed = false;

  function showCount() {
    const n = countMissed();
    const key = loadFailed ? "unavailable" : n ? "some" : listed.size ? "cleared" : "none";
    showStatus(section, say(`missed.${key}`, { n }), loadFailed);
  }

  /**
   * @param {string} page
   * @param {string} id
   * @param {HTMLElement} group
   */
  async function add(page, id, group) {
    if (listed.has(`${page}.${id}`)) return;
    listed.add(`${page}.${id}`);
    const problem = await loadProblem(page, id);
    loadFailed ||= !problem;
    if (!problem) return showCount();
    await new Problem(group.appendChild(problem.frame())).showForReview();
    group.hidden = false;
  }

  watch(() => {
    for (const [n, chapter] of chapters.entries()) {
      for (const id of missedIn(chapter)) add(chapter.page, id, groups[n]);
    }
    showCount();
  });
}

/** @param {Chapter} chapter */
function chapterRow(chapter) {
  const { page, title, exercises } = chapter;
  const cells = Object.entries(tally(chapter)).map(([part, [done, of]]) => {
    if (!of) return element("td", "", "–");
    const isBegun = part === "exercises" && exercises.some((id) => work.started().includes(id));
    const unfinished = isBegun ? say("chapters.begun") : `${done}/${of}`;
    const href = `${page}.html#${lang}-${page}-${part === "exercises" ? "exercise" : part}`;
    const link = element("a", { href }, done === of ? say("chapters.all") : unfinished);
    return element("td", done === of ? "all" : "", link);
  });
  const name = element("th", { scope: "row" }, element("a", { href: `${page}.html` }, title));
  return element("tr", "", name, ...cells);
}

/** @param {HTMLElement} section */
function showChapters(section) {
  watchValue(
    () => [chapters.map(tally), work.started()],
    () => find("tbody", section).replaceChildren(...chapters.map(chapterRow)),
  );
}

/** @param {HTMLElement} section */
function showTransfer(section) {
  const input = find("input", section);
  find(".export", section).addEventListener("click", () => {
    if (!keys().length) return showStatus(section, say("file.nothing"));
    download("r2book-progress.json", [exported()]);
    showStatus(section, say("file.exported"));
  });
  find(".import", section).addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    showStatus(section, "");
    try {
      const counts = Object.entries(await importFile(file)).filter(([, n]) => n);
      const said = counts.map(([what, n]) => say(`file.${what}`, { n }));
      showStatus(section, said.join(say("file.space")) || say("file.same"));
    } catch (error) {
      const reason = error instanceof Refusal ? error.message : "unreadable";
      const said = [say(`file.refused.${reason}`, { size: MEGABYTES }), say("file.unchanged")];
      showStatus(section, said.join(say("file.space")), true);
    }
    input.value = ""; // so that the same file can be chosen again
  });
}

/** @param {string} text */
const listing = (text) => element("div", "highlight", element("pre", { tabindex: 0 }, text));

/** @param {HTMLElement} section */
function showVersions(section) {
  /** @param {boolean} wasSaved */
  function finish(wasSaved) {
    showStatus(section, wasSaved ? "" : say("file.refused.full"), !wasSaved);
    find("[tabindex]", section).focus();
  }

  /** @param {ReturnType<typeof versions>[number]} version */
  function card({ name, text, inUse, use, remove }) {
    const [id, field] = name.split(".");
    const chapter = chapters.find(
      ({ page, exercises }) => exercises.includes(id) || id === `page-${page}`,
    );
    const isKnown = ["code", "written", "cell"].includes(field);
    const kind = isKnown ? say(`versions.${field}`, { id }) : name;
    const summary = element("summary", "", say("versions.in_use"));
    const buttons = [
      button("use", say("versions.use"), () => finish(use())),
      button("remove", say("versions.remove"), () => {
        finish(!confirm(say("versions.confirm")) || remove());
      }),
    ];
    return element(
      "div",
      "version",
      element("h3", "", chapter ? `${chapter.title} · ${kind}` : kind),
      listing(text),
      inUse ? element("details", "fold fold-hint", summary, listing(inUse)) : "",
      element("p", "actions", ...buttons),
    );
  }

  watchValue(versions, (all) => {
    section.hidden = !all.length;
    find("div", section).replaceChildren(...all.map(card));
  });
}

if (findOptional("article.review")) {
  const sections = {
    missed: showMissed,
    chapters: showChapters,
    transfer: showTransfer,
    versions: showVersions,
  };
  for (const [id, show] of Object.entries(sections)) {
    const section = find(`#${id}`);
    section.hidden = false;
    show(section);
  }
  find("#unsaved").hidden = hasRoom();
}
