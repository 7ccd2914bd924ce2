// Gives every page in a frame the same worker, so that Python starts once for a whole book.
(() => {
  if (window === top) return;
  const outer = /** @type {Window & typeof globalThis & { python?: Worker }} */ (top);
  class SharedPython {
    /** @type {((event: { data: unknown, target: SharedPython }) => void) | undefined} */
    onmessage;

    /** @param {ConstructorParameters<typeof Worker>} given */
    constructor(...given) {
      if (outer.python)
        setTimeout(() => this.onmessage?.({ data: { kind: "ready" }, target: this }));
      outer.python ??= new outer.Worker(...given);
      outer.python.onmessage = ({ data }) => this.onmessage?.({ data, target: this });
    }

    /** @param {unknown} request */
    postMessage(request) {
      outer.python?.postMessage(request);
    }

    terminate() {
      outer.python?.terminate();
      outer.python = undefined;
    }
  }
  Object.assign(window, { Worker: SharedPython });
})();
