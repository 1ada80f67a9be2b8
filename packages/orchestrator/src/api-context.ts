import type { Scope } from "@tidemark/core";
import type { Runtime } from "./runtime.ts";

/** What a group of public calls needs: one namespace's view of the runtime. */
export interface ApiContext {
  runtime: Runtime;
  namespace: string;
  scope(ids: { userId: string; groupId?: string } | { groupId: string }): Scope;
  /** Every public call goes through this: it refuses a closed memory, and `close` waits for the call. */
  call<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Makes `close`, but not `flush`, wait up to `graceMs` until the function that it gives is called. */
  hold(graceMs: number): () => void;
}
