// A problem's code is run elsewhere, in a cell or a notebook, so each block has a Copy button.
import { button, element, find, findAll } from "../common/dom.js";
import { t } from "../messages.js";

/** @param {HTMLElement} variant */
export function addCopyButtons(variant) {
  for (const block of findAll(".highlight-python", variant)) {
    const code = find("pre", block);
    const status = element("span", { role: "status" });
    const copy = button("", t("practice.copy.button"), async () => {
      try {
        await navigator.clipboard.writeText(code.textContent);
        status.textContent = t("practice.copy.done");
      } catch {
        // A page has no clipboard without HTTPS, and a browser may refuse it.
        getSelection()?.selectAllChildren(code);
        status.textContent = t(
          `practice.copy.${document.execCommand("copy") ? "done" : "selected"}`,
        );
      }
    });
    block.append(element("p", "copy", copy, status));
  }
}
