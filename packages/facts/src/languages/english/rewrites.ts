import { medicines } from "../kinds.ts";
import { everywhere, oneOf, pattern } from "../language.ts";
import { habits, month, number } from "./words.ts";

const medicine = oneOf(Object.values(medicines).join(" "));
/** Who has not done a thing for this long has stopped. */
const longSince = String.raw`(?:since (?:${month}|(?:the )?new year(?:'?s)?|christmas|last (?:year|spring|summer|autumn|fall|winter)|\d{4})|(?:in|for) (?:(?:about|over|an?|few|several|many|${number}) )*(?:months?|years?|ages))`;
const degree = oneOf(String.raw`this that so as too very much more lot like often out \w+ly`);

export const rewrites: [RegExp, string][] = [
  // Contractions
  [/\bi(?:['\s]?m)\b/g, "i am"],
  [/\b(i|we|they)['\s]?ve\b/g, "$1 have"],
  [/\b(we|they|you)['\s]re\b/g, "$1 are"],
  [/\b(i|we)['\s]d\b/g, "$1 would"],
  [/\b(i|we|he|she)['\s]ll\b/g, "$1 will"],
  [/\blet'?s\b/g, "let us"],
  [/\bcan(?:['\s]?t|not)\b/g, "can not"],
  [/\bwon['\s]t\b/g, "will not"],
  [/\b(do|does|did|is|are|was|were|have|has|would|could|should)n['\s]?t\b/g, "$1 not"],
  [/\b(he|she|it|that|what)['\s]s\b/g, "$1 is"],
  [/'s\b(?=.* (?:is|are|was|has|changed|moved|died)\b)/g, " 's"],
  [/^((?:my|our|the)(?: \w+){1,3}|name)'s\b/, "$1 is"],
  // Phrases that the frames know by another word or order
  [/^go(?='s| is)|(?<=language is )go\b/, "golang"],
  [/\b(?:on my own|by myself)\b/g, "alone"],
  [/\ba (?:pair|couple) of\b(?! \w+ ago)/g, "2"],
  [/\ba dozen\b/g, "12"],
  [/\bnumber one\b/g, "favourite"],
  [/\bgo-to\b/g, "favourite"],
  [/\b(in|use|using|to|write|prefer|with|learning) go(?=$|,| for| now| at| instead)/g, "$1 golang"],
  [/\bgo(?:es)? to (?:bed|sleep)\b/g, "sleep"],
  [/\bgo(?:es)? to (?!bed|sleep|work)(?=the |a |\w+ (?:university|college|high|school))/g, "attend "],
  [/^for ((?:\S+ ){1,3}?)(we .+)/, "$2 for $1"],
  [/\b(use|using|to|from) teams(?=$|,| for| now| at| to| instead)/g, "$1 microsoft teams"],
  [
    pattern`\bhave not (?!work)(${oneOf(`${habits} use drive`)})(?:e?[dn])?((?: (?!${degree} )\S+){0,2}?) ${longSince}(?: now)?$`,
    "no longer $1$2",
  ],
  [/\bprefer(s?) (\w+ing) (?:in the|at) /g, "prefer$1 $2 "],
  // Contractions without their apostrophe, and slang
  [
    /(?<=^(?:\w+ ){0,3})were(?<!(?:we|they|you|there|who|\ws) were) (?!(?:i|you|we|they|the|there)\b)/,
    "we are ",
  ],
  [/^(?:(?:actually|so|ok) )?(?:id(?= (?:like|love|prefer|rather)\b))/, "i would"],
  [/(?<=^|actually |so )well(?= (?:use|go with|be)\b)/, "we will"],
  [/(?<=^(?:\w+ )?)(it|that)s\b/, "$1 is"],
  [/,? not any ?more$/, ""],
  [/\b(?:jsut|jus|jst)\b/g, "just"],
  [/\bgonna\b/g, "going to"],
  [/\b(?:pls|plz)\b/g, "please"],
  // One form for each auxiliary, and the perfect as the simple past
  [/\b(?:have|has) got(?:ten)? (?=an? |\d|two|three|four|five)/g, "have "],
  [/\b(?:have|has)( not| always| now| just| recently)? been\b/g, "be$1"],
  [/\b(?:(?<!\d )am|is|are)\b/g, "be"],
  [/\bhas\b/g, "have"],
  [/\bdoes\b/g, "do"],
  [/\bhave always (lov|lik|hat)ed\b/g, "$1e"],
  [
    /\bhave ((?:\w+ly |just |now |also )?)(?:since )?(?=(?!lived|worked|\w+ed .* (?:since |for (?:\S+ )?years))\w{3,}ed\b|(?:got|gotten|gone|quit|left|sold|given|become|taken|bought|grown|come|lost|chosen|outgrown|cut|made)\b)/g,
    "$1",
  ],
  // Other ways to tell of a switch, a medicine or a cancelled trip
  [
    /^(?:(?:my|our|the) (?:doctor|gp|\w+ologist|psychiatrist|company|employer|boss)|work) (?:switched|changed|migrated) (?:me|us)\b/,
    "i switched",
  ],
  [everywhere`\bbe((?: not| no longer| now| also| still| currently)?) on (?=${medicine}\b)`, "$1 take "],
  [
    pattern`^((?:the|our|my) (?:\S+ ){0,2}(?:trip|holiday|vacation)(?: to \S+(?: \S+)?)?) (?:be off|(?:be|was|got) (?:cancell?ed|called off)|fell through)(?=$|,| now)`,
    "we cancelled $1",
  ],
  [/\b(?:had|decided) to cancel\b/, "cancelled"],
  // Idioms
  [/\bi would like (?=(?:all |your )*(?:answers|replies|responses))/, "i want "],
  [/^make it a habit to /, "always "],
  [/\b(?:can|do) (?:not|no longer) (?:stand|bear|stomach|abide)\b/g, "hate"],
  [/\bcan not get enough of\b/g, "love"],
  [/\bnot (?:\w+ly |much )?care for\b/g, "not like"],
  [/\bwould (?:rather|prefer(?= (?:that |it if |if )?you))\b/g, "prefer"],
  [/\bhave no\b(?! longer)/g, "not have"],
  [/\b(?:gave|given) (it|them|that) up\b/g, "gave up $1"],
  [
    /\b(drink(?:ing)?)(?=$|,| any ?more| again| now| at all| these days| last| socially| on | occasionally)/g,
    "$1 alcohol",
  ],
  [/\bnever liked\b/g, "not like"],
  [/\bhave (?=not like)|\b(?:had to|decided to)(?= (?:give up|quit|stop)\b)/g, ""],
  [/\blisten(s?) to\b/g, "listen$1"],
  [/^no (?=emoji|bullet|markdown|jargon)/, "not "],
  // Lead-ins
  [/^(?:do not|never) forget(?: that)?,? (?=i |we |my )/, ""],
  [
    /^(?:(?:i|just|should|did|have|wanted to|want to|need to|forgot to|would like to|be writing to|to) )*(?:mention(?:ed)?|let(?:ting)? you know|tell you|inform you|add)(?: that)?[,:]? (?=(?:i|we|my|our|the) )/,
    "",
  ],
  [/^((?:back )?(?:in|on|during|after|over|since|around) (?:\S+ ){1,4}?)((?:i|we) .+)/, "$2 $1"],
  [/\bnon-?smoker\b/g, "not smoker"],
  [
    /^(?:i (?:want|need|would like) you to|(?:can|could|would) you(?= (?:please )?(?:always|never|stop))|you should|you can(?= call me \w+$)|make sure (?:to|you)|remember to(?= always| never)) /,
    "",
  ],
];
