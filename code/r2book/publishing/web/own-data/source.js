// Step 1: a file that is chosen or dropped, cells that are pasted, or the sample.
import { button, element } from "../live/elements.js";
import { field, form, limit, local, made, root, say, step, submit } from "./page.js";

const base64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve(blob.size ? reader.result.slice(reader.result.lastIndexOf(",") + 1) : "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });

/** `onFile` gets a name and the bytes in base 64, and `onRefusal` a message. */
export function sourceStep({ onFile, onSample, onRefusal }) {
  let latest;
  function take(blob, name = blob.name) {
    latest = blob;
    if (blob.size > limit) return onRefusal(say("errors.large"));
    base64(blob).then(
      (data) => blob === latest && onFile({ name, data }),
      () => blob === latest && onRefusal(say("errors.unreadable")),
    );
  }
  function takeOne(files) {
    if (files.length > 1) onRefusal(say("errors.several"));
    else if (files.length) take(files[0]);
  }

  // It has no `accept`: a phone would grey out a CSV to which a chat app gave another type.
  const picker = made("input", { type: "file", hidden: true });
  picker.onchange = () => {
    takeOne([...picker.files]);
    picker.value = ""; // so that the same file can be chosen again, once it is corrected
  };

  const cells = local(made("textarea", { rows: 3, wrap: "off" }));
  const takeCells = () => take(new Blob([cells.value]), say("source.pasted"));
  cells.onpaste = (event) => {
    const text = event.clipboardData.getData("text/plain");
    if (!text) return takeOne([...event.clipboardData.files]);
    event.preventDefault(); // a paste is the whole table, so it replaces the last one
    if (text.length > limit) return onRefusal(say("errors.large"));
    cells.value = text;
    takeCells();
  };

  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      root.classList.toggle("own-dragging", type === "dragover");
      if (type === "drop") takeOne([...event.dataTransfer.files]);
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
    form(takeCells, field(say("source.paste"), cells), submit(say("source.read"))),
    root.querySelector(".own-limits"),
  );
  section.hidden = false;
  return section;
}
