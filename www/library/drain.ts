import type * as wasm from "#wasm";
import type { Step } from "./api";

/** Drains a wasm generator, and frees it when it ends or is left. */
export function* drain(generator: wasm.Generator): Generator<Step, undefined> {
  try {
    for (let step = generator.pull(); step; step = generator.pull()) yield step;
  } finally {
    generator.free();
  }
}
