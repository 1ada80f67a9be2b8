import { digest, type Scope, type SessionRef } from "@tidemark/core";

// A scope's epoch covers its own erasure. For any other, the buffer carries a notice to the turns in flight,
// of which it may know nothing yet. These are the subjects.

export function namespaceSubject(namespace: string): string {
  return digest("namespace", namespace);
}

/** A user in every group of a namespace. */
export function userSubject(namespace: string, userId: string): string {
  return digest("user", namespace, userId);
}

/** Also a tombstone, which tells for good that the history of an old tab may have been erased. */
export function memberSubject({ namespace, id }: Scope, userId: string): string {
  return digest("member", namespace, id, userId);
}

/** Also such a tombstone. */
export function sessionSubject({ scope, sessionId }: SessionRef): string {
  return digest("session", scope.namespace, scope.type, scope.id, sessionId);
}

/** The parts of its scope that a turn belongs to, the narrowest first. */
export function partSubjects(ref: SessionRef, author: string): [string, ...string[]] {
  const session = sessionSubject(ref);
  return ref.scope.type === "group" ? [memberSubject(ref.scope, author), session] : [session];
}

/** A notice of any of these refuses a turn that began before it. */
export function turnSubjects(ref: SessionRef, author: string): string[] {
  const { namespace, type } = ref.scope;
  const subjects = [namespaceSubject(namespace), ...partSubjects(ref, author)];
  return type === "group" ? [...subjects, userSubject(namespace, author)] : subjects;
}
