// The search box. Its index loads when the box is first used.
import { element, find, findAll, findOptional } from "../common/dom.js";
import { loadScript } from "../common/site.js";
import { t } from "../messages.js";
import { showWords } from "./place.js";
import { searcher } from "./ranking.js";

/** @typedef {ReturnType<typeof searcher>} Search */

const form = find("form.search");
const input = find("input", form);
const panel = find(".results", form);
const status = find("[role=status]", panel);
const list = find("ol", panel);

/** @type {Search | undefined} */
let search;

/** @param {ReturnType<Search>[number]} found */
function result({ page, anchor, heading, isFirst, words, excerpt: [before, match, after] }) {
  const title = page.number ? `${page.number}. ${page.title}` : page.title;
  const link = element(
    "a",
    { href: `${page.name}.html?${new URLSearchParams({ mark: words })}#${anchor}` },
    element("strong", "", title),
    isFirst ? "" : ` › ${heading}`,
    element("small", "", before, element("mark", "", match), after),
  );
  link.addEventListener("click", (event) => {
    if (link.pathname !== location.pathname || event.ctrlKey || event.metaKey) return;
    event.preventDefault(); // loading this page again would lose its Python
    location.hash = anchor;
    showWords(words);
  });
  return element("li", "", link);
}

/** @param {Event} event */
async function update(event) {
  const index = await loadScript("search.js", "R2BOOK_INDEX").catch(() => null);
  if (index) search ??= searcher(index);
  const found = search?.(input.value) ?? [];
  const isComposing = event instanceof InputEvent && event.isComposing;
  if (isComposing && !found.length) return; // pinyin that is not yet a word
  const outcome = !search ? "unavailable" : found.length ? "found" : "nothing";
  status.textContent = t(`site.search.${outcome}`, { n: found.length });
  list.replaceChildren(...found.map(result));
  panel.hidden = !input.value.trim();
}

for (const type of ["focus", "input", "compositionend"]) input.addEventListener(type, update);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await update(event);
  findOptional("a", list)?.focus();
});
form.addEventListener("keydown", (event) => {
  if (event.isComposing) return; // the arrows and Escape belong to the input method
  if (event.key === "Escape") panel.hidden = true;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [input, ...findAll("a", list)];
  stops[stops.findIndex((stop) => stop.matches(":focus")) + step]?.focus();
});
addEventListener("click", (event) => {
  if (event.target !== input) panel.hidden = true;
});
