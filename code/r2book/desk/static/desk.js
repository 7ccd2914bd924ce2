// Every page works as plain forms. This adds progress, dropping files and marking by keyboard.

/**
 * The elements of one kind that match a selector.
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} Kind
 * @param {ParentNode} root
 */
const findAll = (selector, Kind, root = document) =>
  [...root.querySelectorAll(selector)].flatMap((each) => (each instanceof Kind ? [each] : []));

/** @param {HTMLElement} box */
async function followProgress(box) {
  /** @type {{ job: { step: string, done: number, total: number } | null }} */
  const { job } = await (await fetch(box.dataset.progress ?? "")).json();
  if (!job) return location.reload();
  for (const step of findAll("[data-step]", HTMLElement, box)) {
    step.hidden = step.dataset.step !== job.step;
  }
  const [bar] = findAll("progress", HTMLProgressElement);
  const [count] = findAll("output", HTMLOutputElement);
  if (job.total) Object.assign(bar, { max: job.total, value: job.done });
  else bar.removeAttribute("value");
  count.value = job.total ? `${job.done} / ${job.total}` : "";
  setTimeout(followProgress, 300, box);
}

/** @param {HTMLElement} zone */
function acceptDrops(zone) {
  const [input] = findAll("input", HTMLInputElement, zone);
  zone.addEventListener("dragover", (event) => event.preventDefault());
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer) input.files = event.dataTransfer.files;
  });
}

/** @param {HTMLElement} box an item of the rubric, or the form with its full marks */
const pointsOf = (box) => Number(box.dataset.points);

/** @param {HTMLFormElement} form */
function markFromKeyboard(form) {
  const items = findAll("[name=item]", HTMLInputElement, form);
  const [destination] = findAll("[name=go]", HTMLInputElement, form);
  const [comment] = findAll("[name=comment]", HTMLTextAreaElement, form);
  const [score] = findAll("#score", HTMLOutputElement, form);
  const [previous] = findAll("a[rel=prev]", HTMLAnchorElement);
  const [next] = findAll("a[rel=next]", HTMLAnchorElement);
  let isChanged = false;
  let isLeaving = false;

  function showScore() {
    const sum = items.reduce((total, item) => total + (item.checked ? pointsOf(item) : 0), 0);
    score.value = String(Number(Math.min(Math.max(sum, 0), pointsOf(form)).toFixed(6)));
  }

  function giveFullMarks() {
    for (const item of items) if (item.checked !== pointsOf(item) > 0) item.click();
  }

  /**
   * Ticks that were made are saved on the way to another answer.
   * @param {HTMLAnchorElement | undefined} link
   */
  function follow(link) {
    if (!link) return;
    if (!isChanged) return location.assign(link.href);
    destination.value = link.dataset.key ?? "";
    form.requestSubmit();
  }

  form.addEventListener("input", () => {
    isChanged = true;
    showScore();
  });
  form.addEventListener("submit", (event) => {
    if (isLeaving) event.preventDefault();
    isLeaving = true;
  });
  addEventListener("beforeunload", (event) => {
    if (isChanged && !isLeaving) event.preventDefault();
  });
  for (const link of findAll("a[data-key]", HTMLAnchorElement)) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      follow(link);
    });
  }
  addEventListener("keydown", (event) => {
    const { key, code, target } = event;
    if (event.isComposing || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!(target instanceof Element) || target.closest("#rubric")) return;
    const digit = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]);
    if (key === "Enter" && !event.shiftKey && !target.closest("a, button, summary")) {
      form.requestSubmit();
    } else if (target === comment) {
      if (key !== "Escape") return;
      comment.blur();
    } else if (digit) items[digit - 1]?.click();
    else if (code === "KeyA") giveFullMarks();
    else if (code === "KeyC") comment.focus();
    else if (key === "ArrowLeft") follow(previous);
    else if (key === "ArrowRight") follow(next);
    else return;
    event.preventDefault();
  });
  showScore();
}

findAll("[data-progress]", HTMLElement).forEach(followProgress);
findAll("#marking", HTMLFormElement).forEach(markFromKeyboard);
findAll(".drop", HTMLElement).forEach(acceptDrops);
