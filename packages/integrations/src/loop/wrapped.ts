import { TidemarkError } from "@tidemark/core";

/** Under this key a wrapper holds what it wraps. It is registered, so the ESM and CommonJS builds agree on it. */
export const original: unique symbol = Symbol.for("tidemark.original");

/** A client or model without its memory: through two wrappers, a turn would be recorded twice. */
export function unwrap<Given>(given: Given): Given {
  return (given as { [original]?: Given })[original] ?? given;
}

/** `method` is one that the first argument of `caller` has if it is `expected`. */
export function assertMethod(method: unknown, caller: string, expected: string): void {
  if (typeof method !== "function") {
    throw new TidemarkError("invalid_input", `${caller} takes ${expected} as its first argument.`);
  }
}
