import { randomUUID } from "node:crypto";
import { type Commit, type SessionRef, TidemarkError } from "@tidemark/core";
import type { Runtime } from "../runtime.ts";
import { readSession, type Session } from "./read-session.ts";

export type Change = Omit<Commit, "id" | "now" | "expect">;

const attempts = 20;

/** Commits a change to the session as it was read, and works it out anew if a turn got in between. */
export async function rewriteSession(
  runtime: Runtime,
  ref: SessionRef,
  changeOf: (session: Session) => Promise<Change | undefined>,
): Promise<void> {
  for (let attempt = 0; attempt < attempts; attempt++) {
    const session = await readSession(runtime, ref);
    const { generation, length } = session;
    const change = generation !== undefined && (await changeOf(session));
    if (!change) return;
    const commit = { ...change, id: randomUUID(), now: runtime.now(), expect: { generation, length } };
    if ((await runtime.buffer.commit(ref, commit)).status !== "conflict") return;
  }
  throw new TidemarkError(
    "conflict",
    "A session kept changing while messages were taken out of it. Try again.",
  );
}
