// A term opens its glossary entry where it stands. The page carries the entries that it needs.
import { button, element } from "../live/elements.js";
import { t } from "../messages.js";
import { underBar } from "./place.js";

const entries = document.querySelector("template.meanings")?.content;
const GAP = 8;

/** Below the term if there is room, or else above it. */
function place(card, term) {
  const { left, top, bottom } = term.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = card;
  const y =
    bottom + GAP + height < innerHeight ? bottom + GAP : Math.max(top - GAP - height, underBar());
  card.style.left = `${Math.max(GAP, Math.min(left, document.documentElement.clientWidth - width - GAP))}px`;
  card.style.top = `${scrollY + y}px`;
}

function open(term, entry) {
  const name = Object.assign(element("h2", "", entry.textContent), { id: "meaning-name" });
  const meaning = element("div", "", ...entry.nextElementSibling.cloneNode(true).childNodes);
  meaning.id = "meaning-text";
  const glossary = Object.assign(element("a", "", t("site.term.glossary")), { href: term.href });
  const close = button("", t("site.term.close"), () => card.close());
  close.autofocus = true;
  const card = element(
    "dialog",
    "meaning",
    element("div", "", name, meaning, element("p", "actions", glossary, close)),
  );
  card.setAttribute("aria-labelledby", name.id);
  card.setAttribute("aria-describedby", meaning.id);
  card.addEventListener(
    "click",
    ({ target }) => (target === card || target.closest("a")) && card.close("left"),
  );
  card.addEventListener("close", () => {
    card.remove();
    if (!card.returnValue) term.focus({ preventScroll: true });
  });
  document.body.append(card);
  place(card, term);
  card.showModal();
}

for (const term of entries && globalThis.HTMLDialogElement
  ? document.querySelectorAll(".term a")
  : []) {
  term.setAttribute("role", "button");
  term.setAttribute("aria-haspopup", "dialog");
  term.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // the glossary, in another tab
    event.preventDefault();
    open(term, entries.getElementById(term.hash.slice(1)));
  });
  term.addEventListener("keydown", (event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    term.click();
  });
}
