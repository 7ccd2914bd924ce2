// The service worker. site/offline.py moves it to the site's root and defines RELEASE above it.
//
// Pages come from the network when there is one. They name their scripts and styles with
// ?v=<release>, so a page never gets those of another release.
import {
  fileAt,
  forgetOlder,
  isPage,
  isPython,
  keep,
  renew,
  shelf,
  store,
  stored,
} from "../offline/files.js";
import { notice } from "../offline/notice.js";

/** How long to wait for the network, in milliseconds, with a kept copy and without one. */
const PATIENCE = { kept: 3000, missing: 8000 };
/** Once the network has hung, the page's other files do not each wait for it again. */
let hanging = false;

const versionOf = (address) => new URL(address).searchParams.get("v");
const isForeign = (file, address) =>
  !isPage(file) && (versionOf(address) ?? RELEASE.id) !== RELEASE.id;
const after = (wait) => new Promise((resolve) => setTimeout(resolve, wait));

async function answer(event, file) {
  const { request } = event;
  const kept = await stored(file);
  const settled = isPython(file)
    ? request.cache !== "reload"
    : !isPage(file) && versionOf(request.url);
  if (kept && settled) return kept;

  const fresh = fetch(request, isPage(file) ? { cache: "no-cache" } : undefined);
  const whole = fresh.then(async (reply) => {
    const body = await reply.clone().blob();
    hanging = false;
    event.waitUntil(store(file, reply, body).catch(() => {}));
    return reply;
  });
  event.waitUntil(whole.catch(() => {}));
  const failed = () => undefined;
  if (kept) {
    const late = after(hanging && !isPage(file) ? 0 : PATIENCE.kept);
    const reply = await Promise.race([whole.catch(failed), late]);
    hanging = !reply;
    return reply?.status < 500 ? reply : kept;
  }
  if (request.mode !== "navigate" || !isPage(file)) return fresh;
  return (await Promise.race([fresh.catch(failed), after(PATIENCE.missing)])) ?? notice(file);
}

/** A page sends the addresses that it loaded, or asks about an edition, or has one file kept. */
async function respond(message) {
  if (message.edition) return shelf(message.edition);
  if (message.file)
    return keep(message.file)
      .then(() => stored(message.file))
      .then(Boolean, () => false);
  const wanted = message.filter(
    (address) => fileAt(address) && !isForeign(fileAt(address), address),
  );
  await Promise.allSettled(wanted.map(fileAt).map(keep));
}

addEventListener("install", (event) => event.waitUntil(renew().then(() => skipWaiting())));

addEventListener("activate", (event) => event.waitUntil(forgetOlder().then(() => clients.claim())));

addEventListener("message", (event) => {
  event.waitUntil(respond(event.data).then((reply) => event.ports[0]?.postMessage(reply)));
});

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const file = method === "GET" && fileAt(url);
  if (file && !isForeign(file, url)) event.respondWith(answer(event, file));
});
