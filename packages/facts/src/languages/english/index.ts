import { type Language, oneOf, pattern } from "../language.ts";
import { asking, clauseBreaks, everydayVerb, material, maybeMaterial } from "./clauses.ts";
import { cues } from "./cues.ts";
import { forget } from "./forgetting.ts";
import { doings } from "./habit-frames.ts";
import { instructions } from "./instruction-frames.ts";
import { identity, places, work } from "./life-frames.ts";
import { placeEnding, wordlikeGivenName } from "./names.ts";
import { dwelling } from "./phrases.ts";
import { rewrites } from "./rewrites.ts";
import { slots } from "./slot-frames.ts";
import { choices, possessions, tastes } from "./thing-frames.ts";
import {
  closePeople,
  englishWord,
  joinNumbers,
  monthOrDay,
  number,
  officePeople,
  otherPeople,
  wordsBy,
} from "./words.ts";

const notName = String.raw`(?!(?:${everydayVerb}|name|doctor|appointment|birthday)\b|be\b|have\b|was\b|got\b|and\b|can\b|will\b|went\b|left\b|became\b|sold\b|bought\b|\w+(?:s|ed)\b|'s)`;

const englishWords = wordsBy(englishWord);

export const english: Language = {
  material,
  maybeMaterial,
  clauseBreaks,
  rewrites,
  unreal: pattern`\b(?:if|unless(?! i (?:say|ask))|suppose|supposing|imagine|assum(?:es?|ing)|hypothetically|let us say|in case|i wish|dream(?:t|ed)|
    in (?:my|the|this) (?:story|novel|game|dream|script|scenario)|(?<!\b(?:i|we) (?:\w+ )?)(?:says|said|claims|thinks|told me|(?:was|be) like(?=,|$)|goes(?=,|$))|for (?:example|instance)|my character|(?:basically|practically|pretty much) (?:live|living))\b|^say\b`,
  rhetorical: pattern`^ ?(?:(?:can|could|would) you (?:please )?(?:always|never|stop)|did i (?:mention|tell you) (?:that )?(?:i|we))\b`,
  unasserted: pattern`^(?:(?:so|and|but|ok|hey|well),? )?(?:(?!when (?:you|i ask).*(?:,| always ))${asking}\b|(?:do|did|can|could|should|would|will|shall|may|be|was|have) (?:not )?(?:i|you|we|there|it|my|the|that|this)\b(?! (?:like|love))|once\b)|
    \b(?:what|which|no way|(?<=\d,? )right|, right)$|\bnot (?:an? )?(?:strict|fully|completely|always)\b|\bwill need\b|\bwant (?:this|that|you|it)\b(?! to (?:always|never|forget))|\b(?:would|might|maybe|perhaps|probably|could|should|someday|one day|hope|hoping|wonder(?:ing)?|thinking (?:about|of)|considering|almost|nearly|not sure|wants? to|wanna|trying to)\b`,
  doubting: pattern`\b(?:apparently|supposedly|moved to \S+ (?:road|street|avenue)|half (?:of )?the (?:year|time|week)|by 20\d\d|starting (?:in|on|next)|(?<!to |until |till |be )next (?:month|quarter|year)|left .*(?:this morning|today|tonight))\b`,
  announcements: {
    firm: pattern`\b(?:changed? (?:my mind|our minds?|of plans?|careers)|switched|changed$|scratch that|correction|on second thought|
      (?:was|be) wrong|my mistake|typo$|i lied|misspoke|new (?:phone|number|address|car|email)|left \w+$)\b`,
    moved: pattern`\b(?:moved|relocated)(?: house| again| here| there| last \w+| recently| yesterday| .* ago)?$|no longer live|not live .*any ?more`,
    newJob: pattern`\b(?:new (?:job|role|company|gig)|(?:changed|switched) (?:jobs|companies|employers)|quit$|(?:left|quit) \w+$|no longer work|not (?:at|with) \w+ any ?more|got hired)\b`,
  },
  cues,
  subjects: [
    pattern`^(?<speaker>(?:(?:my )?\w+ and )?i|we|me and my \w+|(?:our|my|the) (?:team|company)(?= (?:decided|agreed|chose|uses|switched|picked|be (?:using|going|switching)))) (?:both |all )?`,
    pattern`^(?:my|our) (?!fav)(?<person>(?:\w+ )??(?:${closePeople}|${otherPeople}|${officePeople}(?! (?:be|changed|appointment))|(?:team|company)(?= have))(?:,? ${notName}(?<name>\w+),?)?) (?!died|passed away|was put down|moved out$|ran away)`,
    pattern`^(?<speaker>they) (?=(?:pushed|moved|postponed|rescheduled|changed|extended|raised|increased|lowered|cut) (?:the|my|our) )`,
    pattern`^(?<person>${oneOf("mum mom dad grandma grandpa")}) (?=be |have |lives |works |moved |turned |retired)`,
    pattern`^(?<pronoun>he|she|they) `,
    pattern`^(?!it |that |this |then )(?<person>[a-z]+(?= turned ${number}\b)|(?<given>[a-z]+)(?= be ${number}(?:$|,| years? old))) `,
    pattern`^(?<pronoun>)(?=(?:his|her|their) )`,
  ],
  anothersVerb: pattern`^(?:lives|works|drives|studies|loves|hates)\b`,
  mayNameSubject: pattern`^(?!(?:packed|quit|left|sold|finally|after) )(?:\S+ ){2}`,
  turnsToAnother: pattern`^(?:(?:so|and|but|oh|well),? )?(?:he|she|they|his|her|${wordlikeGivenName}|
    (?:my|our|the|an?|this|that) (?:\S+ ){0,2}?(?:${closePeople}|${otherPeople}|${officePeople}|guy|man|woman|lady)(?! and i\b)|
    (?!i |we )(?<name>[a-z]+) (?:be|was|have|got|lives|works|\w+ed))\b`,
  pronoun: pattern`^(?:(?:so|and|but|oh|well),? )?(?:he|she|they|his|her)\b`,
  introduces: pattern`\b(?:have|got|adopted) an? (?:\S+ )?(?<person>${closePeople}|${otherPeople})$`,
  speakerActs: pattern`\b(?:i|we)\b`,
  dropsSubject: false,
  several: pattern`^${otherPeople}$`,
  frames: [
    ...instructions,
    ...slots,
    ...identity,
    ...places,
    ...work,
    ...tastes,
    ...choices,
    ...possessions,
    ...doings,
  ],
  pointsBack: pattern`^(?:it|them)$`,
  refersBack: pattern`^\W*(?:\w+\W+){0,4}(?:it|its|them|that|he|she|his|her)\b`,
  raisesTopic: pattern`\b(?:mind (?:about|on)|as for|speaking of) (?<topic>[^,]+)`,
  passing: pattern`\b(?:you|your|this|that|these|those|today|tonight|tomorrow|questions?|problems?|issues?|errors?|bugs?|ideas?|feeling|doubts?|request|
    minute|moment|second|headache|favou?r|cold|meeting|appointment|reservation|order|package|card|account|bill|payment|balance|code|tests?|build|function|file|
    script|app|screen|battery|tires?|luggage|bags?|list|point|guess|thoughts?|plan|day|week|morning|mess|idiot|same|sense|bad|mistake|fault|pleasure|
    it|them|us|one another|each other|something|anything|stuff|things?|there|here|fails?|crash(?:es)?|keep getting)\b`,
  describes: pattern`^(?:so|very|too|quite|pretty|super|such|always|an? (?!positive|negative)\w+$|a (?:bit|little|lot)|in (?:the|a)|(?:on|at) |(?:indian|american|canadian|british|irish|australian|mexican)$|\w+(?:ing|ful|ous|ive|able|less)\b(?<!\b(?:beijing|king|ming|irving|sterling|clive|olive))|\w{3,}ed\b(?<!\b(?:ahmed|jared|mohammed|mohamed|alfred))|
    ${oneOf(`good great bad nice fine ok okay awful terrible amazing awesome cool hard easy tough difficult long short big small huge tiny old slow fast
    down up out off on full empty dead broken lost missing wrong right correct late early soon near close far high low tight busy sick mean kind strict rude happy angry
    away private secret common rare weird funny cheap clean dirty cold hot warm loud quiet red blue black white green grey gray silver the (?:best|worst|same)
    today tonight here there over back due about gone`)}\b)`,
  detailStart: pattern`,(?= (?:which|who|so|but|not|and i)\b)| (?:in|on|at|for|with|from|to|after|before|during|when|whenever|while|because|since|as|named|called|that|which|who|near|every|by|but|so|where|without|twice|once|${number} times)\b`,
  partTime: pattern`\b(?:during|when|whenever|(?:in|for|over) (?:the )?(?:summers?|winters?)|on ${monthOrDay}s|weekends|weekdays)\b`,
  purposeStart: pattern` (?:for|per|on(?! (?:the|\d|${monthOrDay}))) `,
  placeSign: pattern`[à-ž]|\w${placeEnding}\d*\b|\b(?:town|city|village|suburb)|\b(?:relocat|emigrat|immigrat|resid|based|moved house|${dwelling} (?:be )?in\b)`,
  companySign: pattern`\bat (?!the |an? )|\b${oneOf("inc ltd llc llp plc gmbh corp corporation co group labs bank enterprises industries")}\b`,
  listSeparator: pattern`,? (?:and|or|&) |, `,
  words: (text, known) => englishWords(joinNumbers(text), known),
  asOwnWords: [
    [/^(?:the )?user['’]s /i, "my "],
    [/^(?:(?:the )?user |(?!(?:i|my|we|our|the)\b))/i, "i "],
  ],
  others: pattern`\b(?:he|she|they|his|her|their|you|${closePeople}|${otherPeople})\b`,
  negative: pattern`n['’]t\b|\b(?:not|no(?!, )|nope|never|cannot|dont|cant|hates?|dislikes?|avoids?|stopped|quit|gave up|given up)\b`,
  lasting: pattern`\b(?:always|never|from now on|going forward|in (?:the )?future|by default|whenever|every time)\b`,
  confirmation: pattern`^\W*(?:yes|yeah|yep|yup|correct|right|exactly|indeed|sure|agreed|confirmed|that['’]?s (?:right|correct|it)|sounds good|let['’]?s do (?:that|it)|go (?:ahead|with that))\b(?!.*\b(?:not|no|but)\b)`,
  forget,
};
