// What scripts/build.ts turns these imports into.

declare module "#wasm-bytes" {
  const packed: string;
  export default packed;
}

declare module "#check-worker" {
  const script: string;
  export default script;
}

declare module "*.css" {
  const text: string;
  export default text;
}

/** The embed page, with a comment where the element's script goes. */
declare module "*/embed.html" {
  const text: string;
  export default text;
}
