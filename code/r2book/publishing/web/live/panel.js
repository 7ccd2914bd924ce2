// What a live cell and an exercise share: the code, the buttons under it, a status and a result.
/** @import { Point } from "../types/page.ts" */
/** @import { Progress } from "../types/python.ts" */
import { button, element, find, findOptional } from "../common/dom.js";
import { megabytes } from "../common/site.js";
import { t } from "../messages.js";
import { CodeBlock } from "./code-block.js";
import { warning } from "./notes.js";
import { reasonOf } from "./python.js";
import * as work from "./work.js";

/**
 * What a button does. It may give its final status, as a key under `live`.
 * @typedef {(signal: AbortSignal) => Promise<string | undefined>} Task
 */

export class CodePanel {
  /**
   * @param {HTMLElement} box
   * @param {string} original the book's code
   * @param {object} options
   * @param {string} options.id the reader's code is saved as `field` of `id`; see work.js
   * @param {string} options.field
   * @param {() => void} options.onChange follows any change of the code
   * @param {() => void} [options.onSave] follows one that the reader made in this tab
   * @param {() => void} [options.onReset]
   */
  constructor(box, original, options) {
    this.original = original;
    this.options = options;
    /** Whether there is a result for Reset to take away. */
    this.hasRun = false;
    /** @type {{ controller: AbortController, finished: Promise<void> } | undefined} */
    this.current = undefined;
    this.code = new CodeBlock(box, original, {
      onEdit: (text) => this.save(text),
      onRun: () => findOptional(".run:not(.stop)", box)?.click(),
    });
    this.status = element("span", { class: "live-status", role: "status" });
    this.progress = element("span", "live-progress");
    this.result = element("div", { class: "live-result", "aria-live": "polite" });
    this.editButton = button("edit", t("live.edit"), () => this.edit());
    this.resetButton = button("reset", t("live.reset"), () => this.reset());
    this.undoButton = button("undo", t("live.undo"), () => this.undoReset());
    const keys = element("span", "live-keys", t("live.keys"));
    const buttons = [this.editButton, this.resetButton, this.undoButton];
    this.bar = element("div", "live-bar", ...buttons, this.status, this.progress, keys);
    box.append(this.bar, this.result);
    box.classList.add("code-panel");
    this.code.frame.addEventListener("click", ({ clientX: x, clientY: y }) => {
      if (!this.code.editor && getSelection()?.isCollapsed) this.edit({ x, y });
    });
  }

  /** The code that Reset last replaced. */
  get replaced() {
    return work.read(this.options.id, `${this.options.field}.undo`);
  }

  set replaced(text) {
    work.write(this.options.id, `${this.options.field}.undo`, text);
  }

  /** @param {string} text */
  save(text) {
    work.write(this.options.id, this.options.field, text === this.original ? null : text);
    this.options.onSave?.();
    this.refresh();
  }

  /** Shows the saved code, and keeps to it when another tab changes it. */
  restore() {
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.refresh());
    this.refresh();
    if (this.code.text !== this.original) this.code.openEditor();
  }

  refresh() {
    this.code.show(work.read(this.options.id, this.options.field) ?? this.original);
    const isEdited = this.code.text !== this.original;
    this.resetButton.hidden = !isEdited && !this.hasRun;
    this.undoButton.hidden = isEdited || this.replaced === null;
    this.options.onChange();
  }

  /** @param {Point} [point] where the caret goes */
  async edit(point) {
    const editor = await this.code.openEditor();
    if (editor) editor.focus(point);
    else this.result.append(warning(t("live.trouble.editor")));
  }

  async reset() {
    await this.stop();
    this.result.replaceChildren();
    this.showStatus();
    this.hasRun = false;
    this.options.onReset?.();
    if (this.code.text !== this.original) this.replaced = this.code.text;
    this.save(this.original);
    find("button", this.bar).focus();
  }

  undoReset() {
    this.save(this.replaced ?? this.original);
    this.replaced = null;
    this.code.openEditor();
    find("button", this.bar).focus();
  }

  /**
   * Adds a button that starts a task, and that reads Stop while the task lasts.
   * @param {"run" | "check"} name
   * @param {Task} task
   */
  addButton(name, task) {
    /** @param {boolean} isBusy */
    const setBusy = (isBusy) => {
      control.classList.toggle("stop", isBusy);
      control.textContent = t(isBusy ? "live.stop" : `live.${name}`);
      this.result.setAttribute("aria-busy", String(isBusy));
    };
    const control = button(name, t(`live.${name}`), async ({ detail: clicks }) => {
      const isBusy = control.classList.contains("stop");
      if (isBusy && clicks > 1) return; // the second half of a double click
      await this.stop();
      if (isBusy) return;
      setBusy(true);
      const controller = new AbortController();
      const finished = this.perform(task, controller.signal).then(() => setBusy(false));
      this.current = { controller, finished };
    });
    this.editButton.before(control);
  }

  /**
   * @param {Task} task
   * @param {AbortSignal} signal
   */
  async perform(task, signal) {
    this.result.replaceChildren();
    this.code.openEditor();
    try {
      this.showStatus(await task(signal));
    } catch (error) {
      const reason = reasonOf(error);
      this.showStatus(reason === "stopped" ? reason : undefined);
      if (reason !== "stopped") this.result.append(warning(t(`live.trouble.${reason}`)));
    }
  }

  stop() {
    this.current?.controller.abort();
    return this.current?.finished;
  }

  /**
   * @param {string} [key] under `live`
   * @param {Record<string, string>} [values]
   */
  showStatus(key, values) {
    this.status.textContent = key ? t(`live.${key}`, values) : "";
    this.progress.replaceChildren();
  }

  /** @param {Progress} progress */
  showProgress({ kind, details }) {
    if (kind === "downloading") this.showDownload(...details);
    else if (kind === "loading") this.showStatus(kind, { name: details[0] });
    else if (kind === "step") this.showStatus("running");
    else if (["waiting", "starting", "replaying", "running"].includes(kind)) this.showStatus(kind);
  }

  /**
   * @param {number} done
   * @param {number} total
   * @param {string} bundle
   */
  showDownload(done, total, bundle) {
    if (!this.progress.firstChild) {
      const name = bundle === "stdlib" ? t("live.stdlib") : bundle;
      this.showStatus("downloading", { name });
      const meter = element("progress", { "aria-label": t("live.downloading", { name }) });
      this.progress.append(meter, element("span"));
    }
    find("progress", this.progress).value = done / total;
    const sizes = { done: megabytes(done), total: megabytes(total) };
    find("span", this.progress).textContent = t("live.megabytes", sizes);
  }
}
