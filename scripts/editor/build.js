// Writes static/vendor/editor.js, and the licence of every package that went into it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const vendor = join(here, "..", "..", "static", "vendor");

const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: ["editor.js"],
  outfile: join(vendor, "editor.js"),
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  metafile: true,
  banner: { js: "/* Third-party licences: editor.LICENSES.txt */" },
});

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
);
const notices = [...packages].sort().map((folder) => {
  const read = (file) => readFileSync(join(here, folder, file), "utf8");
  const { name, version } = JSON.parse(read("package.json"));
  const licence = readdirSync(join(here, folder)).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} has no licence file to ship`);
  return `${name} ${version}\n\n${read(licence).trim()}\n`;
});
writeFileSync(join(vendor, "editor.LICENSES.txt"), notices.join(`\n${"-".repeat(78)}\n\n`));
