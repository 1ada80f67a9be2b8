import { text } from "node:stream/consumers";
import type { Fact, Memory } from "tidemark";

/** Such as "facts.list". The table below has to name every call, or it does not compile. */
type CallName<Group> = {
  [Name in keyof Group & string]: Group[Name] extends (...args: never[]) => unknown
    ? Name
    : `${Name}.${CallName<Group[Name]>}`;
}[keyof Group & string];

/** The first two do no I/O, and a memory closes only once. */
type Untimed = "on" | "namespace" | "close";

type Timed = () => unknown;

/** Readies one call, and gives the part that is timed. */
export type Prepare = () => Timed | Promise<Timed>;

export interface Filled {
  memory: Memory;
  userId: string;
  /** A session of many turns. */
  sessionId: string;
  /** What the person asks, none of it stored. */
  questions: string[];
}

export function timedCalls(filled: Filled): Record<Exclude<CallName<Memory>, Untimed>, Prepare> {
  const { memory, userId, sessionId, questions } = filled;
  const user = { userId };
  const session = { userId, sessionId };
  let made = 0;
  const question = (): string => questions[made++ % questions.length] as string;
  const said = (): { role: "user"; content: string }[] => [{ role: "user", content: question() }];
  const same =
    (call: Timed): Prepare =>
    () =>
      call;
  const after =
    <Made>(make: () => Promise<Made>, call: (made: Made) => unknown): Prepare =>
    () =>
      make().then((result) => () => call(result));

  const note = (): string => `The code of locker ${++made} is zx${made}q.`;
  const newFact = (): Promise<Fact> => memory.facts.add({ ...user, text: note() });
  const updatedFact = async (): Promise<Fact> =>
    memory.facts.update({ ...user, id: (await newFact()).id, text: note() });
  const hitIds = async (): Promise<string[]> =>
    (await memory.timeline({ ...user, limit: 10 })).items.flatMap(({ episodes }) =>
      episodes.map(({ id }) => id),
    );
  const lesson = () => memory.lessons.add({ ...user, task: question(), text: note() });
  async function newSession(): Promise<typeof session> {
    const fresh = { userId, sessionId: `new ${made}` };
    await memory.record({ ...fresh, messages: Array.from({ length: 20 }, said).flat() });
    return fresh;
  }
  const exported = (): Promise<string> => text(memory.export(user));
  async function copyIn(namespace: string): Promise<Memory> {
    const tenant = memory.namespace(namespace);
    await tenant.import({ ...user, data: await exported() });
    return tenant;
  }

  return {
    turn: same(() => memory.turn({ ...session, input: question() }, () => "Noted.")),
    begin: same(async () => {
      const turn = await memory.begin({ ...session, history: "stored", messages: said() });
      await turn.finish([{ role: "assistant", content: "Noted." }]);
    }),
    record: same(() => memory.record({ ...session, messages: said() })),
    flush: same(() => memory.flush()),
    recall: same(() => memory.recall({ ...user, query: question() })),
    explain: after(newFact, ({ id }) => memory.explain({ ...user, id, query: question() })),
    timeline: same(() => memory.timeline(user)),
    "sessions.list": same(() => memory.sessions.list(user)),
    "sessions.transcript": same(() => memory.sessions.transcript(session)),
    "sessions.window": same(() => memory.sessions.window(session)),
    "sessions.state.set": same(() => memory.sessions.state.set({ ...session, state: { step: made++ } })),
    "sessions.state.get": same(() => memory.sessions.state.get(session)),
    "sessions.pop": after(newSession, memory.sessions.pop),
    "sessions.end": after(newSession, memory.sessions.end),
    "sessions.delete": after(newSession, memory.sessions.delete),
    "facts.list": same(() => memory.facts.list(user)),
    "facts.add": same(newFact),
    "facts.update": after(newFact, ({ id }) => memory.facts.update({ ...user, id, text: note() })),
    "facts.history": after(updatedFact, ({ id }) => memory.facts.history({ ...user, id })),
    "facts.undo": after(updatedFact, ({ id }) => memory.facts.undo({ ...user, id })),
    "facts.pin": after(newFact, ({ id }) => memory.facts.pin({ ...user, id })),
    "facts.resolve": after(newFact, ({ id }) => memory.facts.resolve({ ...user, id })),
    "facts.delete": after(newFact, ({ id }) => memory.facts.delete({ ...user, id })),
    "facts.conflicts": same(() => memory.facts.conflicts(user)),
    "facts.consolidate": same(() => memory.facts.consolidate(user)),
    forget: after(newFact, () => memory.forget({ ...user, about: `zx${made}q` })),
    prune: same(() => memory.prune({ ...user, maxAge: "36500d" })),
    "lessons.add": same(lesson),
    "lessons.list": same(() => memory.lessons.list(user)),
    "lessons.delete": after(lesson, ({ id }) => memory.lessons.delete({ ...user, id })),
    "notes.replace": same(() =>
      memory.notes.replace({ ...user, files: [{ file: "MEMORY.md", markdown: note() }] }),
    ),
    "notes.paths": same(() => memory.notes.paths(user)),
    "inspect.turns": same(() => memory.inspect.turns(session)),
    "inspect.prompt": after(
      () => memory.turn({ ...session, input: question() }, () => "Noted."),
      ({ turnId }) => memory.inspect.prompt({ ...session, turnId }),
    ),
    "inspect.memories": after(hitIds, (ids) => memory.inspect.memories({ ...user, ids })),
    "inspect.sources": after(hitIds, (ids) => memory.inspect.sources({ ...user, ids })),
    "jobs.backlog": same(() => memory.jobs.backlog()),
    "jobs.parked": same(() => memory.jobs.parked()),
    "jobs.retry": same(() => memory.jobs.retry()),
    scopes: same(() => memory.scopes().next()),
    reembed: same(() => memory.reembed()),
    export: same(exported),
    import: after(exported, (data) => memory.import({ userId: `copy ${made++}`, data })),
    erase: after(
      () => copyIn("erased"),
      (tenant) => tenant.erase(user),
    ),
    eraseNamespace: after(
      () => copyIn("erased"),
      (tenant) => tenant.eraseNamespace("erased"),
    ),
  };
}
