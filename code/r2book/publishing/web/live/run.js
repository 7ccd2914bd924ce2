// Run: sends code to Python, and shows what it prints and draws as that arrives.
/** @import { CellSource, Progress } from "../types/python.ts" */
/** @import { CodePanel } from "./panel.js" */
import { element } from "../common/dom.js";
import { lang } from "../common/site.js";
import { t } from "../messages.js";
import { note, printout, warning } from "./notes.js";
import { ask } from "./python.js";

/** Milliseconds after which edited code that is still running may be in an endless loop. */
const SLOW = 8000;
/** Python draws at twice the size that the page shows. */
const PIXEL_RATIO = 2;

/**
 * Gives Python's reply, with whether the code drew and the key of its status under `live`.
 * @param {CodePanel} panel
 * @param {{ action: "run", cells: CellSource[] } | { action: "run_script", code: string }} request
 * @param {AbortSignal} signal
 * @param {object} options
 * @param {boolean} [options.isEdited]
 * @param {() => void} [options.onStart] called when output may come
 * @param {HTMLImageElement[]} [options.images] the book's figures, which the first ones replace
 */
export async function run(panel, request, signal, { isEdited = true, onStart, images = [] } = {}) {
  const { result } = panel;
  const slow = warning(t("live.slow"));
  /** @type {HTMLElement | undefined} */
  let printed;
  let figures = 0;
  let timer = 0;

  /**
   * @param {"stdout" | "stderr" | "error"} stream
   * @param {string} text
   */
  function write(stream, text) {
    printed ??= result.appendChild(printout());
    const last = printed.lastElementChild;
    if (last?.className === stream) last.append(text);
    else printed.append(element("span", stream, text));
  }

  /** @param {string} png in base 64 */
  function draw(png) {
    const image = images[figures++] ?? element("img", { alt: t("live.figure") });
    image.src = `data:image/png;base64,${png}`;
    if (image.isConnected) return image.scrollIntoView({ block: "nearest" });
    image.onload = () => {
      image.width = image.naturalWidth / PIXEL_RATIO;
    };
    result.append(element("figure", "", image));
    printed = undefined;
  }

  /** @param {Progress} progress */
  function onProgress(progress) {
    panel.showProgress(progress);
    const { kind, details } = progress;
    if (kind === "stdout" || kind === "stderr") return write(kind, details[0]);
    if (kind === "figure") return draw(details[0]);
    if (kind === "capped") return result.append(note(t("live.capped")));
    clearTimeout(timer);
    result.replaceChildren(); // a cell starts again once a package that it lacked is loaded
    printed = undefined;
    figures = 0;
    if (kind === "running") onStart?.();
    if (isEdited && (kind === "running" || kind === "replaying")) {
      timer = setTimeout(() => result.prepend(slow), SLOW);
    }
  }

  const asked = ask({ ...request, lang }, onProgress, signal);
  const reply = await asked.finally(() => clearTimeout(timer));
  slow.remove();
  const isSilent = !result.firstChild && !figures;
  if (reply.error) write("error", reply.error);
  result.append(...reply.notes.map(warning));
  const status = "error" in reply ? "failed" : isSilent ? "silent" : "done";
  return { ...reply, drew: figures > 0, status };
}
