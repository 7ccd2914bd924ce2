// One problem, in its chapter or on the review page: its numbers, its answer and what is remembered.
//
// An answer counts until the right one has been shown. So only the first option chosen counts, a
// number may be corrected, and opening the solution first is a miss. New numbers start afresh.
import { button, element } from "../live/elements.js";
import { t } from "../messages.js";
import { attemptAt, resultOf, saveAttempt, saveResult } from "../progress/record.js";
import { allSaved, watch } from "../progress/storage.js";
import { wire } from "./kinds.js";
import { loadProblem } from "./variants.js";

const say = (key) => t(`practice.${key}`);
const fresh = (variant) => ({ variant, given: null, closed: false });

export class Problem {
  constructor(box) {
    this.box = box;
    this.key = `${box.dataset.page}.${box.dataset.id}`;
    this.isDrawn = "drawn" in box.dataset;
    this.body = box.querySelector(".variant");
    this.original = this.body.firstChild && this.body.cloneNode(true);
    this.badge = element("span", "result");
    this.notice = element("p", "notice");
    this.notice.setAttribute("role", "status");
    this.again = button("again", say(this.isDrawn ? "new_numbers" : "again"), () => this.renew());
    box.querySelector(".problem-head").append(" ", this.badge);
    box.querySelector(".problem-foot").prepend(this.again);
    if ("computer" in box.dataset)
      this.body.before(element("p", "instruction", say("where_to_run")));
    this.body.after(this.notice);
    this.body.tabIndex = -1;
  }

  /** In a chapter: show the saved attempt, and keep to it when another tab changes it. */
  follow() {
    this.start(fresh(0));
    watch(async () => {
      const saved = attemptAt(this.key) ?? this.attempt;
      const isNew =
        saved.variant !== this.attempt.variant || (this.attempt.closed && !saved.closed);
      if (isNew) await this.open(saved);
      else if (JSON.stringify(saved) !== JSON.stringify(this.attempt))
        this.controls.show((this.attempt = saved).given);
      this.refresh();
    });
  }

  /** On the review page: the numbers after those that were missed. */
  async review() {
    await this.open(fresh((attemptAt(this.key)?.variant ?? 0) + 1), true);
    watch(() => this.refresh());
  }

  /** Shows an attempt's variant, and gives whether it could be loaded. */
  async open(attempt, shuffle = false) {
    let nodes;
    if (this.original && !(this.isDrawn && attempt.variant)) {
      nodes = this.original.cloneNode(true).childNodes;
    } else {
      const problem = await loadProblem(this.box.dataset.page, this.box.dataset.id).catch(
        () => null,
      );
      this.isStranded = !problem;
      if (!problem) return false;
      nodes = problem.variant(attempt.variant % problem.count);
    }
    this.body.replaceChildren(...nodes);
    this.start(attempt, shuffle);
    return true;
  }

  start(attempt, shuffle) {
    this.attempt = attempt;
    this.controls = wire(this.body, (given, isRight) => this.answer(given, isRight), shuffle);
    this.controls.show(attempt.given);
    this.body.querySelector(".fold-solution > summary").addEventListener("click", () => {
      if (!this.attempt.closed && this.controls.kind !== "written")
        this.save({ closed: true }, "missed");
    });
  }

  answer(given, isRight) {
    const { kind } = this.controls;
    const counts = !this.attempt.closed || kind === "written";
    if (!counts && kind === "choice") return;
    this.controls.show(given);
    const closed = this.attempt.closed || isRight || kind !== "number";
    this.save({ given, closed }, counts && (isRight ? "right" : "missed"));
  }

  async renew() {
    if (await this.open(fresh(this.attempt.variant + 1), !this.isDrawn)) {
      this.save({});
      this.body.focus({ preventScroll: true });
      if (this.box.getBoundingClientRect().top < 0) this.box.scrollIntoView();
    }
    this.refresh();
  }

  save(changes, result) {
    this.attempt = { ...this.attempt, ...changes };
    this.isStranded = false;
    saveAttempt(this.key, this.attempt);
    if (result) saveResult(this.key, result);
    this.refresh();
  }

  refresh() {
    const result = resultOf(this.key);
    const { closed, given } = this.attempt;
    const isWritten = this.controls.kind === "written";
    this.box.dataset.result = result ?? "";
    this.badge.textContent = result ? say(`result.${result}`) : "";
    this.again.hidden = !this.isDrawn && (!closed || isWritten);
    const trouble = this.isStranded
      ? "unavailable"
      : (closed || given !== null) && !allSaved() && "unsaved";
    const listed = isWritten ? "listed" : `listed_${this.isDrawn ? "drawn" : "fixed"}`;
    const notice = trouble || (closed && result === "missed" && listed);
    const words = notice ? say(`notice.${notice}`) : "";
    if (this.notice.textContent !== words) this.notice.textContent = words;
    this.notice.classList.toggle("trouble", Boolean(trouble));
  }
}
