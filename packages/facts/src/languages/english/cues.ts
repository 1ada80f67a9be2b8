import { type Cues, everywhere, oneOf } from "../language.ts";
import { monthOrDay, number } from "./words.ts";

const unit = oneOf(
  "days? weeks? months? years? weekend summer winter spring autumn fall quarter semester night",
);

/** Placed after a word: the "not" of "I live in Porto, which is not cheap" denies nothing. */
const inMainClause = String.raw`(?<!\w,? (?:which|who|where|when|because|and|but|that(?! (?:i|we|my)\b)) .*)`;

const happened = String.raw`\b(?:(?!based|located|stationed)\w+ed|got|went|left|quit|sold|bought|took|began|became|gave|as of|from|since|starting|new|now|first day) `;

export const cues: Cues = {
  standing: everywhere`\b(?:from (?:now|here|today) on(?:wards?)?|going forward|in (?:the )?future|by default|at all times|
    (?<=^(?:please |and |so |but )*)always|always$|ever$|(?<=not )ever|(?:whenever|every time|any ?time|when) (?:you|i ask)[^,]*?(?=,| (?:always|use|give|include))|unless i (?:say|ask).*|every time|^(?:please )?(?=never ))\b`,
  bounded: everywhere`\b(?:(?<!(?:pushed|postponed|delayed|extended|back) )(?:until|till|through) (?:the )?(?:end of|next|tomorrow|\d|${monthOrDay}).*|
    for (?:this ${unit}|today|tonight)|for the (?:next .*|rest of .*|${unit})|(?:this (?:week|weekend|month|summer|winter)|today|tonight)(?! was| be)(?<!${happened}.*)|temporarily|for now)\b`,
  beside: everywhere`\b(?:also|too$|as well$|additionally|in addition|on the side|part.time|sometimes|another|
    second(?<=\ban? second)|(?:on|at) (?:the )?weekends(?<=work.*)|(?:\w+ )?years ago|(?:back )?in (?:19|20)\d\d(?<=(?:moved|joined|started|relocated) .*)|
    (?:only|just) (?:for|in|on) .*|(?<=\b(?:for|in|on) .*)only$|in my (?:\w+ )?(?:\d0s|twenties|thirties)|as a (?:kid|child|teenager)|when i was .*|(?:after|for|during) (?:college|university|school)(?<=(?:moved|joined|started|relocated) .*))\b`,
  replacing: everywhere`(?:,? \b(?:instead of|rather than|in place of)|(?:,|(?<= (?:in|at|for|to) \w+)) not(?: in| at| on)?) (?<old>(?:(?! for ).)+)`,
  firm: everywhere`\b(?:instead|after all|^(?:correction\b:?|(?:update|edit)(?= ?[:,-]| (?:i|we|the)\b):?)|i meant?)\b`,
  soft: everywhere`\b(?:now(?<!(?:right|for (?:\S+ ){0,3}(?:while|years?|months?|weeks?|time)) now)(?:adays)?|these days|(?<=^my )current|lately|recently|actually|again|finally|officially|
    (?<!\bin |\bto |\bfrom |\bnear |\bof )new(?= )(?! (?:york|zealand|jersey|delhi|mexico|orleans))|as of (?:this |last )?\w+|(?:since )?last (?:${unit}|${monthOrDay})|yesterday|
    (?:earlier )?this (?:week|month|year|morning|spring|summer)(?<!\bto this \w+)|(?:about )?(?:an?|${number}|a few|a couple(?: of)?) ${unit} ago|a while (?:ago|back)|
    since (?:${monthOrDay}|\d+)|in ${monthOrDay}$(?<=\b(?:stopped|quit|gave up) .*)|over the ${unit})\b`,
  unable: everywhere`\b(?:can(?= not )|be(?= not \w+ing ))`,
  ended: everywhere`\b(?:no longer|any ?more|any longer|(?<!\b(?:be|get|got|getting|not|still) )used to|
    (?<=^|\b(?:i|we|he|she|just|please|but|\w+ly) |^my \w+ )(?:stop(?:ped)?(?! (?:by|at|in|off|over|for)\b)|quit(?!.* (?:for (?!good)|to join|to work))|(?:gave|given?) up(?: on)?|cut out|kicked(?= the \w+ habit)|be done(?: with| (?=\w+ing))))\b${inMainClause}`,
  denied: everywhere`\b(?:(?:do |can )not|(?<=^|\b(?:i|we|he|she|they|be|will|have|did|was|please|just|still|\w+ly) |^my \w+ (?:\w+ )?)not|never)\b(?! (?:only|sure))${inMainClause}`,
  filler: everywhere`
    ^(?:(?:oh|ok(?:ay)?|well|so|and|but|yes|yeah|yep|no|nope|hi|hey|hello|um|hmm|lol|haha|anyway|sadly|unfortunately|ugh|quick update|sorry|oops|wait|btw|fyi|ps|by the way|since|because|
      (?:good |big )?news|heads up|guess what|for (?:the record|context|reference)|just so you know|to be honest|tbh|turns out|
      (?:please )?(?:remember|note|keep in mind|bear in mind|forget)(?: that)?(?=[,:]? (?:i|we|my|our|the)\b))\b[ ,:!-]*)+|
    \b(?:please|really|just|still|currently|right now|at the moment|absolutely|totally|definitely|honestly|truly|completely|kind of|kinda|usually|
      always|quite|(?<=\bbe )(?:so|very)(?= (?:over|into|fond|done|sick|tired))|presently|mostly|mainly|often|permanently|temporarily|happily|occasionally|normally|generally|typically|regularly|personally|only|even|already|basically|simply|strongly|much(?= prefer)|
      do(?= (?:like|love|enjoy|have|own|live|work))|at all|a lot$|(?:so|very) much|for good|though$|lol|haha|btw|fyi|tbh|thanks$|sorry$|sadly$|unfortunately$|for a living)\b`,
};
