import { oneOf } from "../language.ts";
import { monthOrDay, number, occupations, present } from "./words.ts";

// Frames see a clause in which "am", "is", "are" and "have been" are "be", and "has" is "have".

export const dwelling: string = oneOf(
  "house home flat apartment condo studio place cabin dorm farm van room suburbs? countryside country city town village",
);
export const notTown: string = String.raw`(?!.* as an? |an? |my |our |his |her |another |that |this |it\b|\d|(?:the )?${oneOf(
  "fear constant moment past hope peace bed office next other night day morning remote management marketing sales engineering version step downtown(?!_\\w) microservices reality court number tears cloud cash digital online production staging video audio",
)}\b|(?:\S+ ){0,3}${oneOf("team department floor desk seat shift plan tier role position branch server meeting")}\b)`;
export const notEmployer: string = String.raw`(?!${oneOf(
  String.raw`home night nights fun free myself it that this you them him her us \d+ ${number} \d\S* peanuts hours long money weekends? many several years children kids people be`,
)}\b|about |around |an? (?:living|while)|the (?:moment|weekend)|(?:\S+ ){0,2}(?:desk|table|pace|computer|hours?)\b)`;
/** What people join as customers, though some work there. */
export const service: string =
  oneOf(`costco netflix facebook instagram twitter tiktok reddit linkedin bluesky substack tinder bumble hinge strava
  duolingo discord zoom peloton audible patreon goodreads twitch snapchat whatsapp telegram equinox noom`);
export const notPastime: string = String.raw`(?!an? |the |my |our |in\b|up\b|${oneOf(
  "crossfit toastmasters amazon_prime threads mastodon aa weight forces late",
)}\b|(?:\S+ ){0,3}${oneOf("club gym fitness choir band class group league society church call meeting channel server")}\b)`;
export const job: string = String.raw`(?!(?:good|great|bad|terrible|decent|keen|avid|amateur|careful|lousy|awful)\b|(?:dog|cat|pet|home|car) owner)(?:(?!(?:of|in|to|with|and|for|at|who|that) )[\w-]+ )*?${occupations}\b`;
export const asRole: string = "(?:,? as (?:an? |the |their )?(?<occupation>.+?))?";
export const atEmployer: string = `(?: (?:over at|at|for|with) ${notEmployer}(?<employer>.+))?`;
export const purpose: string = "(?: (?:for|as) (?<about>.+))?";
export const owner: string = "(?:my|our|'s|his|her|their)";
export const slot: string = String.raw`(?<slot>(?:[\w'-]+ ){0,4}?[\w'-]+(?: (?:for|of|with) (?:[\w'-]+ ){0,3}?[\w'-]+)?)`;
export const moved: string = `(?:be |was |got |have |will be )?${oneOf(
  "changed grown grew moved switched shifted pushed postponed rescheduled delayed bumped brought extended slipped updated raised increased cut reduced lowered dropped went gone",
)}(?: (?:back|forward|up|out|down))?(?: from .+?)? (?:to|until|till|for)`;
export const scheduled: string =
  oneOf(`deadline due date launch release go-live meeting sync stand-?up review retro demo presentation kickoff
  offsite workshop conference party wedding appointment interview exam flight budget rent target cutoff`);
export const personal: string =
  oneOf(`name surname nickname username handle age birthday bday birth dob anniversary pronouns home base city hometown
  address postcode zip e-?mail number cell mobile zone timezone tz employer company job occupation profession role position title
  manager boss supervisor lead school university major salary rent budget weight height type size goal doctor gp dentist therapist
  landlord office gym editor ide browser os phone laptop car bank language hobby`);
export const located: string = oneOf(
  "backend frontend office gym school conference offsite wedding party venue job birthday anniversary",
);
export const workNoun: string =
  oneOf(`lead owner contact manager client vendor supplier price fee rate limit quota network port version url domain branch
  server region venue location room theme codename name status priority sponsor`);
export const thing: string = String.raw`(?!(?:this|that|these|those|its|their|your|you|when|how|what|the (?:way|idea|sound|look|first|second|third|last|other)|it(?!$)|option)\b|the (?:\S+ ){0,3}(?:idea|suggestion|recommendation|tip|option|approach)s?\b)`;
export const hasPersonal: string = String.raw`(?=(?:fav\w*|preferred) |(?:[\w'-]+ ){0,3}(?:${personal}|${scheduled})s?\b)`;
export const when: string = String.raw`(?=.*(?:\d|\b(?:${monthOrDay}|${number}|noon|next (?:week|month))))`;
export const date: string = String.raw`(?=.*(?:\b${monthOrDay}s?\b|\d(?: ?[ap]m|:\d\d|st|nd|rd|th)\b|\d{4}-\d\d|\d/\d))`;
export const adore: string = `(?:${present("like love enjoy adore fancy dig")}|be (?:into|fond of|keen on|passionate about|obsessed with|crazy about|addicted to|interested in(?! (?:the|\\w+ing) )|(?:much of )?an? (?:big |huge |massive )?(?:fan|lover) of))`;
export const answer: string = oneOf("answer reply respond speak talk write address explain communicate");
export const order: string =
  oneOf(`use add include give show put keep format make avoid ask remind send cite mention suggest recommend start end
  provide write list check confirm run call refer be assume convert spell sign tell treat skip apologi[sz]e share book schedule commit push`);
export const replies: string = oneOf("answers? repl(?:y|ies) responses? explanations? messages summaries");
