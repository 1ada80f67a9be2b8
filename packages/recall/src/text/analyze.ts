import type { Analysis, MemoryDraft } from "@tidemark/core";
import { timeSpansIn } from "../time/time-spans.ts";
import { onlyAsks } from "./sentences.ts";
import { foldText, termsOf, termsOfFolded } from "./terms.ts";
import { topicsTold } from "./topics.ts";
import { wordingOf } from "./wording.ts";

/** A date deep in a long text is seldom what the text is about. */
const datedLength = 2000;
/** A longer text touches on too many topics. */
const topicalLength = 300;

/** Topics are for what people tell of themselves. */
function hasTopics({ role = "user" }: MemoryDraft, folded: string): boolean {
  return role === "user" && folded.length <= topicalLength && !onlyAsks(folded);
}

export function analyze(draft: MemoryDraft): Analysis {
  const folded = foldText(draft.text);
  const idioms: string[] = [];
  const said = termsOfFolded(folded, idioms);
  // Asking for a person finds what they said, not only where they were addressed.
  const speaker = draft.name ? termsOf(draft.name) : [];
  const terms = said.concat(idioms, speaker, hasTopics(draft, folded) ? topicsTold(said, draft) : []);
  const [about] = timeSpansIn(folded.slice(0, datedLength), draft.at, draft.timeZone, "nearest");
  const features = wordingOf(draft.text, folded);
  return about ? { terms, features, about: { from: about.from, to: about.to } } : { terms, features };
}
