import { type Backlog, idSchema, limits, parse, TidemarkError } from "@tidemark/core";
import type {
  Conflict,
  Explanation,
  Fact,
  Memory,
  Page,
  ParkedJob,
  RecallResult,
  Scope,
  SentPrompt,
  SessionInfo,
  StoredMemory,
  TranscriptMessage,
  TurnReport,
} from "tidemark";
import * as z from "zod";

const scopesPerPage = 200;

const params = z.object({
  namespace: idSchema.optional(),
  user: idSchema.optional(),
  group: idSchema.optional(),
  session: z.string().default(""),
  turn: z.string().default(""),
  call: z.coerce.number().int().min(0).default(0),
  id: z.string().default(""),
  query: z.string().max(limits.query).default(""),
  status: z.enum(["current", "past", "all"]).default("current"),
  cursor: z.string().optional(),
});

/** What the charts need of a model call. */
export type TurnSummary = Pick<TurnReport, "turnId" | "call" | "tokens" | "usage" | "cut">;

const summaryOf = ({ turnId, call, tokens, usage, cut }: TurnReport): TurnSummary => ({
  turnId,
  call,
  tokens,
  usage,
  cut,
});

/** By the name in `/api/<name>`. */
export interface Answers {
  scopes: { items: Scope[]; more: boolean };
  sessions: Page<SessionInfo>;
  turns: TurnSummary[];
  transcript: Page<TranscriptMessage>;
  turn: { report: TurnReport; prompt?: SentPrompt; memories: StoredMemory[] };
  facts: Page<Fact>;
  conflicts: Page<Conflict>;
  history: { facts: Fact[]; sources: StoredMemory[] };
  search: RecallResult;
  explain: Explanation;
  jobs: { backlog: Backlog; parked: ParkedJob[] };
}

type Queries = { [Name in keyof Answers]: () => Promise<Answers[Name]> };

// Reading a group needs some member's id, and which one makes no difference.
const reader = "tidemark-inspector";

async function firstScopes(memory: Memory, query: string): Promise<Answers["scopes"]> {
  const items: Scope[] = [];
  for await (const scope of memory.scopes()) {
    if (!scope.id.toLowerCase().includes(query.toLowerCase())) continue;
    if (items.length === scopesPerPage) return { items, more: true };
    items.push(scope);
  }
  return { items, more: false };
}

/** A filtered page can be empty before the last, which would read as "there are none". */
async function nextFilled<Item>(
  read: (cursor?: string) => Promise<Page<Item>>,
  cursor?: string,
): Promise<Page<Item>> {
  const page = await read(cursor);
  return page.items.length === 0 && page.nextCursor !== undefined ? nextFilled(read, page.nextCursor) : page;
}

/** All that the page can ask. None of these writes. */
export function queriesFor(root: Memory, given: unknown): Queries {
  const { namespace, user, group, session, turn, call, id, query, status, cursor } = parse(
    params,
    given,
    "request",
  );
  const memory = namespace === undefined ? root : root.namespace(namespace);
  const ids = { userId: user ?? (group === undefined ? "" : reader), groupId: group };
  const inSession = { ...ids, sessionId: session };
  return {
    scopes: () => firstScopes(memory, query),
    sessions: () => memory.sessions.list({ ...ids, cursor }),
    turns: async () => (await memory.inspect.turns(inSession)).map(summaryOf),
    transcript: () => memory.sessions.transcript({ ...inSession, limit: 200, cursor }),
    async turn() {
      const report = (await memory.inspect.turns(inSession)).find(
        (one) => one.turnId === turn && one.call === call,
      );
      if (!report) throw new TidemarkError("not_found", "The session's journal no longer holds this turn.");
      const mentioned = [
        ...report.hits.map((hit) => hit.id),
        ...report.decisions.flatMap(({ factId, retiredIds = [] }) => [
          ...(factId ? [factId] : []),
          ...retiredIds,
        ]),
      ];
      const [prompt, memories] = await Promise.all([
        memory.inspect.prompt({ ...inSession, turnId: turn, call }),
        memory.inspect.memories({ ...ids, ids: mentioned.slice(0, 1000) }),
      ]);
      return { report, prompt, memories };
    },
    facts: () => nextFilled((cursor) => memory.facts.list({ ...ids, status, cursor }), cursor),
    conflicts: () => nextFilled((cursor) => memory.facts.conflicts({ ...ids, limit: 20, cursor }), cursor),
    async history() {
      const facts = await memory.facts.history({ ...ids, id });
      return {
        facts,
        sources: await memory.inspect.sources({ ...ids, ids: facts.map((fact) => fact.id).slice(-100) }),
      };
    },
    search: () => memory.recall({ ...ids, query }),
    explain: () => memory.explain({ ...ids, query, id }),
    async jobs() {
      const [backlog, parked] = await Promise.all([memory.jobs.backlog(), memory.jobs.parked()]);
      return { backlog, parked };
    },
  };
}
