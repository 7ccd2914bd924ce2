// What a live cell and an exercise share: the code, the buttons under it, the status and the output.
import { t } from "../messages.js";
import { Code } from "./code.js";
import { button, element, note } from "./elements.js";
import { Trouble, ask } from "./python.js";
import * as work from "./work.js";

/** Milliseconds after which edited code that is still running may be in an endless loop. */
const LONG = 8000;
/** Python draws at twice the size that the page shows. */
const SHARPNESS = 2;

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

export class Bench {
  /** The code is saved as `field` of `id`. `onChange` follows any change, and `onSave` the reader's. */
  constructor(
    box,
    original,
    { id, field, onChange, onRun, onSave = () => {}, onReset = () => {} },
  ) {
    Object.assign(this, { original, onChange, onSave });
    this.read = (suffix = "") => work.read(id, field + suffix);
    this.write = (text, suffix = "") => work.write(id, field + suffix, text);
    this.code = new Code(box, original, { onEdit: () => this.save(this.code.text), onRun });
    this.status = element("span", "live-status");
    this.status.setAttribute("role", "status");
    this.progress = element("span", "live-progress");
    this.result = element("div", "live-result");
    this.result.setAttribute("aria-live", "polite");
    this.editButton = button("edit", t("live.edit"), () => this.edit());
    this.resetButton = button("reset", t("live.reset"), async () => {
      await this.clear();
      this.hasRun = false;
      onReset();
      if (this.code.text !== original) this.write(this.code.text, ".undo");
      this.save(original);
      this.bar.firstChild.focus();
    });
    this.undoButton = button("undo", t("live.undo"), () => {
      this.save(this.read(".undo") ?? original);
      this.write(null, ".undo");
      this.code.open().catch(() => {});
      this.bar.firstChild.focus();
    });
    const keys = element("span", "live-keys", t("live.keys"));
    const buttons = [this.editButton, this.resetButton, this.undoButton];
    this.bar = element("div", "live-bar", ...buttons, this.status, this.progress, keys);
    box.append(this.bar, this.result);
    box.classList.add("bench");
    this.code.frame.addEventListener("click", ({ clientX: x, clientY: y }) => {
      if (!this.code.editor && getSelection().isCollapsed) this.edit({ x, y });
    });
  }

  save(text) {
    this.write(text === this.original ? null : text);
    this.onSave();
    this.refresh();
  }

  /** Show the saved code, and keep to it when another tab changes it. */
  restore() {
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.refresh());
    this.refresh();
    if (this.code.text !== this.original) this.code.open().catch(() => {});
  }

  refresh() {
    this.code.show(this.read() ?? this.original);
    const isEdited = this.code.text !== this.original;
    this.resetButton.hidden = !isEdited && !this.hasRun;
    this.undoButton.hidden = isEdited || this.read(".undo") === null;
    this.onChange();
  }

  async edit(point) {
    const editor = await this.code.open().catch(() => this.warn(t("live.trouble.editor")));
    editor?.focus(point);
  }

  warn(message) {
    this.result.append(element("p", "live-trouble", message));
  }

  say(key, values) {
    this.status.textContent = key ? t(`live.${key}`, values) : "";
    this.progress.replaceChildren();
  }

  /** Add a button that starts `work(signal)`, and that reads Stop while the work lasts. */
  action(name, work) {
    const control = button(name, t(`live.${name}`), async ({ detail }) => {
      if (control.classList.contains("stop")) return detail > 1 || this.stop(); // not a double click
      await this.stop();
      this.stopper = new AbortController();
      this.working = this.perform(control, name, () => work(this.stopper.signal));
    });
    this.editButton.before(control);
    return control;
  }

  async perform(control, name, work) {
    const setBusy = (busy) => {
      control.classList.toggle("stop", busy);
      control.textContent = t(busy ? "live.stop" : `live.${name}`);
      this.result.setAttribute("aria-busy", busy);
    };
    setBusy(true);
    this.result.replaceChildren();
    this.code.open().catch(() => {}); // the code can run without an editor
    try {
      this.say(await work());
    } catch (error) {
      const reason = error instanceof Trouble ? error.message : "start";
      this.say(reason === "stopped" && reason);
      if (reason !== "stopped") this.warn(t(`live.trouble.${reason}`));
    }
    setBusy(false);
  }

  stop() {
    this.stopper?.abort();
    return this.working;
  }

  async clear() {
    await this.stop();
    this.result.replaceChildren();
    this.say();
  }

  /** Ask Python, showing how far it has got. Other events go to `listen`. */
  ask(request, signal, listen) {
    const hear = (kind, ...details) => {
      if (kind === "downloading") this.showDownload(...details);
      else if (kind === "loading") this.say(kind, { name: details[0] });
      else if (kind === "step") this.say("running");
      else if (["waiting", "starting", "replaying", "running"].includes(kind)) this.say(kind);
      listen(kind, ...details);
    };
    return ask(request, hear, signal);
  }

  showDownload(done, total, bundle) {
    const name = bundle === "stdlib" ? t("live.stdlib") : bundle;
    if (!this.progress.firstChild) {
      this.say("downloading", { name });
      this.progress.append(element("progress"), element("span"));
      this.progress.firstChild.setAttribute("aria-label", t("live.downloading", { name }));
    }
    const [meter, count] = this.progress.children;
    meter.value = done / total;
    count.textContent = t("live.megabytes", { done: megabytes(done), total: megabytes(total) });
  }

  /**
   * Run some code and show what it prints and draws. Gives Python's reply, with a status.
   * Its first figures take the place of `images`. `begin` is called when output may come.
   */
  async run(request, signal, { isEdited = true, begin = () => {}, images = [] } = {}) {
    const slow = element("p", "live-trouble", t("live.slow"));
    let output, timer, figures;
    const write = (stream, text) => {
      if (!output)
        this.result.append(
          (output = Object.assign(element("pre", "live-output"), { tabIndex: 0 })),
        );
      if (output.lastChild?.className !== stream) output.append(element("span", stream));
      output.lastChild.append(text);
    };
    const draw = (png) => {
      const image = images[figures++] ?? Object.assign(element("img"), { alt: t("live.figure") });
      image.src = `data:image/png;base64,${png}`;
      if (image.isConnected) return image.scrollIntoView({ block: "nearest" });
      image.onload = () => (image.width = image.naturalWidth / SHARPNESS);
      this.result.append(element("figure", "", image));
      output = undefined;
    };
    const listen = (kind, text) => {
      if (kind === "stdout" || kind === "stderr") return write(kind, text);
      if (kind === "figure") return draw(text);
      if (kind === "capped") return this.result.append(note(t("live.capped")));
      clearTimeout(timer);
      this.result.replaceChildren(); // a cell starts again once a package that it lacked is loaded
      [output, figures] = [undefined, 0];
      if (kind === "running") begin();
      if (isEdited && ["running", "replaying"].includes(kind))
        timer = setTimeout(() => this.result.prepend(slow), LONG);
    };
    const lang = document.documentElement.lang.split("-")[0];
    const reply = await this.ask({ ...request, lang }, signal, listen).finally(() =>
      clearTimeout(timer),
    );
    slow.remove();
    const isSilent = !this.result.firstChild && !figures;
    if (reply.error) write("error", reply.error);
    for (const message of reply.notes) this.warn(message);
    return {
      ...reply,
      drew: figures > 0,
      status: "error" in reply ? "failed" : isSilent ? "silent" : "done",
    };
  }
}
