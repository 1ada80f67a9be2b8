import { type Frame, oneOf, pattern } from "../language.ts";
import { superior } from "./names.ts";
import {
  asRole,
  atEmployer,
  dwelling,
  job,
  notEmployer,
  notPastime,
  notTown,
  service,
  thing,
} from "./phrases.ts";
import { diets, monthOrDay, number, present, traits } from "./words.ts";

export const identity: Frame[] = [
  {
    example: "I'm afraid of dogs",
    pattern: pattern`^be (?<is>(?:afraid|scared|terrified|good|bad|terrible) (?:of|at)) ${thing}(?<about>.+)`,
  },
  {
    example: "I use they/them pronouns now",
    pattern: pattern`^(?:use|go by) (?<pronouns>\w+/\w+)(?: pronouns)?$`,
  },
  {
    example: "This is Dana, by the way",
    pattern: pattern`^this be (?<name>\w+)(?:,? (?:here|speaking|by the way))$`,
    subject: "none",
  },
  {
    example: "I'm down to 75 kg",
    pattern: pattern`^(?:be (?:down|up) to|be) (?<weight>\d\S* ?(?:kg|kilos|lbs|pounds))\b`,
    kind: "amount",
  },
  { example: "I'm 6 feet tall", pattern: pattern`^be (?<height>\d.*?(?: tall|cm)|\d'\d+)$`, kind: "amount" },
  {
    example: "I have a boyfriend",
    pattern: pattern`^(?:have|be with) an? (?<partner>boyfriend|girlfriend|partner)$`,
  },
  {
    example: "I'm a student",
    pattern: pattern`^be (?:an? (?:\w+ ){0,2}?(?<student>student)(?: at (?<school>.+))?|in (?<grade>\S+ grade|year \d+|kindergarten))$`,
  },
  {
    example: "Peanuts give me hives",
    pattern: pattern`^(?<allergy>\S+(?: \S+)?) gives? me (?:hives|a rash|migraines)`,
    subject: "none",
  },
  {
    example: "I go by Liz",
    pattern: pattern`^(?:go(?:es)? by|prefers? to be called|(?:people|everyone|friends) calls? me) (?!bus|train|car|the )(?<nickname>\S+(?: \S+)?)$`,
    subject: "optional",
  },
  { example: "My cat is called Miso", pattern: pattern`^be (?:called|named) (?<name>\S+(?: \S+)?)$` },
  {
    example: "I just turned 30",
    pattern: pattern`^turned (?<age>${number})(?: years old)?(?:$|,| on| in| today)`,
    change: "soft",
    subject: "optional",
  },
  {
    example: "I'm 29",
    pattern: pattern`^be (?:an? )?(?<age>${number})(?:$|,|[ -](?:years?|yrs?)[ -]old| yo\b)`,
  },
  {
    example: "I grew up in York",
    pattern: pattern`^(?:be (?:originally )?from|comes? from|was born (?:and raised )?in(?! \d)|grew up in) (?!an? |the same)(?<origin>.+)`,
  },
  { example: "I was born in 1988", pattern: pattern`^was born in (?<birth_year>\d{4})$`, kind: "amount" },
  { example: "I was born on May 3", pattern: pattern`^was born (?:on|in) (?<birthday>.+)`, kind: "amount" },
  { example: "I weigh 80 kg", pattern: pattern`^weighs? (?<weight>.*\d.*)`, kind: "amount" },
  {
    example: "My wife and I got divorced",
    pattern: pattern`^(?:got|be getting) (?<relationship>divorced|separated)\b(?! from (?!my ))`,
    change: "soft",
    subject: "optional",
  },
  {
    example: "I got engaged",
    pattern: pattern`^got (?<relationship>married|engaged)\b`,
    change: "soft",
    subject: "optional",
  },
  {
    example: "I'm single",
    pattern: pattern`^be (?<relationship>single)(?:$|,| with | for )`,
    excludes: "partner",
  },
  {
    example: "I'm married",
    pattern: pattern`^be (?:happily )?(?<relationship>married|engaged|divorced|widowed|separated)(?:$|,| to (?!the |this |that |my (?:job|work))| with | for )`,
  },
  {
    example: "We broke up",
    pattern: pattern`^(?:broke up|split up)(?<couple>)(?:$|,| with (?!our |the ))`,
    denied: true,
    change: "soft",
  },
  {
    example: "I'm dating Alex",
    pattern: pattern`^(?:be|started) (?:dating|going out with(?= \S+ (?:since |for .*(?:week|month|year)s?$))|in a relationship with) (?!${oneOf(String.raw`myself around online people men women nobody no anyone anybody for since in on at the this these it you \w+ally`)}\b)(?<partner>\S+(?: \S+)??)(?: (?:for|since) .+)?$`,
  },
  {
    example: "I went vegan in January",
    pattern: pattern`^(?:went|gone|became|become|turned|(?:switched|moved) to(?: being| eating)?) (?:an? |fully )?(?<diet>${diets})`,
    change: "firm",
    subject: "optional",
  },
  {
    example: "I'm vegan",
    pattern: pattern`^(?:be|been|being|as|eats?|eating|follows?|be on) (?:an? )?(?:strict |fully )?(?<diet>${diets})\b(?!-| (?:on|at|when|during) )`,
    subject: "optional",
  },
  {
    example: "I'm allergic to soy",
    pattern: pattern`^(?:be |being )?(?:severely |deathly |highly |mildly )?(?:allergic|intolerant) to (?<allergy>.+)`,
    subject: "optional",
  },
  {
    example: "I have an allergy to latex",
    pattern: pattern`^(?:have|developed) (?:an? )?(?:severe |mild |bad )?(?:allerg(?:y|ies) to (?<allergy>.+))`,
  },
  {
    example: "I have a latex allergy",
    pattern: pattern`^(?:have|developed) (?:an? )?(?:severe |mild |bad )?(?<allergy>.+?) (?:allerg(?:y|ies)|intolerance)`,
  },
  {
    example: "I outgrew my egg allergy",
    pattern: pattern`^(?:outgrew|outgrown|grew out of) (?:my |the )(?<allergy>.+?) allergy`,
    denied: true,
    change: "soft",
  },
  {
    example: "I'm a smoker",
    pattern: pattern`^(?:be|being|went|gone|be on|as) (?!off|over)(?:an? |the )?(?:\w+ ){0,2}?(?<is>${traits})\b`,
    subject: "optional",
  },
  {
    example: "I was diagnosed with asthma",
    pattern: pattern`^(?:(?:was|be|got) diagnosed with|suffers? from) (?<condition>.+)`,
  },
  {
    example: "I speak Hindi",
    pattern: pattern`^(?:speaks?|be fluent in) (?!to |with |for |of )(?:fluent )?(?<speaks>.+)`,
  },
  {
    example: "I'm on Eastern time now",
    pattern: pattern`^be (?:in|on) (?:the )?(?<time_zone>(?:utc|gmt)\S*|[pmce][sd]?t|[cjki]st|ce[s]?t|\w+(?= time))(?: time ?zone| time)?$`,
  },
];

