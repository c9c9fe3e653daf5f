// Compiles the crate once for each bundle, with only the features that the bundle calls.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { zlibAsync } from "@gfx/zopfli";
import { ensureWasmTools } from "./setup";
import { output, run } from "./shell";

/** Each flavour is a feature of www/wasm, and this is its optimisation level. */
const FLAVOURS = { element: "s", library: "3", page: "z" };
export type Flavour = keyof typeof FLAVOURS;

function sourceHash(): string {
  const sources = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".rs"),
  );
  const hash = createHash("sha256");
  for (const file of [
    "Cargo.toml",
    "Cargo.lock",
    "scripts/wasm.ts",
    "www/wasm/Cargo.toml",
    "www/wasm/lib.rs",
    ...sources.map((name) => join("src", name)),
  ]) {
    hash.update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** wasm-opt's report of the names that it shortened. */
interface Renamed {
  imports: [module: string, long: string, short: string][];
  exports: [long: string, short: string][];
}

/** Stands in for wasm-bindgen's loader, which would fetch a file, and follows the shortened names. */
function withLoader(bindings: string, { imports, exports }: Renamed): string {
  const shortName = new Map(exports);
  const loader = `
export async function instantiate(bytes) {
  const imports = { a: { ${imports.map(([, long, short]) => `${short}: ${long}`).join(", ")} } };
  wasm = (await WebAssembly.instantiate(bytes, imports)).instance.exports;
  wasm.__wbindgen_start();
}`;
  return (bindings + loader).replace(
    /\bwasm\.(\w+)/g,
    (_, long: string) => `wasm.${shortName.get(long) ?? long}`,
  );
}

async function compile(flavour: Flavour): Promise<void> {
  const optimise = FLAVOURS[flavour];
  const folder = `build/${flavour}`;
  const pack = [
    "--mode=no-install",
    "--target=bundler",
    "--no-pack",
    "--out-name=core",
    `--out-dir=../../${folder}`,
  ];
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  console.log(`Compiling the ${flavour}'s wasm`);
  run("wasm-pack", ["--quiet", "build", "www/wasm", ...pack, "--", `--features=${flavour}`], {
    CARGO_PROFILE_RELEASE_OPT_LEVEL: optimise,
    // Panic locations would otherwise carry the builder's home folder into dist/.
    CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=`,
  });
  const [module, bindings] = [`${folder}/core_bg.wasm`, `${folder}/core_bg.js`];
  const shrink = [
    "--low-memory-unused",
    "--one-caller-inline-max-function-size=60",
    "--flatten",
    "--rereloop",
    `-O${optimise}`,
    `-O${optimise}`,
    "--strip-producers",
    "--strip-target-features",
    "--minify-imports-and-exports-and-modules",
  ];
  const renamed = JSON.parse(output("wasm-opt", [`-O${optimise}`, ...shrink, module, "-o", module]));
  writeFileSync(bindings, withLoader(readFileSync(bindings, "utf8"), renamed));
  // Zopfli writes ordinary deflate, about 5% smaller than zlib does.
  writeFileSync(`${folder}/packed`, await zlibAsync(readFileSync(module), { numiterations: 15 }));
}

export async function buildWasm(): Promise<void> {
  const [stamp, hash] = ["build/source-hash", sourceHash()];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  ensureWasmTools();
  const flavours = Object.keys(FLAVOURS) as Flavour[];
  for (const flavour of flavours) await compile(flavour);
  // The type checker sees every binding; the bundler refuses one that its flavour lacks.
  mkdirSync("build/types", { recursive: true });
  const types = flavours.map((name) => `export * from "../${name}/core";\n`).join("");
  writeFileSync(
    "build/types/core.d.ts",
    `${types}export function instantiate(bytes: ArrayBuffer): Promise<void>;`,
  );
  writeFileSync(stamp, hash);
}
