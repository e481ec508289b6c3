// Bundles the page into the folder that is named: `node bundle.mjs FOLDER`. The judge serves each file under /assets/.

import { build } from "esbuild";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";

const folder = process.argv[2];
if (folder === undefined) {
  throw new Error("name the folder to build the page in");
}

const { metafile } = await build({
  entryPoints: ["src/main.tsx", "src/index.html", "src/icon.svg"],
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: folder,
  bundle: true,
  // The list of problems loads without the editor, and the editor with only one language.
  splitting: true,
  format: "esm",
  target: "es2022",
  minify: true,
  metafile: true,
  logLevel: "warning",
});

// The binary carries these libraries, so it carries their licences too.
const libraries = new Set(
  Object.keys(metafile.inputs).map((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]),
);
libraries.delete(undefined);
let licences = "";
for (const library of [...libraries].sort()) {
  licences += `${library.split("node_modules/").at(-1)}\n\n`;
  for (const name of readdirSync(library).filter((file) => /^licen[cs]e/i.test(file))) {
    licences += `${readFileSync(`${library}/${name}`, "utf8")}\n\n`;
  }
}
writeFileSync(`${folder}/licences.txt`, licences);
