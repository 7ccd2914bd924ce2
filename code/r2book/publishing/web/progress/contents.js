// Progress in the tables of contents, and the way back to the place last read.
/** @import { Chapter } from "../types/page.ts" */
import { element, find, findAll, findOptional, setText } from "../common/dom.js";
import { keepOffline, lang, pageName } from "../common/site.js";
import { t } from "../messages.js";
import { placeBeingRead } from "../theme/place.js";
import { chapters, countMissed, lastPlace, savePlace, tally } from "./record.js";
import { watch } from "./storage.js";

/** @param {Chapter} chapter */
function showDone(chapter) {
  const [done, of] = Object.values(tally(chapter)).reduce(([a, b], [c, d]) => [a + c, b + d]);
  const words = done === of ? "✓" : `${done}/${of}`;
  const title = t("progress.done", { n: done, of });
  for (const entry of findAll(`:is(.sidebar, .contents) a[href="${chapter.page}.html"]`)) {
    const old = findOptional(".done", entry);
    if (old?.title === title) continue;
    old?.remove();
    const attributes = { class: "done", role: "img", title, "aria-label": title };
    if (done) entry.append(element("span", attributes, words));
  }
}

function addReviewLink() {
  const link = element("a", { class: "to-review", href: "review.html" });
  find(".sidebar").prepend(link);
  let isKept = false;
  watch(() => {
    const missed = countMissed();
    setText(link, t(missed ? "progress.link" : "progress.title", { n: missed }));
    if (missed && !isKept) keepOffline([link.href]);
    isKept ||= missed > 0;
  });
}

/**
 * On the home page: "go on reading" and "review", before the link to the first chapter.
 * @param {HTMLElement} links
 */
function addHomeLinks(links) {
  const start = find(".primary", links);
  const resume = element("a", "button primary resume");
  const review = element("a", { class: "button", href: "review.html" });
  links.prepend(resume, review);
  watch(() => {
    const [place, missed] = [lastPlace(), countMissed()];
    resume.hidden = !place;
    start.classList.toggle("primary", !place);
    review.hidden = !missed;
    review.textContent = t("progress.revise", { n: missed });
    if (!place) return;
    resume.textContent = t("progress.resume", { chapter: place.chapter.title });
    resume.href = `${place.chapter.page}.html`;
    if (place.past) resume.search = `past=${place.past}`;
    if (place.label) resume.hash = `${lang}-${place.label}`;
  });
}

/** Saves the place a second after the page is scrolled, or sooner if the reader leaves. */
function rememberPlace() {
  let timer = 0;
  function save() {
    if (!timer) return;
    clearTimeout(timer);
    timer = 0;
    const { landmark, past } = placeBeingRead();
    savePlace({ page: pageName, label: landmark?.id.slice(lang.length + 1), past });
  }
  function saveSoon() {
    timer ||= setTimeout(save, 1000);
  }
  addEventListener("scroll", saveSoon, { passive: true });
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}

watch(() => chapters.forEach(showDone));
addReviewLink();
findAll(".home .start-links").forEach(addHomeLinks);
if (chapters.some(({ page }) => page === pageName)) rememberPlace();
