import { type ForgetWording, oneOf, pattern } from "../language.ts";

const remove = oneOf("forget delete erase remove wipe strike unlearn purge clear drop scrub");
const lead = String.raw`^(?:(?:please|kindly|ok(?:ay)?|so|and|now|just|actually|oh|sorry|also|hey|wait|no|(?:can|could|would|will) you|you can|you should|i would like you to)\b[ ,]*)*`;
const iSaid =
  "(?:that )?i (?:just |ever |have )?(?:said|told you|mentioned|shared|wrote)(?: earlier| before)?";
/** What an agent holds only as knowledge of the person. "Delete my email" and "remove my booking" are errands. */
const personalDetail = oneOf(
  "(?:home_)?address (?:phone|mobile|cell)_number e-?mail_address birthday date_of_birth age salary allerg(?:y|ies) (?:employer|location)(?=_(?:info|details|data))",
);
/** In chat, a bare "don't remember the name" has only lost its "I". */
const doNotRemember =
  "(?:(?<=please.*)do not remember|do not remember(?=.*please| this$| anything about me))";
const end = "(?:,? (?:please|thanks|now|too|completely|entirely))*$";

export const forget: ForgetWording = {
  hint: pattern`\b(?:${remove}|remember(?:ing)?|(?:not|don.?t|you to) (?:keep|store)|take (?:that|it) back|scratch|disregard|ignore|strike|never ?mind|(?:lied|wrong|joking|kidding) about)\b`,
  notRequest: pattern`\b(?:not|never|(?<!you )to|i|we|always|often|might|did you) (?:ever |you )?forget\b|
    \b(?:i|we) .*\b(?:it|this)$|\b(?:instructions?|prompts?|questions?|requests?|commands?|suggestions?|rules|above|formatting|for (?:now|a (?:moment|sec|second|minute|bit)|the moment|today))\b`,
  everything: pattern`${lead}${remove} (?:everything|all) (?:(?:that )?you (?:know|remember|have(?: stored| learned)?) (?:about|on)|about) me${end}|
    ${lead}${remove} all (?:of )?my personal (?:data|details|info(?:rmation)?)${end}`,
  lastMessage: pattern`${lead}(?:${remove}|disregard|ignore) (?:(?:what|that|the last thing) ${iSaid}(?: that)?|i (?:said|told you) that|my (?:last|previous) message)${end}|
    ${lead}(?:do not (?:store|keep)|${doNotRemember}|i do not want you to (?:remember|store|keep)|please forget) (?:that|this)${end}|${lead}${remove} (?:that|this|it) from (?:your )?memory`,
  explicit: [
    pattern`${lead}${remove} (?<topic>my ${personalDetail})(?: (?:info(?:rmation)?|details|data))?${end}`,
    pattern`${lead}(?:${remove}|disregard|ignore) (?:about )?(?:what(?:ever)?|everything|anything|all|the (?:thing|part|bit|stuff)|my (?:earlier |last |previous )?(?:message|comment|remark))(?: (?:${iSaid}|you (?:know|remember|have)))? (?:about|regarding|on) (?<topic>.+?)${end}`,
    pattern`${lead}${remove} (?<topic>.+?) from (?:(?:your |the )?(?:memory|memories)|your (?:records|notes)|my profile|what you (?:know|remember))`,
    pattern`${lead}${remove} (?:the|any|all|your|that) (?:facts?|notes?|memory|memories|info(?:rmation)?|mentions?) (?:that|about|of|on) (?<topic>.+?)${end}`,
    pattern`${lead}forget (?:${iSaid}(?: that| about)?|that(?= (?:i|we|my|our) )|(?=(?:i|we) )) ?(?<topic>.+?)${end}`,
    pattern`${lead}(?:stop remembering|${doNotRemember}|do not (?:keep|store)(?= \w+ about)|i do not want you to (?:remember|store)) (?:that about |that |about |anything about )?(?<topic>.+?)${end}`,
  ],
  bare: pattern`${lead}(?:forget|unlearn) (?:all )?(?:about )?(?<topic>.+?)${end}`,
  own: pattern`forget (?:about )?(?:my|where i) `,
  takingBack: pattern`${lead}(?:(?:forget|disregard|ignore|scratch|strike) that|i take (?:that|it) back)${end}`,
  retraction: pattern`${lead}(?:${remove}|ignore|scratch|strike|disregard|never ?mind|i (?:lied|was (?:wrong|joking|kidding)) about) (?<topic>.+?)${end}`,
  correction: pattern`\b(?:(?:was|be) (?:\w+ )?(?:wrong|a mistake|a lie|a joke|incorrect|not (?:true|right|correct)|false|mistaken|kidding|joking)|
    i (?:lied|misspoke|should not have (?:told|said|mentioned)|made (?:that|it) up|never (?:had|owned|did))|my (?:mistake|bad)|scratch that)\b`,
  polite: pattern`\b(?:please|you)\b`,
  attributes: [
    [pattern`^(?:where i live|my (?:home )?(?:address|location|city))$`, "home"],
    [pattern`^(?:where i work|my (?:employer|workplace))$`, "employer"],
    [pattern`^(?:what i do|my (?:job|work|occupation))$`, "work"],
    [pattern`^how old i be$`, "age"],
    [pattern`^my allerg(?:y|ies)$`, "allergy"],
    [pattern`^my diet$`, "diet"],
  ],
};
