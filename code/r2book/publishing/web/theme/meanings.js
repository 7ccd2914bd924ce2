// A term opens its glossary entry where it stands. The page carries the entries that it needs.
import { button, closestToTarget, element, findAll, findOptional } from "../common/dom.js";
import { t } from "../messages.js";
import { underBar } from "./place.js";

const GAP = 8;

/**
 * Below the term if there is room, or else above it.
 * @param {HTMLElement} card
 * @param {HTMLElement} term
 */
function position(card, term) {
  const { left, top, bottom } = term.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = card;
  const fitsBelow = bottom + GAP + height < innerHeight;
  const y = fitsBelow ? bottom + GAP : Math.max(top - GAP - height, underBar());
  const x = Math.max(GAP, Math.min(left, document.documentElement.clientWidth - width - GAP));
  card.style.left = `${x}px`;
  card.style.top = `${scrollY + y}px`;
}

/**
 * @param {HTMLAnchorElement} term
 * @param {HTMLElement} entry its `dt` in the glossary
 */
function open(term, entry) {
  const name = element("h2", { id: "meaning-name" }, entry.textContent);
  const definition = entry.nextElementSibling?.cloneNode(true).childNodes ?? [];
  const meaning = element("div", { id: "meaning-text" }, ...definition);
  const glossary = element("a", { href: term.href }, t("site.term.glossary"));
  const close = button("", t("site.term.close"), () => card.close());
  close.autofocus = true;
  const card = element(
    "dialog",
    { class: "meaning", "aria-labelledby": name.id, "aria-describedby": meaning.id },
    element("div", "", name, meaning, element("p", "actions", glossary, close)),
  );
  card.addEventListener("click", (event) => {
    const isOnBackdrop = event.target === card;
    if (isOnBackdrop || closestToTarget(event, "a")) card.close("left");
  });
  card.addEventListener("close", () => {
    card.remove();
    if (!card.returnValue) term.focus({ preventScroll: true });
  });
  document.body.append(card);
  position(card, term);
  card.showModal();
}

const entries = findOptional("template.meanings")?.content;

for (const term of findAll(".term a")) {
  const entry = entries?.getElementById(term.hash.slice(1));
  if (!entry || !globalThis.HTMLDialogElement) continue; // it stays a link to the glossary
  term.setAttribute("role", "button");
  term.setAttribute("aria-haspopup", "dialog");
  term.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // the glossary, in another tab
    event.preventDefault();
    open(term, entry);
  });
  term.addEventListener("keydown", (event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    term.click();
  });
}
