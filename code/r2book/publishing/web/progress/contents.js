// Progress in the tables of contents, and the way back to the place last read.
import { keep } from "../live/addresses.js";
import { element } from "../live/elements.js";
import { t } from "../messages.js";
import { placeBeingRead } from "../theme/place.js";
import { chapters, countMissed, lastPlace, savePlace, tally } from "./record.js";
import { watch } from "./storage.js";

const [lang, file] = location.pathname.split("/").slice(-2);
const link = (href, className, ...children) =>
  Object.assign(element("a", className, ...children), { href });

function showDone(chapter) {
  const [done, of] = Object.values(tally(chapter)).reduce(([a, b], [c, d]) => [a + c, b + d]);
  for (const entry of document.querySelectorAll(
    `:is(.sidebar, .contents) a[href="${chapter.page}.html"]`,
  )) {
    const old = entry.querySelector(".done");
    const words = done ? (done === of ? "✓" : `${done}/${of}`) : undefined;
    if (old?.textContent === words) continue;
    old?.remove();
    if (!done) continue;
    const mark = entry.appendChild(element("span", "done", words));
    mark.setAttribute("role", "img");
    mark.setAttribute("aria-label", (mark.title = t("progress.done", { n: done, of })));
  }
}

const review = link("review.html", "to-review");
document.querySelector(".sidebar").prepend(review);

const doors = document.querySelector(".home .doors");
const [resume, revise] = [link("", "button primary resume"), link("review.html", "button")];
const start = doors?.querySelector(".primary");
doors?.prepend(resume, revise);

function showDoors(missed) {
  const place = lastPlace();
  resume.hidden = !place;
  start.classList.toggle("primary", !place);
  revise.hidden = !missed;
  revise.textContent = t("progress.revise", { n: missed });
  if (!place) return;
  resume.textContent = t("progress.resume", { chapter: place.chapter.title });
  resume.href = `${place.chapter.page}.html`;
  if (place.past) resume.search = `past=${place.past}`;
  if (place.label) resume.hash = `${lang}-${place.label}`;
}

let isReviewKept = false;
watch(() => {
  chapters.forEach(showDone);
  const missed = countMissed();
  const words = t(missed ? "progress.link" : "progress.title", { n: missed });
  if (review.textContent !== words) review.textContent = words;
  if (doors) showDoors(missed);
  if (missed && !isReviewKept && location.protocol !== "file:") {
    isReviewKept = true;
    keep([review.href]);
  }
});

const page = chapters.find((chapter) => chapter.page === file.replace(/\.html$/, ""))?.page;
let timer;
function remember() {
  if (!timer) return;
  timer = clearTimeout(timer);
  const { here, past } = placeBeingRead();
  savePlace({
    page,
    label: here?.id.slice(lang.length + 1),
    past: Number(Number(past || 0).toFixed(3)),
  });
}
if (page) {
  addEventListener("scroll", () => (timer ??= setTimeout(remember, 1000)), { passive: true });
  addEventListener("pagehide", remember);
  document.addEventListener("visibilitychange", remember);
}
