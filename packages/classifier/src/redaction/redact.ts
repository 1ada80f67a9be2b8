import { normalize } from "@tidemark/core";
import { cardNumbers } from "./card-numbers.ts";
import { type Span, secretSpans } from "./span.ts";
import { credentialHint, statedSecrets } from "./stated-secrets.ts";
import { tokenShapes } from "./token-shapes.ts";
import { vendorTokens } from "./vendor-tokens.ts";

const mark = "[redacted]";
const mayHoldToken = /(?<![\w+/.-])[\w+/.-]{20}|-----BEGIN|[Bb]earer |[Aa]uthorization/;
const urlPassword = /:\/\/[^\s:/@]{0,256}:(?<secret>[^\s/]{1,256})@[\w[]/dg;
const curlPassword = / (?:-u|--user) ["']?[\w.@-]{1,100}:(?<secret>[^\s"']+)/dg;
const isLiteral = (value: string): boolean => !/^[$<{]/.test(value);

/** Replaces credentials with `[redacted]`. Ordinary text costs a few quick scans. */
export function redact(original: string): string {
  // The words that give a secret away are known in their composed form.
  const composed = normalize(original);
  // Of the same length, so that offsets carry over.
  const text = composed.replaceAll("\u00a0", " ");
  const spans: Span[] = [
    ...(mayHoldToken.test(text) ? [...vendorTokens(text), ...tokenShapes(text)] : []),
    ...(text.includes("://") ? secretSpans(text, urlPassword, isLiteral) : []),
    ...(text.includes("curl ") ? secretSpans(text, curlPassword, isLiteral) : []),
    ...(/\d{4}[ -]?\d{4}/.test(text) ? cardNumbers(text) : []),
    ...(credentialHint.test(text) ? statedSecrets(text) : []),
  ];
  if (spans.length === 0) return original;
  let result = "";
  let done = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start >= done) result += composed.slice(done, start) + mark;
    done = Math.max(done, end);
  }
  return result + composed.slice(done);
}
