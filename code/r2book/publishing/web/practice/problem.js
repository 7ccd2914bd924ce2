// One problem, in its chapter or on the review page: its numbers, its answer and what is saved.
//
// An answer counts until the right one has been shown. So only the first option chosen counts, a
// number may be corrected, and opening the solution first is a miss. New numbers start afresh.
/** @import { Attempt, Given, Result } from "../progress/record.js" */
import { button, element, find, setText } from "../common/dom.js";
import { messagesUnder } from "../messages.js";
import { attemptAt, resultOf, saveAttempt, saveResult } from "../progress/record.js";
import { allSaved, watch } from "../progress/storage.js";
import { addCopyButtons } from "./copy.js";
import { addControls } from "./kinds.js";
import { loadProblem } from "./variants.js";

const say = messagesUnder("practice");

/** @type {(variant: number) => Attempt} */
const newAttempt = (variant) => ({ variant, given: null, closed: false });

export class Problem {
  /** @param {HTMLElement} box */
  constructor(box) {
    this.box = box;
    this.page = box.dataset.page ?? "";
    this.id = box.dataset.id ?? "";
    this.key = `${this.page}.${this.id}`;
    /** Whether its numbers are drawn at random, so that it has several variants. */
    this.isDrawn = "drawn" in box.dataset;
    this.attempt = newAttempt(0);
    /** @type {ReturnType<typeof addControls> | undefined} */
    this.controls = undefined;
    this.loadFailed = false;
    this.body = find(".variant", box);
    /** Variant 0, which a chapter holds and the review page does not. */
    this.original = this.body.firstChild && this.body.cloneNode(true);
    this.badge = element("span", "result");
    this.notice = element("p", { class: "notice", role: "status" });
    this.again = button("again", say(this.isDrawn ? "new_numbers" : "again"), () => this.renew());
    find(".problem-head", box).append(" ", this.badge);
    find(".problem-foot", box).prepend(this.again);
    if ("computer" in box.dataset) {
      this.body.before(element("p", "instruction", say("where_to_run")));
    }
    this.body.after(this.notice);
    this.body.tabIndex = -1;
  }

  /** Shows the saved attempt, and keeps to it when another tab changes it. */
  showInChapter() {
    this.start(this.attempt, false);
    watch(async () => {
      const saved = attemptAt(this.key) ?? this.attempt;
      const isRestarted = this.attempt.closed && !saved.closed;
      if (saved.variant !== this.attempt.variant || isRestarted) {
        await this.open(saved, false);
      } else if (JSON.stringify(saved) !== JSON.stringify(this.attempt)) {
        this.attempt = saved;
        this.controls?.show(saved.given);
      }
      this.refresh();
    });
  }

  /** Shows the numbers after those that were missed. */
  async showForReview() {
    await this.open(newAttempt((attemptAt(this.key)?.variant ?? 0) + 1), true);
    watch(() => this.refresh());
  }

  /**
   * Shows an attempt's variant, and gives whether it could be loaded.
   * @param {Attempt} attempt
   * @param {boolean} shuffle
   */
  async open(attempt, shuffle) {
    if (this.original && !(this.isDrawn && attempt.variant)) {
      this.body.replaceChildren(...this.original.cloneNode(true).childNodes);
    } else {
      const problem = await loadProblem(this.page, this.id);
      this.loadFailed = !problem;
      if (!problem) return false;
      this.body.replaceChildren(...problem.variant(attempt.variant));
    }
    this.start(attempt, shuffle);
    return true;
  }

  /**
   * @param {Attempt} attempt
   * @param {boolean} shuffle
   */
  start(attempt, shuffle) {
    const controls = addControls(this.body, this.answer.bind(this), shuffle);
    this.attempt = attempt;
    this.controls = controls;
    controls.show(attempt.given);
    addCopyButtons(this.body);
    find(".fold-solution > summary", this.body).addEventListener("click", () => {
      if (!this.attempt.closed && controls.kind !== "written")
        this.save({ closed: true }, "missed");
    });
  }

  /**
   * @param {Given} given
   * @param {boolean} isRight
   */
  answer(given, isRight) {
    const kind = this.controls?.kind;
    const counts = !this.attempt.closed || kind === "written";
    if (!counts && kind === "choice") return;
    this.controls?.show(given);
    const closed = this.attempt.closed || isRight || kind !== "number";
    const result = isRight ? "right" : "missed";
    this.save({ given, closed }, counts ? result : undefined);
  }

  async renew() {
    if (await this.open(newAttempt(this.attempt.variant + 1), !this.isDrawn)) {
      this.save({});
      this.body.focus({ preventScroll: true });
      if (this.box.getBoundingClientRect().top < 0) this.box.scrollIntoView();
    }
    this.refresh();
  }

  /**
   * @param {Partial<Attempt>} changes
   * @param {Result} [result]
   */
  save(changes, result) {
    this.attempt = { ...this.attempt, ...changes };
    this.loadFailed = false;
    saveAttempt(this.key, this.attempt);
    if (result) saveResult(this.key, result);
    this.refresh();
  }

  /** What to tell the reader under the problem, as a key under `practice.notice`. */
  noticeKey() {
    const { closed, given } = this.attempt;
    if (this.loadFailed) return "unavailable";
    if ((closed || given !== null) && !allSaved()) return "unsaved";
    if (!closed || resultOf(this.key) !== "missed") return undefined;
    if (this.controls?.kind === "written") return "listed";
    return this.isDrawn ? "listed_drawn" : "listed_fixed";
  }

  refresh() {
    const result = resultOf(this.key);
    this.box.dataset.result = result ?? "";
    this.badge.textContent = result ? say(`result.${result}`) : "";
    const canRetry = this.attempt.closed && this.controls?.kind !== "written";
    this.again.hidden = !this.isDrawn && !canRetry;
    const notice = this.noticeKey();
    setText(this.notice, notice ? say(`notice.${notice}`) : "");
    this.notice.classList.toggle("trouble", notice === "unavailable" || notice === "unsaved");
  }
}
