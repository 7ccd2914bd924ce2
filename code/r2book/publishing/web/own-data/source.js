// Step 1: a file that is chosen or dropped, cells that are pasted, or the sample.
/** @import { Upload } from "../types/python.ts" */
import { button, element, find } from "../common/dom.js";
import { field, form, root, say, settings, step, submitButton } from "./controls.js";

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
const base64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      const url = String(reader.result);
      resolve(blob.size ? url.slice(url.lastIndexOf(",") + 1) : "");
    };
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });

/**
 * @param {object} listeners
 * @param {(upload: Upload) => void} listeners.onFile
 * @param {() => void} listeners.onSample
 * @param {(message: string) => void} listeners.onRefusal
 */
export function sourceStep({ onFile, onSample, onRefusal }) {
  /** @type {File | undefined} */
  let latest;

  /** @param {Iterable<File> | null | undefined} files */
  function take(files) {
    const [file, another] = files ?? [];
    if (!file) return;
    latest = file;
    if (another) return onRefusal(say("errors.several"));
    if (file.size > settings.limit) return onRefusal(say("errors.large"));
    base64(file).then(
      (data) => file === latest && onFile({ name: file.name, data }),
      () => file === latest && onRefusal(say("errors.unreadable")),
    );
  }

  // It has no `accept`: a phone would grey out a CSV to which a chat app gave another type.
  const picker = element("input", { type: "file", hidden: true });
  picker.onchange = () => {
    take(picker.files);
    picker.value = ""; // so that the same file can be chosen again, once it is corrected
  };

  const cells = element("textarea", { rows: 3, wrap: "off" });
  const takeCells = () => take([new File([cells.value], say("source.pasted"))]);
  cells.onpaste = (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text) return take(event.clipboardData?.files);
    event.preventDefault(); // a paste is the whole table, so it replaces the last one
    if (text.length > settings.limit) return onRefusal(say("errors.large"));
    cells.value = text;
    takeCells();
  };

  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      root.classList.toggle("own-dragging", type === "dragover");
      if (type === "drop") take(event.dataTransfer.files);
    });
  }

  const section = step(
    "source",
    element(
      "div",
      "own-drop",
      picker,
      button("primary", say("source.choose"), () => picker.click()),
      button("own-sample", say("source.sample"), onSample),
      element("span", "", say("source.drop")),
    ),
    form(takeCells, field(say("source.paste"), cells), submitButton(say("source.read"))),
    find(".own-limits", root),
  );
  section.hidden = false;
  return section;
}
