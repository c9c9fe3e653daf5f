import workerScript from "#check-worker";
import packed from "#wasm-bytes";
import { examine, type Outcome } from "./examine";

/** In characters or bytes. Anything longer is checked in a worker and kept out of the text box. */
export const SHORT = 200_000;
/** A byte more than the checker takes, so that it refuses a huge file that was never read whole. */
const READ_AT_MOST = 2 ** 26 + 1;

export async function checkApart(
  source: string | Blob,
  ruleIndex: number,
  signal: AbortSignal,
): Promise<Outcome> {
  const input = typeof source === "string" ? source : await bytesOf(source);
  if (!input) return { code: "unreadable" };
  signal.throwIfAborted();
  if (input.length <= SHORT) return examine(input, ruleIndex);

  const url = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
  let worker: Worker | undefined;
  try {
    return await new Promise((resolve, reject) => {
      worker = new Worker(url);
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = signal.onabort = reject;
      worker.postMessage([packed, input, ruleIndex]);
    });
  } catch {
    signal.throwIfAborted();
    // A host's policy may forbid workers.
    return examine(input, ruleIndex);
  } finally {
    // Wasm memory never shrinks, so each worker is used once.
    worker?.terminate();
    URL.revokeObjectURL(url);
  }
}

function bytesOf(file: Blob): Promise<Uint8Array | undefined> {
  const reading = file.slice(0, READ_AT_MOST).arrayBuffer();
  return reading.then(
    (buffer) => new Uint8Array(buffer),
    () => undefined,
  );
}
