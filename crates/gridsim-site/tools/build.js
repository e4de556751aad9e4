// Bundles the site, once `.ci/build/site` has made the WebAssembly: node build.js FOLDER

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { catalog, read } from "./catalog.js";

if (!process.argv[2]) throw new Error("say where to write the site");
const site = resolve(process.argv[2]);
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const runtime = "crates/judge/exec/src/lang/python/runtime";
const modules = readdirSync(`../../${runtime}`).filter((name) => name.endsWith(".py"));
const data = {
  catalog: { problems: catalog(), downloads: process.env.GRIDSIM_DOWNLOADS ?? "" },
  runtime: {
    ...Object.fromEntries(modules.sort().map((name) => [name, read(`${runtime}/${name}`)])),
    "gridsim_browser.py": read("crates/gridsim-site/web/browser_host.py"),
  },
};
for (const [name, value] of Object.entries(data)) {
  writeFileSync(`generated/${name}.js`, `export default ${JSON.stringify(value)};\n`);
}

rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, "python"), { recursive: true });
const { metafile } = await build({
  entryPoints: ["main.js", "solver.worker.js", "judge.worker.js", "style.css"].map(
    (it) => `web/${it}`,
  ),
  outdir: site,
  bundle: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  minify: true,
  metafile: true,
});

copyFileSync("web/index.html", join(site, "index.html"));
copyFileSync("generated/gridsim_site_bg.wasm", join(site, "gridsim_site_bg.wasm"));
const python = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
for (const file of [...python, "python_stdlib.zip"]) {
  // Some hosts do not serve `.mjs` as JavaScript.
  copyFileSync(`node_modules/pyodide/${file}`, join(site, "python", file.replace(".mjs", ".js")));
}

const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
);
const npmLicences = [...new Set(bundled)].map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen/i.test(name));
  if (!file) throw new Error(`${folder} has no licence`);
  const name = folder.replace("node_modules/", "");
  return `==== ${name}\n\n${readFileSync(join(folder, file), "utf8")}`;
});
const pythonLicences = [
  "about",
  "Pyodide",
  "CPython",
  "CPython-incorporated",
  "zstd",
  "bzip2",
  "Emscripten",
  "musl",
].map((name) => `==== python/: ${name}\n\n${readFileSync(`licences/${name}.txt`, "utf8")}`);
const licences = [
  `==== gridsim\n\n${read("LICENSE-MIT")}`,
  ...pythonLicences,
  ...npmLicences,
  readFileSync("generated/licences.txt", "utf8"),
];
writeFileSync(join(site, "licences.txt"), licences.join("\n"));
