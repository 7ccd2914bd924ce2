// A block of code that becomes an editor when it is first edited or run.
/** @import { Editor, EditorOptions } from "../types/page.ts" */
import { find } from "../common/dom.js";
import { loadScript } from "../common/site.js";
import { t } from "../messages.js";

export class CodeBlock {
  /**
   * @param {HTMLElement} box
   * @param {string} text
   * @param {Omit<EditorOptions, "label">} listeners
   */
  constructor(box, text, { onEdit, onRun }) {
    this.frame = find(".highlight", box);
    this.text = text;
    /** @type {Editor | undefined} */
    this.editor = undefined;
    /** @type {EditorOptions} */
    this.options = {
      label: t("live.editor"),
      onRun,
      onEdit: (edited) => {
        this.text = edited;
        onEdit(edited);
      },
    };
  }

  /** The editor, or nothing if it cannot be downloaded. Code can be shown and run without it. */
  async openEditor() {
    const create = await loadScript("../_static/editor.js", "R2BOOK_EDITOR").catch(() => null);
    if (create && !this.editor) {
      this.frame.replaceChildren();
      this.editor = create(this.frame, this.text, this.options);
    }
    return this.editor;
  }

  /** @param {string} text */
  show(text) {
    if (text === this.text) return;
    this.text = text;
    if (this.editor) this.editor.replace(text);
    else find("pre", this.frame).textContent = text;
  }
}
