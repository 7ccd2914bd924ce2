// The worker that holds Python. It starts loading at once, then answers one request at a time.
//
// A request goes to `handle` in publishing/browser/session.py, after the `bundles` that it names are
// loaded. Python may ask for more bundles, and then gets the request again.
import { download, forgetOthers, network, obtain } from "../live/files.js";

const here = new URL(location.href);
const emit = (kind, ...details) => postMessage({ kind, details });
const loaded = new Set();
let manifest, pyodide, handle;

/** What the reader is told if the step in hand fails: a key under `live.trouble`. */
let trouble = "download";

const indexURL = () => new URL(`${manifest.folder}/`, here).href;

/** Pyodide fetches what it needs. Give it the copies in hand, whatever type the host gave them. */
async function serving(files, work) {
  globalThis.fetch = async (address, options) => {
    const file = files[String(address).replace(indexURL(), "")];
    return file ? new Response(file) : network(address, options);
  };
  await work();
  globalThis.fetch = network;
}

async function install(files) {
  const packages = Object.values(manifest.lock.packages).filter((each) => each.file_name in files);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const [name, file] of Object.entries(files)) {
    if (!packages.some((each) => each.file_name === name)) {
      pyodide.unpackArchive(await file.arrayBuffer(), name.endsWith(".xz") ? "xztar" : "zip", {
        extractDir,
      });
    }
    loaded.add(name);
  }
  const failures = [];
  const options = { messageCallback() {}, errorCallback: (message) => failures.push(message) };
  if (packages.length)
    await serving(files, () =>
      pyodide.loadPackage(
        packages.map(({ name }) => name),
        options,
      ),
    );
  if (failures.length) throw new Error(failures.join("\n"));
}

async function start() {
  manifest = await (await network(`python.json${here.search}`)).json();
  if (manifest.release !== here.searchParams.get("v")) throw new Error((trouble = "updated"));
  const [files, library] = await Promise.all([
    obtain(manifest.folder, manifest.sizes, (...bytes) => emit("downloading", ...bytes, "Python")),
    download(`r2book.zip${here.search}`, manifest.library),
  ]);
  forgetOthers(manifest).catch(() => {});
  trouble = "start";
  emit("starting");
  const script = (name) => import(URL.createObjectURL(files[name]));
  const lock = new Blob([JSON.stringify(manifest.lock)]);
  await serving({ ...files, "pyodide-lock.json": lock }, async () => {
    const { loadPyodide } = await script("pyodide.js");
    pyodide = await loadPyodide({
      indexURL: indexURL(),
      createPyodideModule: (await script("pyodide.asm.js")).default,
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

const unloaded = (bundle) =>
  Object.entries(manifest.bundles[bundle].sizes).filter(([name]) => !loaded.has(name));

async function load(bundles) {
  const sizes = Object.fromEntries(bundles.flatMap(unloaded));
  if (!Object.keys(sizes).length) return;
  const label = bundles.join(", ");
  trouble = "package";
  const files = await obtain(manifest.folder, sizes, (...bytes) =>
    emit("downloading", ...bytes, label),
  );
  trouble = "crash";
  emit("loading", label);
  await install(files);
}

/** The bundle of each module that is not here yet. */
function offered() {
  const waiting = Object.entries(manifest.bundles).filter(([bundle]) => unloaded(bundle).length);
  return Object.fromEntries(
    waiting.flatMap(([bundle, { modules }]) => modules.map((name) => [name, bundle])),
  );
}

async function answer({ bundles = [], ...request }) {
  await load(bundles);
  trouble = "crash";
  const reply = JSON.parse(handle(JSON.stringify(request), emit, JSON.stringify(offered())));
  return reply?.load ? answer({ ...request, bundles: reply.load }) : emit("reply", reply);
}

function fail(error) {
  console.warn(error);
  emit("trouble", trouble);
}

onmessage = ({ data }) => answer(data).catch(fail);
start().then(() => emit("ready"), fail);
