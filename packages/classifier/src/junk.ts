/** Words that answer a question, and otherwise only acknowledge. */
const assent = `y|n|k+|o+k+(?:ay|ey|ie)?|yes+|yeah?|ye[ph]|yup|no+|nope|nah|sure|right|al+ ?right|correct|exactly|indeed|of course|absolutely|definitely|agreed|sounds (?:good|great|fine)|[네넵넹예응웅]+|어+|ㅇ+|ㅇㅋ|ㄴㄴ|오케이|그래요?|그럼요?|맞아요?|맞습니다|아니[요오]?|아뇨|좋아요?|좋습니다`;

/** Words that say nothing, whatever came before. */
const courtesy = `(?:many )?thanks?(?: you| u)?(?: (?:so|very) much| a lot| a million| again| anyway)?(?: for (?:that|this|(?:the|your|all the) (?:help|info|time)|helping|everything))?|thx|ty|cheers|(?:much |i )?appreciated?(?: it| that)?|(?:youre|you are) (?:very )?welcome|my pleasure|no (?:problem|worries)|np|any ?time|(?:glad|happy) (?:to|i could) help|hi+|hello+|hey+|hiya|howdy|yo|(?<=\\w )there|good (?:morning|afternoon|evening|night)|how are you(?: doing)?(?: today)?|whats up|(?:good ?)?bye|see (?:you|ya)(?: later| soon)?|talk (?:to you )?(?:later|soon)|take care|have a (?:good|great|nice) (?:day|one|night)|you too|got it|gotcha|i see|understood|noted|will do|(?:that )?makes sense|wow|o+h+|a+h+|u+[hm]+|h+m+|lol|lmao|(?:ha|he){2,}h?|oops|sorry|please|never ?mind|thats all|(?:how|what) (?:can|may) i (?:help|assist)(?: you)?(?: with)?(?: today)?|(?:just )?let me know if (?:you need anything|theres anything|you have any (?:other |more )?questions)(?: else)?|(?:is there )?anything else(?: i can help(?: you)? with)?|ping|pong|ack|test(?:ing)?|are you (?:still )?(?:there|alive)|heartbeat(?: ok)?|no reply|(?:(?:정말|너무|진짜) )?(?:고마워요?|고맙습니다|고맙다|감사(?:합니다|해요?|드립니다|드려요|요)?)|땡큐|천만에요|별말씀을요|안녕(?:하세요|하십니까|히 [계가]세요)?|하이|반가워요?|반갑습니다|잘 ?[자가]요?|좋은 (?:아침|하루)(?:이에요|입니다| 되세요| 보내세요)?|수고(?:했어요?|하셨습니다|하세요|해)?|알겠(?:어요?|습니다)|알았어요?|확인(?:했어요?|했습니다)|그렇(?:구나|군요)|미안(?:해요?)?|죄송합니다|무엇을 도와 ?드릴까요|[아오와음흠]+|아하|헐|대박|[ㅋㅎㅠㅜㄱㅅㅂ]+`;

/** Courtesies that may also be a name or a state, as in "Nice" and "Roger". */
const either = `(?:thats |very )?(?:great|good|nice|cool|fine|perfect|awesome|helpful)|excellent|roger(?: that)?`;

const phrase = new RegExp(`(?:(?<courtesy>${courtesy})|(?<assent>${assent})|${either})(?: |$)`, "y");
const longestFiller = 160;

export interface Filler {
  /** It holds a word that could answer a question. */
  assents: boolean;
  /** It holds thanks, a greeting or the like. */
  courteous: boolean;
}

/** Nothing unless the whole text is made of such phrases, so one word of any other kind or language keeps it. */
export function fillerOf(text: string): Filler | undefined {
  if (text.length > longestFiller) return undefined;
  const words =
    text
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu)
      ?.join(" ") ?? "";
  const filler = { assents: false, courteous: false };
  for (phrase.lastIndex = 0; phrase.lastIndex < words.length; ) {
    const match = phrase.exec(words);
    if (!match) return undefined;
    filler.assents ||= !match.groups?.courtesy;
    filler.courteous ||= !match.groups?.assent;
  }
  return filler;
}

const agentPoll =
  /^(?:Read|Check|Follow) HEARTBEAT\.md\b|\b(?:[Rr]eply|[Rr]espond|[Aa]nswer|[Ss]ay)(?: (?:with|only|exactly|just|ONLY)){0,3}:? ["'`]?(?:HEARTBEAT_OK|NO_REPLY)\b|HEARTBEAT_OK["'`]? ?(?:라고|로|만) /;
const pollLabel =
  /^\W{0,3}(?:(?:this is|an?|system|automated|automatic|scheduled|periodic|routine|cron|openclaw)\W{1,3}){0,4}(?:heart ?beat|keep-? ?alive|health ?check|하트비트)(?: (?:check|poll|ping|tick|prompt|message|체크|확인))?(?: #?\d+)?(?:$| ?[\]):>.,\n—-])/i;
const pollWords =
  /\b(?:check|reply|respond|alive|ok|ping|status|nothing|anything|still there)\b|확인|응답|^[^\p{L}]*(?:T[\d:.]+Z?\W*)?$/iu;

/** A scheduler's prompt that only wakes the agent. Talk about heartbeats, of people or of servers, is not one. */
export function isHeartbeat(text: string): boolean {
  if (text.length > 1500) return false;
  const label = pollLabel.exec(text)?.[0];
  if (label === undefined) return agentPoll.test(text);
  const rest = text.slice(label.length);
  return agentPoll.test(rest) || (pollWords.test(rest) && !/\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b/.test(rest));
}
