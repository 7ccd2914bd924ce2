// Whether the caches have a file with each of some names.
async (/** @type {string[]} */ names) => {
  /** @type {Request[]} */
  const kept = [];
  for (const name of await caches.keys()) kept.push(...(await (await caches.open(name)).keys()));
  return names.every((name) => kept.some(({ url }) => url.endsWith(name)));
};
