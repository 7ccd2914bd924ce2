// The page's one Python. Requests wait their turn. Stopping one ends the worker, since interrupting
// it would need shared memory, which a plain file host does not allow.
/** @import { Actions, Failure, Progress, Request, WorkerMessage } from "../types/python.ts" */
import { isOnDisk, keepOffline, staticFile } from "../common/site.js";

/**
 * @typedef {object} Job
 * @property {Request} request
 * @property {(progress: Progress) => void} onProgress
 * @property {(reply: unknown) => void} resolve
 * @property {(error: NoReply) => void} reject
 */

/** A request that ended without a reply. An error in the reader's code is a reply. */
export class NoReply extends Error {
  /** @param {Failure} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/**
 * Why `ask` failed. Any other error is the browser's own, on starting the worker.
 * @param {unknown} error
 * @returns {Failure}
 */
export const reasonOf = (error) => (error instanceof NoReply ? error.reason : "start");

/** @type {Job[]} */
const queue = [];
/** @type {Worker | null} */
let worker = null;
let isReady = false;

function startNextJob() {
  if (!queue.length) return;
  queue[0].onProgress({ kind: isReady ? "running" : "starting", details: [] });
  if (isReady) worker?.postMessage(queue[0].request);
  if (worker) return;
  worker = new Worker(staticFile("python.js"), { type: "module" });
  worker.onmessage = ({ data, target }) => target === worker && receive(data);
  worker.onerror = (event) => {
    event.preventDefault();
    if (event.target !== worker) return;
    receive({ kind: "failure", details: [isReady ? "crash" : "download"] });
  };
}

function endWorker() {
  worker?.terminate();
  worker = null;
  isReady = false;
}

/** @param {WorkerMessage} message */
function receive(message) {
  if (message.kind === "ready") {
    isReady = true;
    keepOffline(["python.js", "python.json", "r2book.zip", "editor.js"].map(staticFile));
  } else if (message.kind === "reply") {
    queue.shift()?.resolve(message.details[0]);
  } else if (message.kind === "failure") {
    endWorker();
    queue.shift()?.reject(new NoReply(message.details[0]));
  } else {
    return queue[0]?.onProgress(message);
  }
  startNextJob();
}

/**
 * Python's reply to a request. Aborting `signal` stops it.
 * @template {keyof Actions} Action
 * @param {Request & { action: Action } & Actions[Action]["fields"]} request
 * @param {Job["onProgress"]} onProgress
 * @param {AbortSignal} signal
 */
export function ask(request, onProgress, signal) {
  /** @type {Promise<unknown>} */
  const reply = new Promise((resolve, reject) => {
    if (isOnDisk) throw new NoReply("file");
    const job = { request, onProgress, resolve, reject };
    signal.addEventListener("abort", () => {
      const place = queue.indexOf(job);
      if (place < 0) return;
      queue.splice(place, 1);
      reject(new NoReply("stopped"));
      if (place > 0) return;
      if (isReady || !queue.length) endWorker();
      startNextJob();
    });
    if (queue.push(job) === 1) startNextJob();
    else onProgress({ kind: "waiting", details: [] });
  });
  return /** @type {Promise<Actions[Action]["reply"]>} */ (reply);
}
