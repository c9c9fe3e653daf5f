// Compiles the crate once for each bundle, with only the features that the bundle calls.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ensureWasmTools } from "./setup";
import { run } from "./shell";

const FLAVOURS = {
  element: { features: "element", optimise: "z" },
  library: { features: "text", optimise: "3" },
  page: { features: "page", optimise: "z" },
};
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
    ...sources.map((name) => join("src", name)),
  ]) {
    hash.update(readFileSync(file));
  }
  return hash.digest("hex");
}

function compile(flavour: Flavour): void {
  const { features, optimise } = FLAVOURS[flavour];
  const pack = [
    "--mode=no-install",
    "--target=bundler",
    "--no-pack",
    "--out-name=core",
    `--out-dir=build/${flavour}`,
  ];
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  console.log(`Compiling the ${flavour}'s wasm`);
  run("wasm-pack", ["--quiet", "build", ...pack, "--", "--no-default-features", `--features=${features}`], {
    CARGO_PROFILE_RELEASE_OPT_LEVEL: optimise,
    // Panic locations would otherwise carry the builder's home folder into dist/.
    CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=`,
  });
  const file = `build/${flavour}/core_bg.wasm`;
  run("wasm-opt", [`-O${optimise}`, "--strip-producers", "--strip-target-features", file, "-o", file]);
}

export function buildWasm(): void {
  const [stamp, hash] = ["build/source-hash", sourceHash()];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  ensureWasmTools();
  const flavours = Object.keys(FLAVOURS) as Flavour[];
  for (const flavour of flavours) compile(flavour);
  // The type checker sees every binding; the bundler refuses one that its flavour lacks.
  mkdirSync("build/types", { recursive: true });
  writeFileSync(
    "build/types/core.d.ts",
    flavours.map((name) => `export * from "../${name}/core";\n`).join(""),
  );
  writeFileSync(stamp, hash);
}
