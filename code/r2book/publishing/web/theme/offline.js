// "Read offline": the pages that this device has, and the button that keeps the whole book.
/** @import { Inventory, OfflineRequest } from "../types/offline.ts" */
import { element, find, setText } from "../common/dom.js";
import { isOnDisk, lang, megabytes } from "../common/site.js";
import { messagesUnder } from "../messages.js";

const say = messagesUnder("site.offline");
const panel = find("details#offline");
const status = find("[role=status]", panel);
const options = find("p + p", panel);
const withPython = find("input", options);
const keepButton = find("button", options);
const progress = find("progress", options);
const list = find("ul", panel);
let isBusy = false;

/** @param {Inventory["files"]} files */
const bytes = (files) => files.reduce((total, { size }) => total + size, 0);
/** @param {Inventory["files"]} files */
const sizeOf = (files) => megabytes(Math.max(100_000, bytes(files)));

/**
 * The service worker's reply, or nothing if it stalls: half a minute passes, and one second more
 * for each 10 kB.
 * @param {OfflineRequest} request
 * @param {number} size of what it has to download
 * @returns {Promise<unknown>}
 */
async function ask(request, size = 0) {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage(request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, 30_000 + size / 10);
  });
}

/** Shows what is kept, and gives the files that are still missing. */
async function refresh() {
  const inventory = /** @type {Inventory | undefined} */ (await ask({ edition: lang }));
  if (!inventory) return []; // the worker is being replaced, and the next one will be asked
  const { files, pages } = inventory;
  const wanted = files.filter((file) => withPython.checked || !file.python);
  const missing = wanted.filter((file) => !file.kept);
  const kept = pages.filter((page) => page.kept);
  if (list.children.length !== kept.length) {
    const links = kept.map(({ address, title }) => element("a", { href: address }, title));
    list.replaceChildren(...links.map((link) => element("li", "", link)));
  }
  const python = files.filter((file) => file.python);
  find("label > span", options).textContent = say("python", { size: sizeOf(python) });
  keepButton.textContent = say("keep", { size: sizeOf(missing) });
  keepButton.hidden = !missing.length;
  options.hidden = false;
  progress.value = 1 - bytes(missing) / bytes(wanted);
  const state = isBusy ? "keeping" : missing.length ? "some" : "all";
  setText(status, say(state, { n: kept.length, of: pages.length }));
  return missing;
}

/** @param {boolean} value */
function setBusy(value) {
  isBusy = withPython.disabled = value;
  progress.hidden = !value;
  keepButton.setAttribute("aria-disabled", String(value));
}

async function keepAll() {
  if (isBusy) return;
  setBusy(true);
  navigator.storage?.persist?.();
  const queue = await refresh();
  const ticker = setInterval(refresh, 1000); // this also keeps the worker awake through a long file
  async function drain() {
    for (let file = queue.shift(); file; file = queue.shift()) {
      if (!(await ask({ file: file.name }, file.size))) queue.length = 0;
    }
  }
  await Promise.all([drain(), drain(), drain()]);
  clearInterval(ticker);
  setBusy(false);
  if ((await refresh()).length) status.textContent = say("failed");
  else status.focus();
}

// Without HTTPS there is no service worker, and from disk there is no need of one.
if (!isOnDisk && navigator.serviceWorker) {
  navigator.serviceWorker.ready.then(() => {
    const link = find('.sidebar a[href="#offline"]');
    panel.hidden = link.hidden = false;
    link.addEventListener("click", () => panel.setAttribute("open", ""));
  });
  panel.addEventListener(
    "toggle",
    () => panel.open && refresh().then(() => panel.scrollIntoView()),
  );
  navigator.serviceWorker.addEventListener("controllerchange", () => panel.open && refresh());
  withPython.addEventListener("change", refresh);
  keepButton.addEventListener("click", keepAll);
}
