// Serves dist/ on loopback, and rebuilds it when a source file changes.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, watch } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { build } from "./build";

const OPENERS: Record<string, string> = { darwin: "open", win32: "explorer" };

export async function serve(): Promise<void> {
  await build();
  let built = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  for (const folder of ["src", "www"]) {
    watch(folder, { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        built = built.then(build).catch((error: Error) => console.error(error.message));
      }, 100);
    });
  }

  const server = createServer(async (request, response) => {
    await built;
    const name = request.url?.slice(1).split("?")[0] || "index.html";
    if (!readdirSync("dist").includes(name)) return response.writeHead(404).end("Not found");
    const type = name.endsWith(".html") ? "text/html" : "text/javascript";
    response.writeHead(200, { "content-type": type, "cache-control": "no-store" });
    return response.end(readFileSync(`dist/${name}`));
  });
  const listen = (port: number) => once(server.listen(port, "127.0.0.1"), "listening");
  const port = Number(process.env.PORT ?? 8080);
  await listen(port).catch(() => {
    console.log(`Port ${port} is taken, so another is used.`);
    return listen(0);
  });

  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  console.log(`\nOpen ${address} (reload after a change; Ctrl+C stops)`);
  if (process.stdout.isTTY) {
    // Without a desktop there is nothing to open, and the address above is enough.
    spawn(OPENERS[process.platform] ?? "xdg-open", [address], { stdio: "ignore" }).on("error", () => {});
  }
}
