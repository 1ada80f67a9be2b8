/** Whose memory it is. Both ids are opaque text. */
export interface Scope {
  namespace: string;
  type: "user" | "group";
  id: string;
}

export type Channel = "dm" | "group";

export interface SessionRef {
  scope: Scope;
  sessionId: string;
}

export function sameScope(one: Scope, other: Scope): boolean {
  return one.id === other.id && one.type === other.type && one.namespace === other.namespace;
}

export function channelOf(scope: Scope): Channel {
  return scope.type === "group" ? "group" : "dm";
}

export interface ScopeQuery {
  namespace?: string;
  /** A hint: a backend that cannot narrow by it may give the other type too. */
  type?: Scope["type"];
  limit: number;
  cursor?: string;
}
