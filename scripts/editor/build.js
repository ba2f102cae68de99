// Writes static/vendor: the editor, the help that it loads later, and the licence of every package in them.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const vendor = join(here, "..", "..", "static", "vendor");

const bundle = (entry, name, plugins = []) => build({
  absWorkingDir: here,
  entryPoints: [entry],
  outfile: join(vendor, name),
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  metafile: true,
  plugins,
  banner: { js: "/* Third-party licences: editor.LICENSES.txt */" },
});

// See shared.js. Splitting by esbuild would put all of completion into the part that loads first.
const coreFromEditor = {
  name: "core from the editor",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^@codemirror\/(state|view|language)$/ }, () => ({ path: "./editor.js", external: true })),
};

const bundles = await Promise.all([
  bundle("editor.js", "editor.js"),
  bundle("help.js", "editor-help.js", [coreFromEditor]),
  bundle("ruff-worker.js", "ruff-worker.js"),
]);
// Fails if the help imports a name that the editor does not export.
await build({ entryPoints: [join(vendor, "editor-help.js")], bundle: true, format: "esm", write: false });

const ruff = readFileSync(join(here, "node_modules", "@astral-sh", "ruff-wasm-web", "ruff_wasm_bg.wasm"));
writeFileSync(join(vendor, "ruff.wasm.gz"), gzipSync(ruff));

const packages = new Set(
  bundles
    .flatMap(({ metafile }) => Object.keys(metafile.inputs))
    .flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
);
const notices = [...packages].sort().map((folder) => {
  const read = (file) => readFileSync(join(here, folder, file), "utf8");
  const { name, version } = JSON.parse(read("package.json"));
  const licence = readdirSync(join(here, folder)).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} has no licence file to ship`);
  return `${name} ${version}\n\n${read(licence).trim()}\n`;
});
writeFileSync(join(vendor, "editor.LICENSES.txt"), notices.join(`\n${"-".repeat(78)}\n\n`));