export const places: Frame[] = [
  {
    example: "I'm a Chicago resident",
    pattern: pattern`^(?:be an? (?=.+ (?:resident|local)$)|makes? my home in )(?<home>.+?)(?: resident| local)?$`,
  },
  {
    example: "Halifax is where I live now",
    pattern: pattern`^(?<home>\S+(?: \S+)?) be where (?:i|we) live$`,
    subject: "none",
  },
  {
    example: "I live near the river",
    pattern: pattern`^(?:be )?${present("live")} (?:in|near|on|by|at) (?<surroundings>the (?:\w+ )?${oneOf("river sea coast beach lake park mountains woods forest hills suburbs countryside country city centre center outskirts floor station north south east west")})$`,
  },
  {
    example: "Tampa is home now",
    pattern: pattern`^(?<home>(?!this|that|it|he|she|\w+one)\S+(?: \S+)?) be home$`,
    needs: ["soft"],
    subject: "none",
  },
  {
    example: "I no longer live in Oslo, I'm in Bergen now",
    pattern: pattern`^be in ${notTown}(?!the |love|charge|town|trouble|pain|school)(?<home>\S+(?: \S+)?)$`,
    needs: ["moved"],
    change: "firm",
  },
  {
    example: "I live alone",
    pattern: pattern`^(?:be )?${present("live")} (?<household>alone|with .+)`,
  },
  {
    example: "I rent an apartment",
    pattern: pattern`^(?:be )?${present("live rent")} (?:in |on )?(?:an?|the) (?<dwelling>(?:[\w-]+ ){0,3}?${dwelling})(?: in ${notTown}(?<home>.+))?(?:$|,| with| near| by| on)`,
  },
  {
    example: "I live in Oslo",
    pattern: pattern`^(?:be )?(?:${present("live reside")}|stay(?!.* when)|based|located|settled|have lived|an? resident(?= of)) (?:here |over |out |up |down |back )?(?:in|at|near|of|out of|outside(?: of)?)(?: (?=\d)| ${notTown})(?<home>.+)`,
    sureWith: pattern`^(?!.*\b${present("stay live")} at \D)`,
    subject: "optional",
  },
  {
    example: "I'm at 12 Harbour Road, Leith",
    pattern: pattern`^be at (?<whereabouts>\d+\w? (?:\S+ ){1,3}${oneOf("road rd street st avenue ave lane drive close way boulevard blvd")}\b.*)`,
  },
  { example: "I call Seattle home", pattern: pattern`^calls? (?<home>.+?) home$` },
  {
    example: "I moved to Graz",
    pattern: pattern`^(?:moved|relocated|shifted|emigrated|ended up (?:moving|relocating)|immigrated|(?:finished|completed|made) (?:moving|(?:my|the|our) move)|settled(?: down| in)?)(?: (?:back|over|out|up|down|house|here|permanently|away))*(?: from (?<old>.+?))? (?:to|in|into) (?:(?:an?|my|our) (?:[\w-]+ ){0,2}${dwelling} in )?${notTown}(?!with )(?<home>.+)`,
    sureWith: pattern`^(?!.*\b${oneOf("cluster servers? latency prod hosting database datacent(?:er|re) region us-\\w+ eu-\\w+")}\b)`,
    change: "firm",
    subject: "optional",
  },
  {
    example: "I moved in with my partner",
    pattern: pattern`^moved in(?:to an? (?<dwelling>.+)| (?<household>with .+))`,
    change: "firm",
  },
  {
    example: "I moved out of Miami",
    pattern: pattern`^(?:moved (?:away |out )?(?:from|of)) (?!.* to )(?<home>.+)`,
    denied: true,
    change: "soft",
  },
];

