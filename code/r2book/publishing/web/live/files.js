// Python's files, for the worker: from the browser's cache where possible, and else from the site.
const here = new URL(location.href);
const FAMILY = `r2book-python ${new URL("..", here)} `;
const TYPES = { js: "text/javascript", wasm: "application/wasm" };
export const network = fetch.bind(globalThis);

/** A file of a known size, which also tells a cut-off download or a login page from the real one. */
export async function download(address, size, advance = () => {}, cache = "default") {
  const reply = await network(address, { cache });
  const chunks = [];
  for (const reader = reply.body.getReader(); ; ) {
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

/** The files named in `sizes`, as blobs. `progress` hears the bytes done and their total. */
export async function obtain(folder, sizes, progress) {
  const cache = await globalThis.caches?.open(FAMILY + folder).catch(() => undefined);
  const address = (name) => new URL(`${folder}/${name}`, here);
  const files = {};
  for (const name in sizes) {
    files[name] = await cache
      ?.match(address(name))
      .then((kept) => kept?.blob())
      .catch(() => undefined);
  }
  const lacking = Object.keys(sizes).filter((name) => !files[name]);
  const total = lacking.reduce((sum, name) => sum + sizes[name], 0);
  let done = 0;
  if (total) progress(done, total);
  const getting = lacking.map(async (name) => {
    files[name] = await download(address(name), sizes[name], (bytes) =>
      progress((done += bytes), total),
    );
    await cache?.put(address(name), new Response(files[name])).catch(() => {});
  });
  const failure = (await Promise.allSettled(getting)).find(({ reason }) => reason);
  if (failure) throw failure.reason; // only now, so that a second try has less to fetch
  for (const name in files)
    files[name] = files[name].slice(0, sizes[name], TYPES[name.split(".").pop()]);
  return files;
}

/** Delete what was kept for earlier releases. */
export async function forgetOthers({ folder, sizes, bundles }) {
  const names = [sizes, ...Object.values(bundles).map((bundle) => bundle.sizes)].flatMap(
    Object.keys,
  );
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== FAMILY + folder) await caches.delete(name);
  }
  const cache = await caches.open(FAMILY + folder);
  for (const kept of await cache.keys()) {
    if (!names.includes(kept.url.split("/").pop())) await cache.delete(kept);
  }
}
