// Wasm as printable ASCII. Base64 hides repeated bytes from gzip, which costs about a quarter more.
// Here a byte is one character, after a prefix if it is 88 or more.

const FIRST = 35;
const SPAN = 88;
const PREFIXES = "|~";

export function encode(bytes: Uint8Array): string {
  const pack = (byte: number) =>
    (PREFIXES[Math.floor(byte / SPAN) - 1] ?? "") + String.fromCharCode(FIRST + (byte % SPAN));
  // "<" could end the script that a page holds it in.
  return Array.from(bytes, pack).join("").replaceAll("<", "!");
}

export function decode(text: string): Uint8Array<ArrayBuffer> {
  const bytes = [];
  let carry = 0;
  for (const character of text.replaceAll("!", "<")) {
    const prefix = PREFIXES.indexOf(character) + 1;
    if (!prefix) bytes.push(carry + character.charCodeAt(0) - FIRST);
    carry = prefix * SPAN;
  }
  return new Uint8Array(bytes);
}
