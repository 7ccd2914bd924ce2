// The service worker. site/offline.py moves it to the site's root.
//
// Pages come from the network when there is one. They name their scripts and styles with
// ?v=<release>, so a page never gets those of another release.
/** @import { OfflineRequest } from "../types/offline.ts" */
import * as files from "../service-worker/files.js";
import { notice } from "../service-worker/notice.js";

const { worker, fileAt, isPage } = files;

/** How long to wait for the network, in milliseconds, with a kept copy and without one. */
const TIMEOUT = { kept: 3000, missing: 8000 };
/** Once the network has hung, the page's other files do not each wait for it again. */
let isHanging = false;

/** @param {string} address */
const releaseOf = (address) => new URL(address).searchParams.get("v");

/**
 * The file of this release that an address means, if any.
 * @param {string} address
 */
function ownFileAt(address) {
  const file = fileAt(address);
  const isOwn = file && (isPage(file) || (releaseOf(address) ?? RELEASE.id) === RELEASE.id);
  return isOwn ? file : undefined;
}

/**
 * A reply, unless the network fails or is too slow.
 * @param {Promise<Response>} reply
 * @param {number} milliseconds
 * @returns {Promise<Response | undefined>}
 */
const within = (reply, milliseconds) =>
  Promise.race([
    reply.catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, milliseconds)),
  ]);

/**
 * @param {FetchEvent} event
 * @param {string} file
 */
async function serve(event, file) {
  const { request } = event;
  const kept = await files.stored(file);
  const isImmutable = files.isPython(file)
    ? request.cache !== "reload"
    : !isPage(file) && releaseOf(request.url);
  if (kept && isImmutable) return kept;

  const fresh = fetch(request, isPage(file) ? { cache: "no-cache" } : undefined);
  const complete = fresh.then(async (reply) => {
    const body = await reply.clone().blob();
    isHanging = false;
    event.waitUntil(files.store(file, reply, body).catch(() => {}));
    return reply;
  });
  event.waitUntil(complete.catch(() => {}));
  if (kept) {
    const reply = await within(complete, isHanging && !isPage(file) ? 0 : TIMEOUT.kept);
    isHanging = !reply;
    return reply && reply.status < 500 ? reply : kept;
  }
  if (request.mode !== "navigate" || !isPage(file)) return fresh;
  return (await within(fresh, TIMEOUT.missing)) ?? notice(file);
}

/** @param {OfflineRequest} request */
async function answer(request) {
  if ("edition" in request) return files.inventory(request.edition);
  if ("file" in request) {
    const kept = files.keep(request.file).then(() => files.stored(request.file));
    return kept.then(Boolean, () => false);
  }
  await Promise.allSettled(request.flatMap((address) => ownFileAt(address) ?? []).map(files.keep));
}

worker.addEventListener("install", (event) => {
  event.waitUntil(files.renew().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(files.forgetOlder().then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  event.waitUntil(answer(event.data).then((reply) => event.ports[0]?.postMessage(reply)));
});

worker.addEventListener("fetch", (event) => {
  const file = event.request.method === "GET" && ownFileAt(event.request.url);
  if (file) event.respondWith(serve(event, file));
});
