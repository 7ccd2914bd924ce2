// Usage: bundle.cjs ENTRIES OUT. The bundles are classic scripts, which also load from file://.
const esbuild = require("esbuild");
const fs = require("node:fs");
const path = require("node:path");

const [entries, outdir] = process.argv.slice(2);
const modules = process.env.NODE_PATH ?? "";

/**
 * Every supported browser reads woff2, so KaTeX's other font files are left out.
 * @type {import("esbuild").Plugin}
 */
const woff2Only = {
  name: "woff2-only",
  setup(build) {
    build.onLoad({ filter: /katex\.css$/ }, (file) => ({
      contents: fs
        .readFileSync(file.path, "utf8")
        .replace(/,\s*url\([^)]*\.(woff|ttf)\)[^,;]*/g, ""),
      loader: "css",
    }));
  },
};

/**
 * The licence of each package in the bundles, which has to travel with them.
 * @param {import("esbuild").Metafile} metafile
 */
function licenses({ inputs }) {
  const names = Object.keys(inputs).flatMap(
    (file) => file.match(/.*node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? [],
  );
  return [...new Set(names)]
    .sort()
    .map((name) => `${name}\n\n${fs.readFileSync(path.join(modules, name, "LICENSE"))}`)
    .join("\n\n\n");
}

esbuild
  .build({
    entryPoints: fs.readdirSync(entries).map((name) => path.join(entries, name)),
    outdir,
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "iife",
    target: ["chrome90", "firefox90", "safari15"],
    nodePaths: [modules],
    loader: { ".woff2": "file", ".svg": "copy" },
    assetNames: "fonts/[name]",
    plugins: [woff2Only],
    metafile: true,
    logLevel: "warning",
  })
  .then(({ warnings, metafile }) => {
    fs.writeFileSync(path.join(outdir, "licenses.txt"), `\ufeff${licenses(metafile)}`);
    process.exitCode = warnings.length ? 1 : 0;
  });
