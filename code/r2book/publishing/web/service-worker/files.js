// The service worker's copies of the site's files.
/** @import { Inventory } from "../types/offline.ts" */

export const worker = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (self);

const { scope } = worker.registration;
const CACHE_PREFIX = `r2book-pages ${scope} `;
const OWN_CACHE = CACHE_PREFIX + RELEASE.id;
const STAMP = `?v=${RELEASE.id}`;
/** The files that pages ask for with STAMP. */
const STAMPED = /^_static\/[^/]+\.(js|css|json|zip)$|(messages|search|problems)\.js$/;
const sizes = new Map(Object.entries(RELEASE.files));

/**
 * The file of this site that an address means. Other sites may lie below the same scope.
 * @param {string} address
 */
export function fileAt(address) {
  if (!address.startsWith(scope)) return undefined;
  const path = address.slice(scope.length).split(/[?#]/)[0];
  return [path, `${path}index.html`, `${path}.html`].find((name) => sizes.has(name));
}

/** @param {string} file */
export const isPage = (file) => file.endsWith(".html");
/** @param {string} file */
export const isPython = (file) => file.startsWith("_static/python-");

/**
 * Python's files outlast a release, in the cache that python-worker/files.js reads.
 * @param {string} file
 */
const cacheOf = (file) =>
  isPython(file) ? `r2book-python ${scope} ${file.split("/")[1]}` : OWN_CACHE;
/** @param {string} file */
export const stored = (file) =>
  caches.match(scope + file, { cacheName: cacheOf(file) }).catch(() => undefined);

/**
 * Not a page of another release, a cut-off download, or a login page in place of a file.
 * @param {string} file
 * @param {Blob} body
 */
async function isGenuine(file, body) {
  if (isPage(file)) return (await body.text()).includes(STAMP);
  return isPython(file) ? body.size === sizes.get(file) : !body.type.includes("html");
}

/**
 * @param {string} file
 * @param {Response} reply
 * @param {Blob} body
 */
export async function store(file, reply, body) {
  if (reply.status !== 200 || reply.type !== "basic" || !(await isGenuine(file, body))) return;
  const headers = { "Content-Type": reply.headers.get("Content-Type") ?? "" };
  await (await caches.open(cacheOf(file))).put(scope + file, new Response(body, { headers }));
}

/**
 * Keeps a file and, for a page, its scripts, styles, figures, problems and search index.
 * @param {string} file
 */
export async function keep(file) {
  if (!(await stored(file))) {
    const reply = STAMPED.test(file)
      ? await fetch(scope + file + STAMP)
      : await fetch(scope + file, { cache: "no-cache" });
    await store(file, reply, await reply.blob());
  }
  const page = isPage(file) && (await stored(file));
  if (!page) return;
  const links = (await page.text()).matchAll(
    /<(?:img|script|link)\b[^>]*?\b(?:src|href)="([^"]+)"/g,
  );
  const variants = file.replace(/\.html$/, ".problems.js");
  const later = [
    "search.js",
    ...(sizes.has(variants) ? [scope + variants, "../_static/maths.js"] : []),
  ];
  const needed = [...[...links].map(([, link]) => link), ...later].flatMap(
    (link) => fileAt(new URL(link, scope + file).href) ?? [],
  );
  await Promise.all(needed.filter((each) => !isPage(each)).map(keep));
}

/**
 * @param {string} lang
 * @returns {Promise<Inventory>}
 */
export async function inventory(lang) {
  const names = [...sizes.keys()].filter((name) => {
    const folder = name.split("/")[0];
    return (folder === lang || !(folder in RELEASE.editions)) && !name.endsWith(".ipynb");
  });
  /** @param {string} name */
  const listing = async (name) => (await caches.open(name)).keys();
  const requests = await Promise.all([...new Set(names.map(cacheOf))].map(listing));
  const kept = new Set(requests.flat().map(({ url }) => fileAt(url)));
  return {
    files: names.map((name) => ({
      name,
      size: RELEASE.files[name],
      python: isPython(name),
      kept: kept.has(name),
    })),
    pages: Object.entries(RELEASE.editions[lang].pages).map(([name, title]) => ({
      address: scope + name,
      title,
      kept: kept.has(name),
    })),
  };
}

const olderCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== OWN_CACHE);

/** Fetches again what the reader had kept. If that fails, the older release stays in charge. */
export async function renew() {
  for (const name of await olderCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) {
      const file = fileAt(url);
      if (file) await keep(file);
    }
  }
}

export const forgetOlder = async () =>
  Promise.all((await olderCaches()).map((name) => caches.delete(name)));
