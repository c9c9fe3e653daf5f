import * as bindings from "#wasm";
import packed from "#wasm-bytes";
import { decode } from "./packing";

// wasm-bindgen's loader would fetch a file, so the module is joined to its bindings here.
type Glue = WebAssembly.ModuleImports & { __wbg_set_wasm(exports: WebAssembly.Exports): void };

let starting: Promise<void> | undefined;

async function start(): Promise<void> {
  const glue = bindings as unknown as Glue;
  const { instance } = await WebAssembly.instantiate(decode(packed), { "./core_bg.js": glue });
  glue.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
}

export function startWasm(): Promise<void> {
  starting ??= start();
  return starting;
}
