// The contents menu, the dark switch, and the bar that holds them.
import { underBar } from "./place.js";

const root = document.documentElement;

const menu = document.querySelector(".menu");
const sidebar = document.querySelector(".sidebar");
const sectionLinks = [...sidebar.querySelectorAll('ul ul a[href^="#"]')];

/** Points out the section being read. */
function followReader() {
  const passed = ({ hash }) =>
    document.getElementById(decodeURIComponent(hash.slice(1))).getBoundingClientRect().top <
    innerHeight / 3;
  const current = sectionLinks.filter(passed).pop();
  for (const link of sectionLinks) {
    if (link === current) link.setAttribute("aria-current", "location");
    else link.removeAttribute("aria-current");
  }
}
addEventListener("scroll", followReader, { passive: true });

/** Scrolls the contents, not the page, until the chapter and the section being read are in view. */
function showChapter() {
  const chapter = sidebar.querySelector('[aria-current="page"]')?.parentElement;
  if (!chapter) return;
  const section = sidebar.querySelector('[aria-current="location"]') ?? chapter.firstElementChild;
  const end = (box) => box.offsetTop + box.offsetHeight + 24 - sidebar.clientHeight;
  sidebar.scrollTop = Math.max(Math.min(end(chapter), chapter.offsetTop - 8), end(section));
}
showChapter();
document.fonts.ready.then(showChapter);

function showContents(open) {
  sidebar.classList.toggle("open", open);
  if (open) showChapter();
  menu.setAttribute("aria-expanded", open);
}
menu.setAttribute("role", "button");
menu.setAttribute("aria-controls", sidebar.id);
showContents(false);
addEventListener("click", (event) => {
  const onMenu = menu.contains(event.target);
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

const dark = document.querySelector(".dark");
dark.setAttribute("aria-pressed", root.dataset.theme === "dark");
dark.addEventListener("click", () => {
  root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
  dark.setAttribute("aria-pressed", root.dataset.theme === "dark");
  try {
    localStorage["r2book.theme"] = root.dataset.theme;
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
});

// Tab does not scroll to a control that lies behind the bar, since the browser counts it as in view.
addEventListener("keydown", (event) => {
  if (event.key !== "Tab" || event.defaultPrevented) return;
  requestAnimationFrame(() => {
    const control = document.activeElement;
    const hidden = underBar() - control.getBoundingClientRect().top;
    if (hidden > 0 && control.closest("main")) scrollBy(0, -hidden);
  });
});
