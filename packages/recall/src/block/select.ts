import { episodeId, type MemoryRecord } from "@tidemark/core";
import { termsBeyond } from "../rank/echoes.ts";
import { type Entry, shareSource } from "../rank/pool.ts";
import type { Ranking } from "../rank/rank.ts";
import type { Ranked } from "../rank/rules.ts";
import { termsOf } from "../text/terms.ts";

/** Why a candidate is kept out of the block, other than for want of room. */
export type PassedOver = "in_window" | "duplicate" | "unrelated" | "weak";

/** A message's text without the words that a fact rests on. */
export function withoutFact(text: string, fact: MemoryRecord): string {
  return text.replace(fact.fact?.quote ?? fact.text, "…");
}

/** Whether a fact is all that its episode says. */
function covers(fact: MemoryRecord, episode: MemoryRecord): boolean {
  return termsOf(withoutFact(episode.text, fact)).length === 0;
}

/** Whether the window shows it already, as a message or in an earlier block. */
export function isInWindow(
  { record, scope, facts }: Pick<Entry, "record" | "scope" | "facts">,
  shown: ReadonlySet<string>,
): boolean {
  if (shown.size === 0) return false;
  if (shown.has(record.id) || facts.some((fact) => shown.has(fact.id) && covers(fact, record))) return true;

  return (
    record.kind === "fact" &&
    record.sources.some(({ sessionId, messageId }) => shown.has(episodeId({ scope, sessionId }, messageId)))
  );
}

function sameItems<Item>(a: Item[], b: Item[]): boolean {
  return a.length === b.length && a.every((item, place) => item === b[place]);
}

function repeats(first: Entry, second: Entry): boolean {
  const a = first.record;
  const b = second.record;
  if (first.outdated !== second.outdated) return false;
  if (
    a.kind !== b.kind &&
    (a.kind === "fact" ? b : a).kind === "episode" &&
    (a.kind === "fact" || b.kind === "fact")
  ) {
    if (first.scope === second.scope && shareSource(a, b)) return a.kind === "episode" ? true : covers(a, b);
  }
  return (
    // "Yes" means something new each time, and so does "I ran today".
    a.analysis.terms.length > 1 &&
    sameItems(a.analysis.terms, b.analysis.terms) &&
    sameItems(a.analysis.features, b.analysis.features) &&
    a.analysis.about?.from === b.analysis.about?.from &&
    a.author === b.author &&
    (a.role ?? "user") === (b.role ?? "user")
  );
}

/** "Got it, no mushrooms", or an answer that the assistant read from memory. */
function onlyEchoes(entry: Entry): boolean {
  const { echoes, before } = entry;
  return echoes !== undefined && (echoes !== before || termsBeyond(entry, echoes).length <= 1);
}

/** The best `limit` that say something new. */
export function selectHits(
  { ranked, evidence }: Ranking,
  limit: number,
  shown: ReadonlySet<string>,
  passedOver: Map<Ranked, PassedOver>,
): Ranked[] {
  const hits: Ranked[] = [];
  // Only these can repeat each other: equally long texts, and a fact and its episode.
  const byLength = new Map<number, Entry[]>();
  const bySession = new Map<number, Entry[]>();
  for (const one of ranked) {
    if (hits.length >= limit) break;
    const { entry } = one;
    const length = entry.record.analysis.terms.length;

    if (isInWindow(entry, shown)) passedOver.set(one, "in_window");
    else if (
      (!evidence.query.intents.asksAssistant && onlyEchoes(entry)) ||
      (byLength.get(length) ?? [])
        .concat(bySession.get(entry.session) ?? [])
        .some((earlier) => repeats(earlier, entry))
    ) {
      passedOver.set(one, "duplicate");
      continue;
    } else hits.push(one);
    if (!byLength.get(length)?.push(entry)) byLength.set(length, [entry]);
    if (!bySession.get(entry.session)?.push(entry)) bySession.set(entry.session, [entry]);
  }
  return hits;
}
