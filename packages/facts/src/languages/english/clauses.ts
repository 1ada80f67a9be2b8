import { kindWords } from "../kinds.ts";
import { everywhere, oneOf } from "../language.ts";
import { habits } from "./words.ts";

export const asking: string = oneOf("what whats which who whom whose where when why how");
const auxiliary = oneOf(
  "do does did can could should would will shall may might must am is are was were have has had",
);
const request = oneOf(
  "tell show find give get book suggest recommend help write make explain list set remind send check let'?s",
);
const transform = oneOf(
  "translat(?:e|ion) rewrite rephrase reword paraphrase proofread summari[sz]e transcribe spell.?check",
);
const languages = oneOf(kindWords.things.language ?? "");
/** Words after which "I" or "my" goes on with the same clause. */
const binders =
  oneOf(`${asking} ${auxiliary} if unless whenever whether that than as like until till once while before after
  think thought guess suppose supposing imagine pretend assume assuming say says said saying wish hope dreamt dreamed know knew told
  me him her them claims? thinks believes? heard forget forgot remember sure maybe perhaps case time not mention about
  cannot don'?t didn'?t can'?t won'?t isn'?t aren'?t`);
const subjectAhead = String.raw`(?:i|we|im|ive|weve|my|our|he|she|they|it'?s|(?:it|that) (?:is|was)(?:n'?t)?|that'?s)\b`;
export const everydayVerb: string = `${oneOf(`${habits} live love like hate enjoy own use drive speak prefer deploy`)}s?`;
const verbAhead = String.raw`(?:(?:now|also|just|recently|then|currently|really) )?(?:${everydayVerb}|have|has|am|is|moved|joined|started|switched|got|bought|sold|quit|left|will|working at|don'?t|do not|can'?t|never|always|used to|no longer|stopped)\b`;
const orderAhead = String.raw`(?:please|forget|delete|(?<=, |so )(?:always|never)|call me|${request}|${asking}|any (?:ideas|tips|suggestions)|${auxiliary} (?:i|you|we|there|it|(?:some|any)(?:one|body)))\b`;

/** What a second verb may hang on, as in "I want to relax and play guitar". */
const openVerb = String.raw`\b(?:(?<!(?:moved|switched|allergic|relocated|used) )to|can|will|ll|helps?|makes?|lets?|that|which|who|when) (?:(?!\b(?:i|we)\b).){0,80}`;
const opener = String.raw`^(?:\w+|these days|from now on|going forward|last \w+|as of \w+|in (?:the )?future|(?:whenever|when|every time) (?:you|i ask)[^,]*)`;
const adverb =
  oneOf(String.raw`and but so now days actually then on forward well yes no oh ok also btw fyi way lately recently nowadays currently
  honestly yesterday last_\w+ ago`);

// Each looks ahead before it looks behind, which is several times quicker.
export const clauseBreaks: RegExp[] = [
  everywhere`,? (?:and|but|so|though|although|because|cause|since|plus|(?:and )?then),? (?=(?:now |these days )?${subjectAhead})(?<!\bmy \w+ and (?=i ))(?<!^\w+ and (?=i ))`,
  everywhere`,? (?:and|but|so),? (?=${orderAhead})`,
  everywhere`,? (?:and|but) (?=${verbAhead})(?<!${openVerb}(?=\w+\b(?<!ed|left|got|sold|bought|now)))`,
  everywhere`(?:,|:| [-–—]|—)(?<!${opener}.)(?<!${opener} .) ?(?=(?:now )?${subjectAhead}|now (?:at|in|with)\b|the \w+ (?:\w+ )?(?:is|moved)\b|${orderAhead}|(?!like )${verbAhead}(?<!${openVerb}\w+(?<!ed|left|got|sold)))`,
  everywhere`,? (?:btw )?so (?=(?!much|many|far|long|that|good|bad|well|often|very)\w)(?<!\b(?:am|is|are|was|were|be|been|not|or|i'?m|it'?s|that'?s|\w+ly) so )(?<=\w \w+ \w+,? so )`,
  everywhere`, (?=${asking}\b|(?:and )?you$)`,
  everywhere`[ ](?=(?:now )?(?:i|im|ive|its(?= \S*[\d@]))\b|my \w+(?: \w+)? is\b(?<!\b(?:to|of|with|for|in|at|on) my .*))(?<!\b${binders} |\b${adverb} |^ ?(?:in|on|during|over) (?:the )?\w+ |[,:] )`,
  everywhere`[ ](?=(?:please )?forget\b|(?:that|it) (?:was|is|isn'?t|wasn'?t) (?:wrong|a (?:mistake|lie|joke)|(?:not )?true)|(?:what|how|where|which) ${auxiliary}\b|(?:can|could|would) you\b|any (?:ideas|tips|suggestions))
    (?<=\w \w+ )(?<!\b(?:you|(?!that|me|it|about)${binders}|let me|to|never|always|i|we|and|please|just|also) )`,
];

