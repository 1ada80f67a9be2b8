import type { MemoryRecord } from "@tidemark/core";
import { asksOfMemory, onlyAsks } from "./sentences.ts";

type Counted =
  "firstPerson" | "secondPerson" | "questions" | "timeWords" | "numbers" | "pastTense" | "tastes";
export type Wording = Counted | "names" | "onlyAsks" | "asksOfMemory";

/** How a message is worded, apart from its subject. Each pattern is counted in the folded text. */
const patterns: Record<Counted, RegExp> = {
  firstPerson:
    /\b(?:i|im|ive|my|me|mine|we|our)\b|(?<![가-힣])(?:나는|난|내가|내|나도|저는|제가|제|우리|저희)(?![가-힣])|[我私僕俺]/g,
  secondPerson: /\b(?:you|your|youre)\b|(?<![가-힣])(?:너는|넌|네가|니가|너|당신)(?![가-힣])|[你您]|あなた/g,
  questions: /\?/g,
  timeWords:
    /\b(?:yesterday|today|tonight|tomorrow|ago|last|next|recently|lately|just|since|weeks?|weekend|months?|years?|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b|어제|오늘|내일|지난|최근|요즘|작년|[昨今去明来][天日年]|最近|先[週月]/g,
  numbers: /\d+|\b(?:two|three|four|five|six|seven|eight|nine|ten|twice|dozen)\b/g,
  pastTense:
    /[a-z]{2}ed\b|\b(?:was|went|got|had|took|made|bought|saw|did|met|won|found|been)\b|[았었했갔왔샀봤됐였]|了|ました/g,
  tastes:
    /\b(?:prefer|like|love|enjoy|hate|dislike|avoid|favou?rite|allerg|aversion|fan of|only|never|always|refuse|interested)|좋아|싫어|선호|알레르기|喜欢|讨厌|好き|嫌い/g,
};

/** The order of `Analysis.features`. Stored records depend on it: add at the end. */
export const wordings: Wording[] = [
  ...(Object.keys(patterns) as Wording[]),
  "names",
  "onlyAsks",
  "asksOfMemory",
];

/** Counts past this say nothing more, nor does the rest of a long text. */
const maxCount = 9;
const maxLength = 1500;

export function wordingOf(text: string, folded: string): number[] {
  const count = (pattern: RegExp, within: string): number =>
    Math.min(maxCount, within.slice(0, maxLength).match(pattern)?.length ?? 0);
  return [
    ...Object.values(patterns).map((pattern) => count(pattern, folded)),
    count(/[a-z] ["“']?[A-Z][a-z]/g, text),
    +onlyAsks(folded),
    +asksOfMemory(folded),
  ];
}

const [onlyAsksAt, asksOfMemoryAt] = [wordings.indexOf("onlyAsks"), wordings.indexOf("asksOfMemory")];

/** A person's message that asks and tells nothing. */
export function isBareQuestion({ role, analysis }: MemoryRecord): boolean {
  return role === "user" && analysis.features[onlyAsksAt] === 1;
}

export function isQuestionToMemory({ role, analysis }: MemoryRecord): boolean {
  return role === "user" && analysis.features[asksOfMemoryAt] === 1;
}
