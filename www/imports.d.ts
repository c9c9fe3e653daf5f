// What scripts/build.ts turns these imports into.

declare module "#wasm-bytes" {
  const packed: string;
  export default packed;
}

declare module "*.css" {
  const text: string;
  export default text;
}
