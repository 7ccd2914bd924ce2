// The contents menu, the dark switch, and the bar that holds them.
import { closestToTarget, find, findAll, findOptional } from "../common/dom.js";
import { targetOf, underBar } from "./place.js";

const root = document.documentElement;

const menu = find(".menu");
const sidebar = find(".sidebar");
const sectionLinks = findAll('ul ul a[href^="#"]', sidebar);

function markCurrentSection() {
  const passed = sectionLinks.filter(
    (link) => (targetOf(link)?.getBoundingClientRect().top ?? Infinity) < innerHeight / 3,
  );
  const current = passed.pop();
  for (const link of sectionLinks) {
    if (link === current) link.setAttribute("aria-current", "location");
    else link.removeAttribute("aria-current");
  }
}
addEventListener("scroll", markCurrentSection, { passive: true });

/** Scrolls the contents, not the page, until the chapter and the section being read are in view. */
function showChapter() {
  const chapter = findOptional('[aria-current="page"]', sidebar)?.parentElement;
  if (!chapter) return;
  const section = findOptional('[aria-current="location"]', sidebar) ?? find("a", chapter);
  /** @param {HTMLElement} box */
  const end = (box) => box.offsetTop + box.offsetHeight + 24 - sidebar.clientHeight;
  sidebar.scrollTop = Math.max(Math.min(end(chapter), chapter.offsetTop - 8), end(section));
}
showChapter();
document.fonts.ready.then(showChapter);

/** @param {boolean} open */
function showContents(open) {
  sidebar.classList.toggle("open", open);
  if (open) showChapter();
  menu.setAttribute("aria-expanded", String(open));
}
menu.setAttribute("role", "button");
menu.setAttribute("aria-controls", sidebar.id);
showContents(false);
addEventListener("click", (event) => {
  const onMenu = closestToTarget(event, ".menu") !== null;
  if (onMenu) event.preventDefault();
  showContents(onMenu && !sidebar.classList.contains("open"));
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape") showContents(false);
  if (event.key === " " && event.target === menu) {
    event.preventDefault();
    menu.click();
  }
});

const dark = find(".dark");
dark.setAttribute("aria-pressed", String(root.dataset.theme === "dark"));
dark.addEventListener("click", () => {
  root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
  dark.setAttribute("aria-pressed", String(root.dataset.theme === "dark"));
  try {
    localStorage["r2book.theme"] = root.dataset.theme;
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
});

// Tab does not scroll to a control behind the bar, since the browser counts it as in view.
addEventListener("keydown", (event) => {
  if (event.key !== "Tab" || event.defaultPrevented) return;
  requestAnimationFrame(() => {
    const control = document.activeElement;
    if (!control?.closest("main")) return;
    const hidden = underBar() - control.getBoundingClientRect().top;
    if (hidden > 0) scrollBy(0, -hidden);
  });
});
