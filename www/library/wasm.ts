import { instantiate } from "#wasm";

let starting: Promise<void> | undefined;

// The module is deflated before it becomes Base64, which would hide its repeated bytes from gzip.
// A worker calls this with the page's copy, so that its own script need not hold one.
export async function joinWasm(module: string): Promise<void> {
  const deflated = new Blob([Uint8Array.from(atob(module), (byte) => byte.charCodeAt(0))]);
  const inflated = deflated.stream().pipeThrough(new DecompressionStream("deflate"));
  await instantiate(await new Response(inflated).arrayBuffer());
}

export function startWasm(): Promise<void> {
  starting ??= joinWasm(packedWasm());
  return starting;
}
