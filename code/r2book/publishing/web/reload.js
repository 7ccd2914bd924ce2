// Follows the preview's events: shows an error over the page, or reloads it once it is out of date.
{
  const { events, version, failed } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  const notice = document.createElement("pre");
  notice.role = "alert";
  notice.style.cssText = `position: fixed; inset: 0; z-index: 999; margin: 0; padding: 2rem;
    overflow: auto; white-space: pre-wrap; background: #fff; color: #900`;
  /** @type {EventSource | undefined} */
  let source;

  /** @param {MessageEvent<string>} event */
  const show = (event) => {
    const now = JSON.parse(event.data);
    notice.textContent = now.error;
    if (now.version !== version && (failed || !now.error)) location.reload();
    else if (now.error && !failed) document.body.append(notice);
    else notice.remove();
  };

  // A browser opens only six connections to a server, so a hidden tab gives up its own.
  const listen = () => {
    source?.close();
    if (document.hidden) return;
    source = new EventSource(String(events));
    source.onmessage = show;
  };
  document.addEventListener("visibilitychange", listen);
  listen();
}
