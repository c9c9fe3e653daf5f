// What scripts/build.ts provides.

/** The bundle's wasm, deflated, in Base64. */
declare function packedWasm(): string;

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