export const work: Frame[] = [
  {
    example: "I do marketing at Spotify",
    pattern: pattern`^do (?<field>marketing|sales|design|research|support|hr|finance|ops|qa|\w+ing(?= at [^h])) (?:at|for) ${notEmployer}(?<employer>.+)`,
  },
  {
    example: "I go to Boston University",
    pattern: pattern`^attends? (?<school>(?=.*(?:university|college|high|school)).+)`,
  },
  {
    example: "I'm back in the office full time now",
    pattern: pattern`^be (?:back )?(?<workplace>in the office|remote|hybrid)(?: full.time)?$`,
    needs: ["soft", "firm"],
  },
  {
    example: "AMD hired me last week",
    pattern: pattern`^(?:(?<employer>\S+(?: \S+)?) hired me)`,
    change: "firm",
    subject: "none",
  },
  {
    example: "Today was my first day at Cyberdyne",
    pattern: pattern`^(?:(?:today |it )?(?:was|be) |had |started )?my first (?:day|week) (?:at|with) ${notPastime}(?!school)(?<employer>.+?)${asRole}$`,
    change: "firm",
    subject: "optional",
  },
  {
    example: "I've moved over to Roche as a chemist",
    pattern: pattern`^(?:switched|moved|went) (?:over )?to (?<employer>.+?) as an? (?<occupation>${job})`,
    change: "firm",
  },
  {
    example: "I'm no longer with Tesco",
    pattern: pattern`^(?:be|being) (?:at|with|in|on|part of|an? member of) (?<left>.+)`,
    needs: ["ended"],
  },
  {
    example: "I work remotely",
    pattern: pattern`^(?:be )?${present("work")} (?:fully |mostly )?(?<workplace>from home|remotely|remote|hybrid|on.?site|(?:in|from) (?:the|an) office)`,
  },
  {
    example: "I work as a chef",
    pattern: pattern`^(?:be )?(?:${present("work")}|employed) as (?:an? |the )?(?<occupation>.+?)${atEmployer}$`,
    subject: "optional",
  },
  {
    example: "I work at Acme",
    pattern: pattern`^(?:be )?(?:${present("work teach")}|employed|an employee|on the (?:payroll|staff)|have worked|have an? job) (?:full.time |over )?(?:at|for|by) ${notEmployer}(?<employer>.+?)${asRole}$`,
    sureWith: pattern`^(?!.*\b${present("work")} (?:\S+ )?for ${superior})`,
    subject: "optional",
  },
  { example: "I work in York", pattern: pattern`^${present("work")} in (?<field>.+?)${atEmployer}$` },
  {
    example: "I've got a new job with Aldi",
    pattern: pattern`^(?:started|taken up|took up|be starting(?!.* (?:in|on|next) (?:${monthOrDay}|week|month))|began|got|landed|took|taken|accepted|have|switched|changed|moved)(?: to)? (?:an? |my |the )?(?:job|jobs|role|post|position|gig|(?<=accepted an )offer|(?<=started |began )work(?:ing)?|company|companies|employers?)(?: as (?:an? |the )?(?<occupation>.+?))?(?:(?:,? (?:at|with|for|from|to)|(?<=company|employer)[,:]| called) (?<employer>.+?))?(?:,? as (?<title>.+))?$`,
    change: "firm",
    subject: "optional",
  },
  {
    example: "I joined Hooli last month",
    pattern: pattern`^(?:joined (?!.* (?:for|on) (?:an? |the )?(?:breakfast|lunch|dinner|coffee|drinks?|walk|run|trip|call)\b)(?:the (?:\w+ )?team at |${notPastime})|(?:was|got|be) hired (?:by|at) |started at (?!\d|${number}\b|the gym)|signed with |jumped ship to )(?<employer>.+?)${asRole}$`,
    sureWith: pattern`^(?!.*\b(?:joined ${service}\b(?!.* as )|late|early|trial|membership|subscription))`,
    change: "firm",
    subject: "optional",
  },
  {
    example: "I left Acme to join Hooli",
    pattern: pattern`^(?:left|quit) (?<old>.+?) (?:to join|to work (?:at|for)|for a (?:job|role|position) (?:at|with)) (?<employer>.+)`,
    change: "firm",
    subject: "optional",
  },
  {
    example: "I left Ottawa for Halifax",
    pattern: pattern`^(?:left|quit) (?!my |the |it )(?<old>\S+(?: \S+)?) for (?!good|an? |the |now|ever)(?<successor>.+)`,
    change: "firm",
    subject: "optional",
  },
  {
    example: "I've become a food writer",
    pattern: pattern`^(?:(?:was |got |be )?promoted to|became|become|retrained as|(?:switched|changed) careers? to(?: become)?) (?:an? |the )?(?<occupation>${job})${atEmployer}`,
    change: "firm",
    subject: "optional",
  },
  {
    example: "I went freelance",
    pattern: pattern`^(?:be|went|gone) (?<employer>freelanc(?:e|ing)|self.employed)`,
  },
  {
    example: "I'm a teacher",
    pattern: pattern`^(?:be|being) (?:an? |the )(?<occupation>${job})${atEmployer}(?:$|,| in | by | of | who| on )`,
  },
  {
    example: "I retired last year",
    pattern: pattern`^(?:(?:be )?(?:retired|unemployed|between jobs|out of work)|(?:got|was|be) (?:laid off|fired|let go|made redundant)|(?:left|lost|resigned from) (?:my|the|that|his|her) (?:job|company)|resigned$)(?<work>)(?:$|,| from| at| by)`,
    denied: true,
    change: "soft",
    subject: "optional",
  },
  {
    example: "I quit my job",
    pattern: pattern`^(?:(?:have an?|my|the|that|his|her) job(?:$|,| at)|work(?:ing)? there$|be there$)(?<work>)`,
  },
  {
    example: "I graduated in June",
    pattern: pattern`^(?:graduated(?! to )|dropped out)(?: (?:from|of) (?!college|university|uni\b|school)| .*)?(?<studies>.*)`,
    denied: true,
    change: "soft",
  },
  { example: "I major in history", pattern: pattern`^(?:be )?${present("major")} in (?<major>.+)` },
  {
    example: "I study at MIT",
    pattern: pattern`^(?:be )?(?:${present("study")}|enrolled)(?: (?<major>.+?))? at (?!home|night|\d)(?<school>.+)`,
  },
  {
    example: "I transferred to NYU",
    pattern: pattern`^transferred to (?<school>.+)`,
    change: "firm",
    loose: true,
  },
  {
    example: "I left Tesco",
    pattern: pattern`^(?:(?:resigned|retired) from |(?:came|be|went|got) off |uninstalled |cancell?ed (?=\S+$)|dropped (?=my .*(?:lessons|class|course))|stepped down (?:as|from) |unsubscribed from |withdrew from |deleted (?=\S+$)|left (?=the (?:\S+ )?(?:club|band|team|choir|gym))|left (?!my |the |it\b|an? |for |at |work|home|early))(?<left>\S+(?: \S+){0,2}?)(?:$|,| in | for good)`,
    denied: true,
    change: "soft",
  },
  {
    example: "Changed jobs - now at AMD",
    pattern: pattern`^(?:be )?(?:at|with) ${notPastime}${notEmployer}(?!work|school|lunch|risk|peace|someone)(?<employer>\S+(?: \S+)?)${asRole}$`,
    needs: ["newJob"],
    change: "firm",
    subject: "optional",
  },
];
