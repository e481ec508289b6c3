// Bundles the page into the folder that is named: `node bundle.mjs FOLDER`. The judge serves each file under /assets/.

import { build } from "esbuild";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const folder = process.argv[2];
if (folder === undefined) {
  throw new Error("name the folder to build the page in");
}

const { metafile } = await build({
  entryPoints: ["src/main.tsx"],
  loader: { ".svg": "dataurl" },
  outdir: folder,
  bundle: true,
  // The list of problems does not wait for the editor, nor the editor for a language's grammar.
  splitting: true,
  format: "esm",
  target: "es2022",
  minify: true,
  metafile: true,
  logLevel: "warning",
});

// A browser would otherwise learn of each file only from the one before.
const preloads = new Set();
for (const [path, { entryPoint, imports }] of Object.entries(metafile.outputs)) {
  if (entryPoint?.endsWith(".tsx")) {
    const needed = imports.filter(({ kind }) => kind === "import-statement").map((file) => file.path);
    [path, ...needed].forEach((file) => preloads.add(`<link rel="modulepreload" href="/assets/${basename(file)}" />`));
  }
}
// A browser asks again for an icon that is a file whenever the address changes.
const icon = `<link rel="icon" href="data:image/svg+xml;base64,${readFileSync("src/icon.svg", "base64")}" />`;
const page = readFileSync("src/index.html", "utf8");
writeFileSync(`${folder}/index.html`, page.replace("</head>", `${icon}${[...preloads].join("")}</head>`));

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
