import type { Metadata } from "@tidemark/core";
import { redact } from "./redact.ts";

function redactValue(key: string, value: string): string {
  const label = `${key}: `;
  // As in a message, a name such as `password` gives its value away.
  const labelled = redact(label + value);
  return labelled.startsWith(label) ? labelled.slice(label.length) : redact(value);
}

export function redactMetadata(metadata: Metadata): Metadata {
  return Object.fromEntries(
    Object.entries(metadata).map(([key, value]) => [
      key,
      typeof value === "string" ? redactValue(key, value) : value,
    ]),
  );
}
