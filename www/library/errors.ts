/** An error like those that Rust throws: people read its message, programs its code. */
export function refusal(code: string, message = code): Error {
  return Object.assign(new Error(message), { code });
}

export function codeOf(error: unknown): string {
  return (error as { code: string }).code;
}

/** Why the checker refused a text: the code, and the parts of its message. */
export interface Refusal {
  code: string;
  line?: number | null;
  text?: string;
  found?: number;
  expected?: number;
}
