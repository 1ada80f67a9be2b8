// All of these take folded text.

export function sentencesIn(text: string): string[] {
  return text.split(/(?<=[.!?])\s+|(?<=[。\n])/);
}

const opener = "^(?:(?:hey|hi|ok|okay|so|and|but|also|anyway|please|btw|oh|wow)[, ]{1,2}){0,3}";
const wh = "(?:what|where|when|who|why|which|how)";
const auxiliary = "(?:can|could|would|will|do|does|did|is|are|am|was|were|should|have|has)";
const request =
  "(?:(?:tell|give|show|help|remind|make|find) me|write|explain|translate|summari[sz]e|convert|recommend|suggest)";
const englishAsking = new RegExp(
  `${opener}(?:(?:${wh}|${auxiliary}|any)\\b.*\\?|${wh}(?:['’]?s| ${auxiliary}| many| much| long| to)\\b|${auxiliary} (?:i|you|we|there)\\b|${request}\\b)`,
);
const koreanAsking =
  /(?:\?|(?:줘|줄래|주세요|줘봐|까|나요|더라|뭐야|뭐지|뭐임|뭐게|어때)요?|(?:뭐|무슨|어디|언제|누구|얼마|몇|어느|어떻게).{0,20}[지죠야해돼]요?)[.!~ ]{0,5}$/;
/** A clause that tells something on the way to a question: "두부가 토하는데 괜찮을까?" */
const koreanClause = /(?:[는은인한]데|[어아해라]서|니까|거든|때문에),? /;
const longestQuestion = 160;

/** A question or a request. */
export function isAsking(sentence: string): boolean {
  const text = sentence.trim();
  const end = text.slice(-40);
  return englishAsking.test(text.slice(0, longestQuestion)) || koreanAsking.test(end);
}

/** A short question or request that tells nothing besides. */
export function onlyAsks(text: string): boolean {
  if (text.length > longestQuestion) return false;
  return sentencesIn(text.trim()).every((sentence) =>
    /[가-힣]/.test(sentence)
      ? koreanAsking.test(sentence) && !koreanClause.test(sentence)
      : englishAsking.test(sentence),
  );
}

const recalling = new RegExp(
  `${opener}(?:what|where|when|who|which|how (?:old|many|much))\\b(?!.*\\b(?:should|can|could|best|good)\\b).*\\b(?:my|our|i|we|again)\\b|\\byou (?:remember|recall)\\b` +
    "|(?:[였했었았랬][지죠]|[였했었랬]나요|더라|뭐게|맞춰 ?봐|기억(?:나|해|하))|^(?:내|나|제|저|우리|저희)가? .*(?:(?:뭐|뭔|무슨|어느|어디|언제|누구|몇).{0,8}[야지죠요]|알아|아세요)\\??$",
);

/** A question about the asker's own affairs, whose answer comes from memory. */
export function asksOfMemory(text: string): boolean {
  return onlyAsks(text) && recalling.test(text);
}
