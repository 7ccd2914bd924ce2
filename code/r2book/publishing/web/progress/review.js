// The review page: what was missed, each chapter's progress, and the file for another device.
import { download } from "../live/download.js";
import { button, element } from "../live/elements.js";
import * as work from "../live/work.js";
import { t } from "../messages.js";
import { Problem } from "../practice/problem.js";
import { loadProblem } from "../practice/variants.js";
import { MEGABYTES, Refusal, exported, importFile, versions } from "./file.js";
import { chapters, countMissed, missedIn, tally } from "./record.js";
import { hasRoom, keys, watch } from "./storage.js";

const say = (key, values) => t(`progress.${key}`, values);
const link = (href, words) => Object.assign(element("a", "", words), { href });
const lang = location.pathname.split("/").slice(-2)[0];

function tell(section, words, isTrouble = false) {
  const status = section.querySelector(":scope > [role=status]");
  if (status.textContent !== words) status.textContent = words;
  status.classList.toggle("trouble", isTrouble);
}

/** Calls `show` with what `read` gives, now and whenever that changes. */
function follow(read, show) {
  let last;
  watch(() => {
    const value = read();
    if (last !== (last = JSON.stringify(value))) show(value);
  });
}

/** A problem that is put right stays for this visit, so that its feedback can be read. */
function showMissed(section) {
  const listed = new Set();
  const groups = chapters.map(({ title }) =>
    Object.assign(element("div", "", element("h3", "", title)), { hidden: true }),
  );
  section.lastElementChild.append(...groups);
  let isStranded = false;
  function count() {
    const n = countMissed();
    tell(
      section,
      say(`missed.${isStranded ? "unavailable" : n ? "some" : listed.size ? "cleared" : "none"}`, {
        n,
      }),
      isStranded,
    );
  }
  async function add({ page }, id, group) {
    if (listed.has(`${page}.${id}`)) return;
    listed.add(`${page}.${id}`);
    const loaded = await loadProblem(page, id).catch(() => null);
    isStranded ||= !loaded;
    if (!loaded) return count();
    const box = group.appendChild(loaded.frame());
    await new Problem(box).review();
    group.hidden = false;
  }
  watch(() => {
    chapters.forEach((chapter, n) =>
      missedIn(chapter).forEach((id) => add(chapter, id, groups[n])),
    );
    count();
  });
}

function showChapters(section) {
  const cell = (chapter, [part, [done, of]]) => {
    const isBegun =
      part === "exercises" && chapter.exercises.some((id) => work.started().includes(id));
    const words =
      done === of ? say("chapters.all") : isBegun ? say("chapters.begun") : `${done}/${of}`;
    const address = `${chapter.page}.html#${lang}-${chapter.page}-${part === "exercises" ? "exercise" : part}`;
    return element("td", of && done === of ? "all" : "", of ? link(address, words) : "–");
  };
  const row = (chapter) => {
    const name = Object.assign(element("th", "", link(`${chapter.page}.html`, chapter.title)), {
      scope: "row",
    });
    return element(
      "tr",
      "",
      name,
      ...Object.entries(tally(chapter)).map((part) => cell(chapter, part)),
    );
  };
  follow(
    () => [chapters.map(tally), work.started()],
    () => section.querySelector("tbody").replaceChildren(...chapters.map(row)),
  );
}

function showTransfer(section) {
  const input = section.querySelector("input");
  section.querySelector(".export").addEventListener("click", () => {
    if (!keys().length) return tell(section, say("file.nothing"));
    download("r2book-progress.json", [exported()]);
    tell(section, say("file.exported"));
  });
  section.querySelector(".import").addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const [file] = input.files;
    if (!file) return;
    tell(section, "");
    try {
      const counts = await importFile(file);
      const said = Object.entries(counts)
        .filter(([, n]) => n)
        .map(([what, n]) => say(`file.${what}`, { n }));
      tell(section, said.join(say("file.space")) || say("file.same"));
    } catch (error) {
      const reason = error instanceof Refusal ? error.message : "unreadable";
      tell(
        section,
        say(`file.refused.${reason}`, { size: MEGABYTES }) +
          say("file.space") +
          say("file.unchanged"),
        true,
      );
    }
    input.value = ""; // so that the same file can be chosen again
  });
}

function showVersions(section) {
  const listing = (text) =>
    element("div", "highlight", Object.assign(element("pre", "", text), { tabIndex: 0 }));
  function card({ name, text, inUse, use, remove }) {
    const [id, field] = name.split(".");
    const chapter = chapters.find(
      ({ page, exercises }) => exercises.includes(id) || id === `page-${page}`,
    );
    const kind = ["code", "written", "cell"].includes(field)
      ? say(`versions.${field}`, { id })
      : name;
    const act = (action) => () => {
      const isDone = action();
      tell(section, isDone ? "" : say("file.refused.full"), !isDone);
      section.querySelector("[tabindex]").focus();
    };
    const asked = () => !confirm(say("versions.confirm")) || remove();
    const current = element(
      "details",
      "fold fold-hint",
      element("summary", "", say("versions.in_use")),
      listing(inUse),
    );
    return element(
      "div",
      "version",
      element("h3", "", chapter ? `${chapter.title} · ${kind}` : kind),
      listing(text),
      inUse ? current : "",
      element(
        "p",
        "actions",
        button("use", say("versions.use"), act(use)),
        button("remove", say("versions.remove"), act(asked)),
      ),
    );
  }
  follow(versions, (all) => {
    section.hidden = !all.length;
    section.querySelector("div").replaceChildren(...all.map(card));
  });
}

if (document.querySelector("article.review")) {
  const parts = {
    missed: showMissed,
    chapters: showChapters,
    transfer: showTransfer,
    versions: showVersions,
  };
  for (const [id, show] of Object.entries(parts)) {
    const section = document.getElementById(id);
    section.hidden = false;
    show(section);
  }
  document.getElementById("unsaved").hidden = hasRoom();
}
