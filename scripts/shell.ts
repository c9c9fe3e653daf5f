import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The full path of a program on PATH. */
export function which(name: string): string | undefined {
  const endings = process.platform === "win32" ? [".exe", ".cmd"] : [""];
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find(existsSync);
}

function spawn(command: string, args: string[], stdio: "inherit" | "pipe", env?: NodeJS.ProcessEnv) {
  // Windows starts npm's .cmd shims only through a shell.
  const shell = which(command)?.endsWith(".cmd") ?? false;
  return spawnSync(command, args, { stdio, shell, encoding: "utf8", env: { ...process.env, ...env } });
}

/** Runs a program in view of the user and says whether it worked. */
export function attempt(command: string, args: string[], env?: NodeJS.ProcessEnv): boolean {
  return spawn(command, args, "inherit", env).status === 0;
}

export function run(command: string, args: string[], env?: NodeJS.ProcessEnv): void {
  if (!attempt(command, args, env)) throw new Error(`This failed: ${command} ${args.join(" ")}`);
}

/** What a program prints; nothing if it is missing. */
export function output(command: string, args: string[]): string {
  return spawn(command, args, "pipe").stdout?.trim() ?? "";
}
