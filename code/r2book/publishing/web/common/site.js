// Where this page is in the site, and the files of its release.
import { element } from "./dom.js";

const script = new URL(/** @type {HTMLScriptElement} */ (document.currentScript).src);

/** @param {{ pathname: string }} address of a page, which is `<lang>/<name>.html` */
export const languageOf = ({ pathname }) => pathname.split("/").slice(-2)[0];

export const lang = languageOf(location);

/** The same in every language. */
export const pageName = location.pathname.replace(/.*\/|\.html$/g, "");

export const isOnDisk = location.protocol === "file:";

/**
 * The address of a file in _static/, of the same release as this page.
 * @param {string} name
 */
export const staticFile = (name) => new URL(name + script.search, script).href;

/** @type {Map<string, Promise<unknown>>} */
const loads = new Map();

/**
 * The value that a script gives to a global variable. Unlike JSON, a script also loads from disk.
 * Each is loaded once. One that failed is tried again the next time.
 * @template {keyof typeof globalThis} Variable
 * @param {string} path relative to the page
 * @param {Variable} variable
 */
export function loadScript(path, variable) {
  const load =
    loads.get(path) ??
    new Promise((resolve, reject) => {
      const tag = element("script", { src: path + script.search });
      tag.onload = () => resolve(globalThis[variable]);
      tag.onerror = () => {
        loads.delete(path);
        tag.remove();
        reject(new Error(`${path} did not load`));
      };
      document.head.append(tag);
    });
  loads.set(path, load);
  return /** @type {Promise<(typeof globalThis)[Variable]>} */ (load);
}

/**
 * Asks the service worker, if there is one, to keep some files for reading offline.
 * @param {string[]} addresses
 */
export function keepOffline(addresses) {
  if (isOnDisk || !("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  const ask = () =>
    workers.ready.then(({ active }) => active?.postMessage(addresses)).catch(() => {});
  // The worker that is asked first may be of an older release.
  workers.addEventListener("controllerchange", ask);
  ask();
}

/** @param {number} bytes */
export const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
