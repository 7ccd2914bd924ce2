// "Read offline": the pages that this device has, and the button that keeps the whole book.
import { element } from "../live/elements.js";
import { t } from "../messages.js";

const panel = document.querySelector("#offline");
const [status, progress, list, python, keep] = [
  "[role=status]",
  "progress",
  "ul",
  "input",
  "button",
].map((part) => panel.querySelector(part));
const lang = location.pathname.split("/").slice(-2)[0];
const bytes = (files) => files.reduce((total, { size }) => total + size, 0);
const megabytes = (files) => Math.max(0.1, bytes(files) / 1e6).toFixed(1);
/** A download slower than 10 kB/s, after half a minute's grace, has stalled. */
const patience = (size) => 30_000 + size / 10;

async function ask(question, wait = patience(0)) {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, wait);
  });
}

let busy = false;

/** Shows what is kept, and gives what is still missing. */
async function show() {
  const { files, pages } = (await ask({ edition: lang })) ?? {};
  if (!files) return []; // the worker is being replaced, and the next one will be asked
  const wanted = files.filter((file) => python.checked || !file.python);
  const missing = wanted.filter((file) => !file.kept);
  const kept = pages.filter((page) => page.kept);
  const link = ({ address, title }) => Object.assign(element("a", "", title), { href: address });
  if (list.children.length !== kept.length)
    list.replaceChildren(...kept.map((page) => element("li", "", link(page))));
  python.nextSibling.textContent = t("site.offline.python", {
    size: megabytes(files.filter((file) => file.python)),
  });
  keep.textContent = t("site.offline.keep", { size: megabytes(missing) });
  keep.parentElement.hidden = false;
  keep.hidden = !missing.length;
  progress.value = 1 - bytes(missing) / bytes(wanted);
  const state = busy ? "keeping" : missing.length ? "some" : "all";
  const message = t(`site.offline.${state}`, { n: kept.length, of: pages.length });
  if (status.textContent !== message) status.textContent = message;
  return missing;
}

function setBusy(value) {
  busy = python.disabled = value;
  progress.hidden = !value;
  keep.setAttribute("aria-disabled", value);
}

async function keepAll() {
  if (busy) return;
  setBusy(true);
  navigator.storage?.persist?.();
  const queue = await show();
  const ticker = setInterval(show, 1000); // this also keeps the worker awake through a long file
  async function drain() {
    for (let file; (file = queue.shift()); ) {
      if (!(await ask({ file: file.name }, patience(file.size)))) queue.length = 0;
    }
  }
  await Promise.all([drain(), drain(), drain()]);
  clearInterval(ticker);
  setBusy(false);
  if ((await show()).length) status.textContent = t("site.offline.failed");
  else status.focus();
}

// Without HTTPS there is no service worker, and from disk there is no need of one.
if (location.protocol !== "file:" && navigator.serviceWorker) {
  navigator.serviceWorker.ready.then(() => {
    const link = document.querySelector('.sidebar [href="#offline"]');
    panel.hidden = link.hidden = false;
    link.addEventListener("click", () => (panel.open = true));
  });
  panel.addEventListener("toggle", () => panel.open && show().then(() => panel.scrollIntoView()));
  navigator.serviceWorker.addEventListener("controllerchange", () => panel.open && show());
  python.addEventListener("change", show);
  keep.addEventListener("click", keepAll);
}
