// The service worker's copies of the site's files.
const { scope } = registration;
const FAMILY = `r2book-pages ${scope} `;
const OWN = FAMILY + RELEASE.id;
const STAMP = `?v=${RELEASE.id}`;
const sizes = new Map(Object.entries(RELEASE.files));

/** The file of this site that an address means. Other sites may lie below the same scope. */
export function fileAt(address) {
  if (!address.startsWith(scope)) return undefined;
  const path = address.slice(scope.length).split(/[?#]/)[0];
  return [path, `${path}index.html`, `${path}.html`].find((name) => sizes.has(name));
}

export const isPage = (file) => file.endsWith(".html");
export const isPython = (file) => file.startsWith("_static/python-");

/** Python's folder is named after its version and outlasts a release, in the cache that Python reads. */
const cacheOf = (file) => (isPython(file) ? `r2book-python ${scope} ${file.split("/")[1]}` : OWN);
export const stored = (file) =>
  caches.match(scope + file, { cacheName: cacheOf(file) }).catch(() => undefined);

/** Not a page of another release, a cut-off download, or a page that the host sent in place of a file. */
async function isGenuine(file, body) {
  if (isPage(file)) return (await body.text()).includes(STAMP);
  return isPython(file) ? body.size === sizes.get(file) : !body.type.includes("html");
}

export async function store(file, reply, body) {
  if (reply.status !== 200 || reply.type !== "basic" || !(await isGenuine(file, body))) return;
  const headers = { "Content-Type": reply.headers.get("Content-Type") ?? "" };
  await (await caches.open(cacheOf(file))).put(scope + file, new Response(body, { headers }));
}

/** Make sure of a file and, for a page, of its scripts, styles, figures, problems and search index. */
export async function keep(file) {
  if (!(await stored(file))) {
    const stamped = /^_static\/[^/]+\.(js|css|json|zip)$|(messages|search|problems)\.js$/.test(
      file,
    );
    const options = { cache: stamped ? "default" : "no-cache" };
    const reply = await fetch(scope + file + (stamped ? STAMP : ""), options);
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
  const parts = [...[...links].map(([, link]) => link), ...later].map((link) =>
    fileAt(new URL(link, scope + file).href),
  );
  await Promise.all(parts.filter((part) => part && !isPage(part)).map(keep));
}

/** An edition's pages, and all the files that reading it can need, each with whether it is kept. */
export async function shelf(lang) {
  const names = [...sizes.keys()].filter((name) => {
    const folder = name.split("/")[0];
    return (folder === lang || !(folder in RELEASE.editions)) && !name.endsWith(".ipynb");
  });
  const listing = async (name) => (await caches.open(name)).keys();
  const requests = await Promise.all([...new Set(names.map(cacheOf))].map(listing));
  const kept = new Set(requests.flat().map(({ url }) => fileAt(url)));
  return {
    files: names.map((name) => ({
      name,
      size: sizes.get(name),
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
  (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== OWN);

/** What the reader had, anew. If the network fails part-way, the older release stays in charge. */
export async function renew() {
  for (const name of await olderCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) {
      if (fileAt(url)) await keep(fileAt(url));
    }
  }
}

export const forgetOlder = async () =>
  Promise.all((await olderCaches()).map((name) => caches.delete(name)));
