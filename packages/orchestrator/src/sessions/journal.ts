import type { Commit, Json } from "@tidemark/core";
import type { Settings } from "../options.ts";

/** A line ages by itself, also in a session that is kept alive. */
export function journalOf(
  { journalLines, sessionTtl }: Settings,
  lines: Json[],
): NonNullable<Commit["journal"]> {
  return { lines, keep: journalLines, ttlMs: sessionTtl };
}
