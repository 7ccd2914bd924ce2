// Sends a page's errors to its host or, from disk, keeps them in `faults`.
(() => {
  /** @type {string[]} */
  const faults = [];
  Object.assign(globalThis, { faults });
  /** @param {string} fault */
  const report = (fault) =>
    location.host ? navigator.sendBeacon("/fault", fault) : faults.push(fault);
  addEventListener(
    "error",
    ({ message, target }) => report(target instanceof Element ? target.outerHTML : message),
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => report(`${reason}`));
  console.error = (...parts) => report(parts.join(" "));
})();
