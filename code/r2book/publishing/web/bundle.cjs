// Usage: bundle.cjs ENTRIES OUT. The bundles are classic scripts, which also load from file://.
const esbuild = require("esbuild");
const fs = require("node:fs");
const path = require("node:path");

const [entries, outdir] = process.argv.slice(2);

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

/** The licence of each package in the bundles, which has to travel with them. */
function licenses({ inputs }) {
  const names = Object.keys(inputs).map(
    (file) => file.match(/.*node_modules\/((@[^/]+\/)?[^/]+)/)?.[1],
  );
  return [...new Set(names.filter(Boolean))]
    .sort()
    .map(
      (name) => `${name}\n\n${fs.readFileSync(path.join(process.env.NODE_PATH, name, "LICENSE"))}`,
    )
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
    nodePaths: [process.env.NODE_PATH],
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
