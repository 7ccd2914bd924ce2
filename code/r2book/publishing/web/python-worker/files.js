// Python's files: from the browser's cache where possible, and else from the site.
/** @import { Manifest, Sizes } from "./manifest.ts" */

const CACHE_PREFIX = `r2book-python ${new URL("..", location.href)} `;
/** @type {Record<string, string>} */
const MIME_TYPES = { js: "text/javascript", wasm: "application/wasm" };

/** The real `fetch`, which Pyodide is at times given a substitute for. */
export const network = fetch.bind(globalThis);

/**
 * A file of a known size, which also tells a cut-off download or a login page from the real one.
 * @param {string | URL} address
 * @param {number} size
 * @param {(bytes: number) => void} advance
 * @param {RequestCache} cache
 * @returns {Promise<Blob>}
 */
export async function download(address, size, advance = () => {}, cache = "default") {
  const reply = await network(address, { cache });
  const chunks = [];
  for (const reader = reply.body?.getReader(); reader; ) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    advance(value.length);
  }
  const file = new Blob(chunks);
  if (reply.ok && file.size === size) return file;
  if (cache === "reload") throw new Error(`${address} is incomplete`);
  advance(-file.size);
  return download(address, size, advance, "reload"); // the browser may have kept a bad copy
}

/**
 * The files named in `sizes`, each with its proper type.
 * @param {string} folder
 * @param {Sizes} sizes
 * @param {(done: number, total: number) => void} onProgress hears of the bytes to download
 */
export async function obtain(folder, sizes, onProgress) {
  const cache = await globalThis.caches?.open(CACHE_PREFIX + folder).catch(() => undefined);
  /** @param {string} name */
  const address = (name) => new URL(`${folder}/${name}`, location.href);
  /** @type {Record<string, Blob>} */
  const files = {};
  for (const name in sizes) {
    const kept = await cache
      ?.match(address(name))
      .then((reply) => reply?.blob())
      .catch(() => undefined);
    if (kept) files[name] = kept;
  }
  const missing = Object.keys(sizes).filter((name) => !files[name]);
  const total = missing.reduce((sum, name) => sum + sizes[name], 0);
  let done = 0;
  if (total) onProgress(done, total);
  const downloads = missing.map(async (name) => {
    files[name] = await download(address(name), sizes[name], (bytes) => {
      done += bytes;
      onProgress(done, total);
    });
    await cache?.put(address(name), new Response(files[name])).catch(() => {});
  });
  await Promise.allSettled(downloads); // before any failure, so that a second try has less to fetch
  await Promise.all(downloads);
  for (const name in files) {
    files[name] = files[name].slice(0, sizes[name], MIME_TYPES[name.replace(/.*\./, "")]);
  }
  return files;
}

/**
 * Deletes what was kept for earlier releases.
 * @param {Manifest} manifest
 */
export async function forgetOlder({ folder, sizes, bundles }) {
  const names = [{ sizes }, ...Object.values(bundles)].flatMap((each) => Object.keys(each.sizes));
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE_PREFIX + folder) await caches.delete(name);
  }
  const cache = await caches.open(CACHE_PREFIX + folder);
  for (const kept of await cache.keys()) {
    if (!names.includes(kept.url.replace(/.*\//, ""))) await cache.delete(kept);
  }
}
