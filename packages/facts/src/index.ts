// The rules' tables are large, so `./reading` and `./model` are entries of their own, to be imported on first use.
export * from "./fact.ts";
export type { Finding, Statement } from "./finding.ts";
export { keyFor, storedKeys } from "./reconciling/keys.ts";
export { Ledger } from "./reconciling/ledger.ts";
export { type Candidate, candidateOf, type Decision, reconcile } from "./reconciling/reconcile.ts";
export { unlink } from "./reconciling/removal.ts";
export { overdue } from "./retention.ts";