export const material: RegExp[] = [
  // "…. Translate that."
  everywhere`^[^]*\b${transform} (?:that|this|it|the above)(?: (?:in|in)?to \w+| in \w+| for me| please)*[.?!\s]*$`,
  // All after "translate" or "pretend"
  everywhere`(?<!\b(?:i|we|(?:like|love|used) to|in|of) )\b(?:${transform}|how (?:do|would|can) (?:you|i) (?:say|write|spell)|(?:fix|check|correct) (?:the |my |this )?(?:grammar|spelling|sentence|text|typos?)|
      (?:polish|edit|improve|correct|fix|shorten|check|review) (?:this|the following|my) (?:sentence|text|paragraph|line|bio|essay|draft)|
      the ${languages} (?:for|of)|turn this into|role.?play|pretend|act as|in character|repeat after me)\b[^]*`,
  // All after a colon that hands over a text
  everywhere`\b(?:(?:write|draft|compose|edit|polish|improve|correct|fix|shorten|make (?:this|it)|say|convert|turn this|reply|respond|complete|continue|classify|analy[sz]e|is this)\b[^.!?:\n]{0,80}|
      (?<!(?:remember|note|know|keep) )(?:this|these|following)(?! in mind)[^.!?:\n]{0,30}|(?:in|into|to) ${languages}|begins|starts|goes|wrote[^.!?:\n]{0,30}|example|sample|novel|story|script|poem|song|line|quote|lyrics|sentence|wrote|writes|says|said|reads|texted(?: me)?|told me):[^]*`,
  // "Write an email saying…", with and without the conjunction
  everywhere`(?:^|(?<=[.!?] ))(?:please |can you )?(?:write|draft|compose|text|email|tell (?!me))[^.!?\n]{0,80}\b(?:saying|that says|where|in which|that|starts? with|(?<=tell \w+ (?:\w+ )?)i)\b[^.!?\n]*`,
  everywhere`(?<![^.!?\n]) ?(?:please |can you )?(?:write an?|correct|(?:make|put|turn) this|here'?s an?|someone wrote)\b[^.!?,\n]{0,60}?(?<!because|since|as|so|but) i\b[^.!?\n]*`,
  // All after a sentence that sets a scene
  everywhere`(?<![^.!?\n]) ?(?:(?:ok|so|now|just),? )?(?:imagine(?! that[.!]| my| how)|suppose|let'?s (?:say|assume|imagine|suppose)|hypothetical(?:ly)?|picture this|scenario:|
      (?:it'?s|the year is) (?:19|20)\d\d[.,]|my (?:\S{1,20} )?character\b)[^]*`,
  // All after a mail's header, or after words that bring in another's text
  everywhere`(?:(?<![^\n])(?:from|subject|fwd?): |forwarded message|\b(?:got|received) this from [^.!?\n]{1,40}(?: [-–—]|\n)|
      \b(?:here'?s|here is|below is) (?:the|an?|his|her|their|what)\b[^.!?\n]{0,30}\b(?:bio|e-?mail|message|text|letter|post|review|sent|wrote|posted)\b)[^]*`,
  // A line of a chat log, and the mention that an order begins with
  everywhere`(?<![^\n])\[[^\]\n]{0,30}\d:\d\d[^\]\n]{0,10}\].*|^<?@\S{1,50} (?=always|never|from now|please|call me|don'?t|stop|remember|forget)`,
  // "…. Just kidding."
  everywhere`(?<![^.!?\n])[^.!?\n]{1,200}[.!?]*\s?(?:\b(?:just kidding|jk|only joking)\b|(?<= )/s(?!\S))`,
];

/** Words with which people bring in news of their own. */
const ownLabel =
  oneOf(`i me my we our us updates? news changes? changed fyi btw ps note notes correction edit reminder remember know mind context
  situation background details? info facts? thing also anyway actually oh ok so well sorry wait heads record now today`);

export const maybeMaterial: RegExp = everywhere`
  (?<![^.!?\n])(?:(?!\b${ownLabel}\b)[^.!?:\n]){1,60}: (?=${subjectAhead}).*|
  (?<![^.!?\n]) ?(?:please |can you |could you )?(?:write(?! me)|draft|compose|make (?:this|it) sound)\b[^]*|
  \b(?:(?:tell|telling|told) (?!you\b)|reads |(?:lyrics|song|joke|saying) goe?s?\b)[^.!?,\n]*`;
