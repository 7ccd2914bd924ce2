// Starts the service worker, and tells it what this page loaded before the worker could see it.
import { isOnDisk, keepOffline, staticFile } from "../common/site.js";

addEventListener("load", async () => {
  if (isOnDisk) return;
  try {
    await navigator.serviceWorker.register(staticFile("../offline.js").split("?")[0]);
    await Promise.all([navigator.serviceWorker.ready, document.fonts.ready]);
    keepOffline([
      location.href,
      ...performance.getEntriesByType("resource").map(({ name }) => name),
    ]);
  } catch {
    // Without HTTPS, or with storage blocked, the site works online only.
  }
});
