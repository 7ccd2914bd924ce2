// Every page works as plain forms. This adds progress, dropping files, and marking from the keyboard.
const one = (selector) => document.querySelector(selector);

async function followProgress(box) {
  const { job } = await (await fetch(box.dataset.progress)).json();
  if (!job) return location.reload();
  for (const step of box.querySelectorAll("[data-step]"))
    step.hidden = step.dataset.step !== job.step;
  const bar = one("progress");
  if (job.total) Object.assign(bar, { max: job.total, value: job.done });
  else bar.removeAttribute("value");
  one("output").value = job.total ? `${job.done} / ${job.total}` : "";
  setTimeout(followProgress, 300, box);
}

function acceptDrops(zone) {
  zone.addEventListener("dragover", (event) => event.preventDefault());
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.querySelector("input").files = event.dataTransfer.files;
  });
}

function markFromKeyboard(form) {
  const items = [...form.querySelectorAll("[name=item]")];
  let changed = false;
  let leaving = false;

  function showScore() {
    const sum = items.reduce((total, item) => total + (item.checked ? +item.dataset.points : 0), 0);
    one("#score").value = +Math.min(Math.max(sum, 0), +form.dataset.points).toFixed(6);
  }

  /** Ticks that were made are saved on the way to another answer. */
  function go(link) {
    if (!link) return;
    if (!changed) return location.assign(link.href);
    form.elements.go.value = link.dataset.key;
    form.requestSubmit();
  }

  form.addEventListener("input", () => {
    changed = true;
    showScore();
  });
  form.addEventListener("submit", (event) => {
    if (leaving) event.preventDefault();
    leaving = true;
  });
  addEventListener("beforeunload", (event) => changed && !leaving && event.preventDefault());
  for (const link of document.querySelectorAll("a[data-key]")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      go(link);
    });
  }
  addEventListener("keydown", (event) => {
    const { key, code, target } = event;
    if (event.isComposing || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.closest("#rubric")) return;
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
    if (key === "Enter" && !event.shiftKey && !target.closest("a, button, summary"))
      form.requestSubmit();
    else if (target === form.elements.comment) {
      if (key !== "Escape") return;
      target.blur();
    } else if (digit) items[digit - 1]?.click();
    else if (code === "KeyA")
      items
        .filter((item) => item.checked !== item.dataset.points > 0)
        .forEach((item) => item.click());
    else if (code === "KeyC") form.elements.comment.focus();
    else if (key === "ArrowLeft") go(one("a[rel=prev]"));
    else if (key === "ArrowRight") go(one("a[rel=next]"));
    else return;
    event.preventDefault();
  });
  showScore();
}

if (one("[data-progress]")) followProgress(one("[data-progress]"));
if (one("#marking")) markFromKeyboard(one("#marking"));
document.querySelectorAll(".drop").forEach(acceptDrops);
