import { instantiate } from "#wasm";
import packed from "#wasm-bytes";

let starting: Promise<void> | undefined;

// The module is deflated before it becomes Base64, which would hide its repeated bytes from gzip.
async function start(): Promise<void> {
  const deflated = new Blob([Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0))]);
  const inflated = deflated.stream().pipeThrough(new DecompressionStream("deflate"));
  await instantiate(await new Response(inflated).arrayBuffer());
}

export function startWasm(): Promise<void> {
  starting ??= start();
  return starting;
}
