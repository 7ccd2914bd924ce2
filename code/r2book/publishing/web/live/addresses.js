const own = new URL(document.currentScript.src);

/** The release that this page belongs to. */
export const release = own.searchParams.get("v");

/** A file beside this script, of the same release. */
export const beside = (name) => new URL(name + own.search, own).href;

/** Ask the service worker, if there is one, to keep some files for reading offline. */
export function keep(addresses) {
  if (!("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  const ask = () =>
    workers.ready.then(
      ({ active }) => active.postMessage(addresses),
      () => {},
    );
  workers.addEventListener("controllerchange", ask); // the one asked first may be of an older release
  ask();
}
