import { isLight } from "../text/light-terms.ts";
import { isBareQuestion, isQuestionToMemory } from "../text/wording.ts";
import type { Entry } from "./pool.ts";

/** A longer reply has more to say than what it repeats. */
export const longestEcho = 24;

function termsIn({ record }: Entry): string[] {
  return record.analysis.terms;
}

/** What a person told, and did not only ask. */
export function isStatement({ record }: Entry): boolean {
  return (record.role ?? "user") === "user" && !isBareQuestion(record);
}

/** The terms of a reply that weigh something, and are in none of these messages. */
export function termsBeyond(reply: Entry, ...known: Entry[]): string[] {
  return termsIn(reply).filter((term) => !isLight(term) && !known.some((one) => termsIn(one).includes(term)));
}

/** The earlier statement from which the assistant took its answer to a question such as "Where do I live?". */
function recited(reply: Entry, question: Entry, entries: Entry[]): Entry | undefined {
  const answer = termsBeyond(reply, question);
  let source: Entry | undefined;
  let most = answer.length / 3;
  for (const entry of entries) {
    if (entry.record.at >= question.record.at || !isStatement(entry)) continue;
    const shared = answer.filter((term) => termsIn(entry).includes(term)).length;
    if (shared > most) [source, most] = [entry, shared];
  }
  return source;
}

/** Links the assistant's replies to the statements that they repeat. What repeats an outdated one is outdated too. */
export function linkEchoes(entries: Entry[]): void {
  for (const reply of entries) {
    const { before, record } = reply;
    if (record.role !== "assistant" || before?.record.role !== "user") continue;
    const isShort = termsIn(reply).length <= longestEcho;
    if (!isShort && !before.outdated) continue;
    const repeats =
      isStatement(before) && termsIn(reply).some((term) => !isLight(term) && termsIn(before).includes(term));
    const source = repeats ? before : isQuestionToMemory(before.record) && recited(reply, before, entries);
    if (!source) continue;
    if (isShort) reply.echoes = source;
    if (source.outdated) [reply.outdated, reply.successors] = [true, source.successors];
  }
}
