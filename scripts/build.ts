// Writes dist/. Every script and page holds its own wasm, so it works from file:// with no request.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { minify } from "terser";
import { buildWasm, type Flavour } from "./wasm";

const BROWSERS = ["chrome105", "firefox113", "safari16.4"];

const packed = (flavour: Flavour) => readFileSync(`build/${flavour}/packed`, "base64");

/** A module with the kit's exports, each taken from the element that is already defined. */
function borrowedKit(): string {
  const lists = readFileSync("www/element/kit.ts", "utf8").match(/\{[^}]*\}/g) ?? [];
  const names = lists.join().match(/\w+/g) ?? [];
  const borrow =
    'const borrow = (name) => customElements.get("magic-square")[Symbol.for("siamese-square")][name];';
  return borrow + names.map((name) => `export const ${name} = /* @__PURE__ */ borrow("${name}");`).join("");
}

function imports(flavour: Flavour): esbuild.Plugin {
  const folder = resolve("build", flavour);
  return {
    name: "imports",
    setup(build) {
      build.onResolve({ filter: /^#wasm$/ }, () => ({ path: resolve(folder, "core_bg.js") }));
      build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await styles(path),
        loader: "text",
      }));
      if (flavour !== "page") return;
      build.onResolve({ filter: /^#check-worker$/ }, () => ({
        path: "www/page/check/worker.ts",
        namespace: "worker",
      }));
      build.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => ({
        contents: await script(path, flavour),
        loader: "text",
      }));
      // The app offers embed.html as a download, and fills in the script that it already holds.
      build.onLoad({ filter: /embed\.html$/ }, async () => ({
        contents: await embedPage("/* element */"),
        loader: "text",
      }));
      // A page runs the embed script as it is, so it borrows the kit instead of carrying a copy.
      build.onResolve({ filter: /element\/kit$/ }, () => ({ path: "kit", namespace: "borrowed" }));
      build.onLoad({ filter: /./, namespace: "borrowed" }, () => ({ contents: borrowedKit() }));
    },
  };
}

async function styles(path: string): Promise<string> {
  const result = await esbuild.build({
    entryPoints: [path],
    bundle: true,
    minify: true,
    target: BROWSERS,
    write: false,
  });
  return result.outputFiles[0]?.text.trim() ?? "";
}

async function script(entry: string, flavour: Flavour, format: esbuild.Format = "iife"): Promise<string> {
  const { outputFiles } = await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format,
    target: BROWSERS,
    plugins: [imports(flavour)],
    write: false,
  });
  const { code = "" } = await minify(outputFiles[0]?.text ?? "", {
    module: format === "esm",
    ecma: 2020,
    compress: { passes: 2 },
    // ASCII survives a host that serves scripts with the wrong charset. A page declares its own.
    format: { ascii_only: flavour !== "page" },
  });
  // Base64 goes last in a file, where gzip gives it a code table of its own. index.html places the page's.
  if (flavour === "page") return code;
  const whole = `${code}function packedWasm(){return"${packed(flavour)}"}`;
  return format === "esm" ? whole : `(()=>{${whole}})();`;
}

function page(template: string, parts: Record<string, string>): string {
  return readFileSync(template, "utf8").replace(/\/\* (\w+) \*\//g, (_, name: string) => parts[name] ?? "");
}

async function embedPage(element: string): Promise<string> {
  return page("www/embed/embed.html", { element, script: await script("www/embed/index.ts", "page") });
}

export async function build(): Promise<void> {
  await buildWasm();
  const element = await script("www/element/index.ts", "element");
  const files = {
    "magic-square.js": element,
    "embed.html": await embedPage(element),
    "index.html": page("www/page/index.html", {
      element,
      script: await script("www/page/index.ts", "page"),
      wasm: packed("page"),
      styles: await styles("www/page/styles/index.css"),
    }),
    "index.mjs": await script("www/library/index.ts", "library", "esm"),
  };
  mkdirSync("dist", { recursive: true });
  copyFileSync("www/library/api.d.ts", "dist/index.d.mts");
  const elementTypes = readFileSync("www/element/api.d.ts", "utf8");
  writeFileSync("dist/magic-square.d.ts", elementTypes.replace("../library/api", "./index.mjs"));
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(`dist/${name}`, text);
    const size = gzipSync(text, { level: 9 }).length;
    console.log(`dist/${name.padEnd(16)}${size.toLocaleString("en").padStart(8)} bytes gzipped`);
  }
}
