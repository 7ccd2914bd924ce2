// The worker that holds Python. It starts loading at once, then answers one request at a time.
//
// A request goes to `handle` in browser/session.py, after the `bundles` that it names are
// loaded. Python may ask for more bundles, and then gets the request again.
/** @import { PyodideAPI } from "pyodide" */
/** @import { Manifest } from "../python-worker/manifest.ts" */
/** @import { Failure, Request, WorkerMessage } from "../types/python.ts" */
import { download, forgetOlder, network, obtain } from "../python-worker/files.js";

const here = new URL(location.href);
/** @type {(kind: WorkerMessage["kind"], ...details: unknown[]) => void} */
const emit = (kind, ...details) => postMessage({ kind, details });
/** @type {Set<string>} */
const installed = new Set();
/** @type {Manifest} */
let manifest;
/** @type {PyodideAPI} */
let pyodide;
/** @type {(request: string, onEvent: typeof emit, offered: string) => string} */
let handle;

/**
 * What the reader is told if the current step fails.
 * @type {Failure}
 */
let failure = "download";

const indexURL = () => new URL(`${manifest.folder}/`, here).href;

/**
 * Pyodide fetches what it needs. During `work` it gets these files, whatever type the host gave.
 * @param {Record<string, Blob>} files
 * @param {() => Promise<unknown>} work
 */
async function withFiles(files, work) {
  /** @type {typeof fetch} */
  const substitute = async (address, options) => {
    const file = files[String(address).replace(indexURL(), "")];
    return file ? new Response(file) : network(address, options);
  };
  Object.assign(globalThis, { fetch: substitute });
  await work();
  Object.assign(globalThis, { fetch: network });
}

/**
 * Pyodide installs its own packages. Any other archive is unpacked.
 * @param {Record<string, Blob>} files
 */
async function install(files) {
  const packages = Object.values(manifest.lock.packages).filter((each) => each.file_name in files);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const [name, file] of Object.entries(files)) {
    if (!packages.some((each) => each.file_name === name)) {
      const format = name.endsWith(".xz") ? "xztar" : "zip";
      pyodide.unpackArchive(await file.arrayBuffer(), format, { extractDir });
    }
    installed.add(name);
  }
  if (!packages.length) return;
  const names = packages.map(({ name }) => name);
  /** @type {string[]} */
  const errors = [];
  await withFiles(files, () =>
    pyodide.loadPackage(names, { messageCallback() {}, errorCallback: (it) => errors.push(it) }),
  );
  if (errors.length) throw new Error(errors.join("\n"));
}

async function start() {
  manifest = await (await network(`python.json${here.search}`)).json();
  if (manifest.release !== here.searchParams.get("v")) {
    failure = "updated";
    throw new Error("The site has a newer release than this page");
  }
  const [files, library] = await Promise.all([
    obtain(manifest.folder, manifest.sizes, (...bytes) => emit("downloading", ...bytes, "Python")),
    download(`r2book.zip${here.search}`, manifest.library),
  ]);
  forgetOlder(manifest).catch(() => {});
  failure = "start";
  emit("starting");
  const lock = new Blob([JSON.stringify(manifest.lock)]);
  await withFiles({ ...files, "pyodide-lock.json": lock }, async () => {
    /** @type {typeof import("pyodide")} */
    const { loadPyodide } = await import(URL.createObjectURL(files["pyodide.js"]));
    pyodide = await loadPyodide({
      indexURL: indexURL(),
      createPyodideModule: (await import(URL.createObjectURL(files["pyodide.asm.js"]))).default,
      stdin: () => null,
      stdout() {},
      stderr() {},
    });
  });
  // WebKit can end a worker only while it runs JavaScript, so an endless loop would outlive Stop.
  // Nothing writes to this buffer, but Python calls JavaScript to look at it.
  pyodide.setInterruptBuffer(new Int32Array(1));
  const archives = Object.entries(files).filter(([name]) => name.startsWith("numpy"));
  await install({ ...Object.fromEntries(archives), "r2book.zip": library });
  handle = pyodide.pyimport("r2book.publishing.browser.session").handle;
}

/** @param {string} bundle */
const missingFiles = (bundle) =>
  Object.entries(manifest.bundles[bundle].sizes).filter(([name]) => !installed.has(name));

/** @param {string[]} bundles */
async function load(bundles) {
  const sizes = Object.fromEntries(bundles.flatMap(missingFiles));
  if (!Object.keys(sizes).length) return;
  const label = bundles.join(", ");
  failure = "package";
  const files = await obtain(manifest.folder, sizes, (...bytes) =>
    emit("downloading", ...bytes, label),
  );
  failure = "crash";
  emit("loading", label);
  await install(files);
}

/** The bundle of each module that is not installed yet. */
function offered() {
  const waiting = Object.entries(manifest.bundles).filter(([name]) => missingFiles(name).length);
  return Object.fromEntries(
    waiting.flatMap(([bundle, { modules }]) => modules.map((name) => [name, bundle])),
  );
}

/** @param {Request} request */
async function answer({ bundles = [], ...request }) {
  await load(bundles);
  failure = "crash";
  /** @type {{ load?: string[] } | null} */
  const reply = JSON.parse(handle(JSON.stringify(request), emit, JSON.stringify(offered())));
  if (reply?.load) await answer({ ...request, bundles: reply.load });
  else emit("reply", reply);
}

/** @param {unknown} error */
function fail(error) {
  console.warn(error);
  emit("failure", failure);
}

addEventListener("message", ({ data }) => answer(data).catch(fail));
start().then(() => emit("ready"), fail);
