/** What a sentence does, as far as its wording tells. `filler` is a courtesy, or leads in to something else. */
export type Cue = "instruction" | "decision" | "pending" | "next" | "personal" | "filler";

// English matches whole words. Korean matches inside words, since endings and particles attach to them.
const wording: Record<Cue, { english: string; korean: string }> = {
  instruction: {
    english:
      "always|never|from now on|going forward|don['’]?t (?!know|think)\\w+|do not|must|make sure|be sure to|remember|keep in mind|call me|only use|avoid|prefer|every time|whenever|at all times",
    korean: "항상|절대|앞으로|이제부터|반드시|꼭 |하지 ?마|지 ?말[고아]|기억해|명심|불러 ?줘|언제나|매번",
  },
  decision: {
    english:
      "decided?|decision|agreed?|chose|chosen|go(?:ing)? with|went with|settled? on|let['’]?s|we(?:['’]ll| will) use|picked|approved|confirmed|booked|cancell?ed|switch(?:ed)? to|instead of",
    korean: "결정|정했|기로 했|기로 하|하자|가자|합시다|[로걸] 할게|선택했|확정|합의|승인|예약했|취소했",
  },
  pending: {
    english:
      "still|not yet|(?:have|has)n['’]?t|pending|waiting|blocked|unresolved|remains? to|remaining (?:work|steps?|tasks?|items?)|left to|to-?do|open question|undecided|unfinished|needs? to",
    korean: "아직|보류|대기|기다리|남았|남은|미정|미해결|해야",
  },
  next: {
    english:
      "next(?=[,:]| (?:steps?|time|up|week|I|we)\\b)|then we|tomorrow|later|follow[- ]up|after that|(?:i|we)(?:['’]ll| will)|going to|plan to",
    korean: "다음|내일|나중에|이어서|예정|[할볼줄낼]게|하겠|계획",
  },
  personal: {
    english: "my|our|i am|i['’]m|i have|i['’]ve|i (?:live|work|like|love|hate|use|need|want)",
    korean: "나는|저는|내가|제가|우리|저희|내 |제 ",
  },
  filler: {
    english:
      "in mind|(?:remember|note) (?:that|this|it)|made a note|anything else|let me know|(?:happy|glad) to help|can I help|feel free|you['’]re welcome|nice to meet you|let me|now let['’]s",
    korean:
      "기억[할하해]|참고[할하]|더 궁금|더 필요|도와드릴까|언제든|^(?:안녕|반가워|반갑|천만에|별말씀)\\S*(?: \\S+)?$",
  },
};

const patterns = Object.entries(wording).map(
  ([cue, { english, korean }]) => [cue as Cue, new RegExp(`\\b(?:${english})\\b|${korean}`, "i")] as const,
);

export function cuesOf(sentence: string): Cue[] {
  const cues = patterns.flatMap(([cue, pattern]) => (pattern.test(sentence) ? [cue] : []));
  return sentence.endsWith(":") ? [...cues, "filler"] : cues;
}

const pointer =
  /\b(?:with|on|do|use|take|book(?:ed)?|pick(?:ed)?) (?:that|this|it|those|the (?:first|second|last))(?: one| option)?(?: then)?(?:[.,!]|$)|[그이저](?:걸로|거로|것으로|렇게|대로)/i;

/** Whether it says only "that" where the message before it named the thing. */
export function pointsBack(sentence: string): boolean {
  return pointer.test(sentence);
}

const thanks =
  /^(?:(?:thanks?|thank you|cheers|ok(?:ay)?|great|cool|nice|perfect|got it|hi|hello|hey)\b(?: \S+){0,2}|(?:고마워|고맙|감사|알겠|알았|안녕)\S*)[.!~]*$/i;

/** A person's own brief sentences often matter ("I quit."), so only known courtesies are passed over. */
export function isThanks(sentence: string): boolean {
  return thanks.test(sentence);
}
