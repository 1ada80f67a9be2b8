import { type Frame, pattern } from "../language.ts";
import { adore, answer, purpose, replies, thing } from "./phrases.ts";
import { belongings, monthOrDay, number, present } from "./words.ts";

export const tastes: Frame[] = [
  {
    example: "Running isn't fun for me anymore",
    pattern: pattern`^${thing}(?<likes>\S+(?: \S+)?) be (?:fun|enjoyable|for me)(?: for me)?$`,
    needs: ["ended"],
    subject: "none",
  },
  {
    example: "I'd rather you text me from now on",
    pattern: pattern`^(?:prefers? (?:that |it if |if )?you|wants? (?:all |your )*${replies}) (?:to be |${answer} )?(?:in )?(?<replies>.+)`,
    category: "instruction",
  },
  {
    example: "Jazz has grown on me",
    pattern: pattern`^(?<likes>\S+(?: \S+)?) (?:grown|grew) on me`,
    change: "soft",
    subject: "none",
  },
  {
    example: "Mangoes disgust me now",
    pattern: pattern`^${thing}(?<likes>\S+(?: \S+)?) (?:makes? me (?:gag|sick|cringe)|(?:disgusts?|grosse?s?|bores?) me)`,
    denied: true,
    subject: "none",
  },
  {
    example: "I prefer tabs",
    pattern: pattern`^prefers? (?:to |using )?(?<prefers>.+?)(?: (?:over|to) (?<old>.+?))?${purpose}$`,
  },
  {
    example: "I like coffee more than tea",
    pattern: pattern`^likes? (?<prefers>.+?) (?:better|more) than (?<old>.+)`,
  },
  {
    example: "I've come to love spicy food",
    pattern: pattern`^(?:(?:grown|come|learned|started|began) to (?:like|love|enjoy)|(?:got|gotten) into|come around (?:to|on)|started (?:liking|loving|enjoying)) (?<likes>.+)`,
    change: "soft",
  },
  {
    example: "I've lost interest in chess",
    pattern: pattern`^(?:gone off|went off|(?:be|got|gotten|grown|grew) (?:sick|tired|bored) (?:of|with)|be over(?! the moon)|lost (?:my )?(?:interest in|taste for)|(?:grown|come|started) to (?:hate|dislike)) (?<likes>.+)`,
    denied: true,
    change: "soft",
  },
  {
    example: "I hate it now",
    pattern: pattern`^(?:${present("hate dislike detest loathe despise")}) ${thing}(?:to )?(?<likes>.+)`,
    subject: "optional",
    denied: true,
  },
  { example: "I love pizza", pattern: pattern`^${adore} ${thing}(?:to |eating |drinking )?(?<likes>.+)` },
  {
    example: "Big fan of techno",
    pattern: pattern`^(?:be )?(?:an? )?(?:big |huge )?(?:fan of (?<likes>.+))`,
    subject: "optional",
  },
  {
    example: "I'm not a camping person anymore",
    pattern: pattern`^be an? (?:big |huge |avid )?(?<likes>.+?) (?:fan|lover|person|addict|enthusiast)$`,
  },
  {
    example: "Blue cheese isn't my thing anymore",
    pattern: pattern`^(?<likes>(?:\S+ ){0,2}?\S+) (?:be my (?:fav\w*|thing|passion)$)`,
    subject: "none",
  },
].map((frame) => ({ category: "preference", ...frame }) as Frame);

export const choices: Frame[] = [
  {
    example: "The decision is to use gRPC",
    pattern: pattern`^(?:the|our) (?:decision|plan) be to (?:use|go with|adopt) (?<chose>.+?)${purpose}$`,
    category: "decision",
    subject: "none",
  },
  {
    example: "I moved to Linux",
    pattern: pattern`^(?:be )?mov(?:ed|ing)(?: over| back)?(?: from (?<old>.+?))? to (?:an? )?(?<uses>.+?)${purpose}$`,
    knownThing: true,
    change: "firm",
    subject: "optional",
  },
  {
    example: "I got a new car, a Subaru Outback",
    pattern: pattern`^(?:got|bought) an? (?:car|phone|laptop)[,:]? (?:an? )?(?<uses>.+)`,
    needs: ["soft"],
    change: "firm",
  },
  {
    example: "We dropped Tailwind and went with CSS modules for styling",
    pattern: pattern`^(?:dropped|ditched) (?<old>.+?) and (?:went with|chose|picked|switched to) (?<chose>.+?)${purpose}$`,
    change: "firm",
    category: "decision",
  },
  {
    example: "We migrated our database to Postgres",
    pattern: pattern`^(?:be |(?:decided|agreed) to )?(?:switch(?:ed|ing)?|migrat(?:e|ed|ing)|mov(?:e|ed|ing)|changed?) (?!over |back |from |to |them |him |you |her (?:over|to) )(?:everything |(?<about>(?:\S+ ){1,3}?))(?:over )?(?:from (?<old>.+?) )?to (?<chose>.+)`,
    knownThing: true,
    change: "firm",
    category: "decision",
  },
  {
    example: "I switched to Helix",
    pattern: pattern`^(?:be |(?:decided|agreed) to )?(?:switch(?:ed|ing|(?<=to switch))|migrat(?:e|ed|ing)|upgraded|changed|moved(?= off))(?: over| back)?(?: (?:from|off(?: of)?) (?<old>.+?))? to (?:using |drinking |an? )?(?<uses>.+?)${purpose}$`,
    change: "firm",
    subject: "optional",
  },
  {
    example: "I traded in the Focus for a Kia",
    pattern: pattern`^(?:replaced|swapped|traded(?: in)?|ditched|dropped|dumped) (?<old>.+?)(?: in| out)? (?:with|for|in favou?r of) (?<uses>.+?)${purpose}$`,
    change: "firm",
  },
  {
    example: "We chose Terraform",
    pattern: pattern`^(?:(?:decided|agreed|opted) (?:to (?:use|go with|adopt|stick with|deploy (?:on|to)|host on)|on|for|that we (?:will|would) use)|be standardi[sz]ing on|standardi[sz]ed on|chose(?:n)?|picked(?! up)|settled on|went with|be going with|will (?:be using|use|go with)) ${thing}(?<chose>.+?)${purpose}$`,
    category: "decision",
  },
  {
    example: "Let's go with green for the logo instead",
    pattern: pattern`^(?:let us (?:use|go with)|use|go with) (?<chose>.+?) for (?<about>.+)$`,
    category: "decision",
    subject: "none",
    needs: ["standing", "firm"],
  },
  {
    example: "We agreed to ship on Fridays",
    pattern: pattern`^(?:it was )?(?:decided|agreed) (?:to|that) (?<plan>.+)`,
    category: "decision",
    subject: "optional",
  },
  {
    example: "We decided against Terraform after all",
    pattern: pattern`^decided against (?<chose>.+?)${purpose}$`,
    category: "decision",
    denied: true,
    change: "soft",
  },
  {
    example: "I drive a Golf",
    pattern: pattern`^(?:be )?${present("drive")} an? (?!lot|bit|little|hard )(?<uses>.+)`,
    kind: "car",
  },
  { example: "I bank with Chase", pattern: pattern`^banks? with (?<uses>.+)`, kind: "bank" },
  {
    example: "I commute by bike",
    pattern: pattern`^(?:${present("commute")}|(?:go|get)s? to work) (?:to work )?(?:by|on) (?<uses>.+)`,
    kind: "commute",
  },
  {
    example: "I cycle to work now",
    pattern: pattern`^(?:${present("take ride")} (?:the|my|an?) )?(?<uses>bus|train|subway|metro|tram|tube|bik(?:e|ing)|cycl(?:e|ing)|walk(?:ing)?|driv(?:e|ing)) to (?:work|the office|school)`,
    kind: "commute",
  },
  {
    example: "I use Vim",
    pattern: pattern`^(?:be )?${present("use")} (?!my )${thing}(?<uses>.+?)${purpose}$`,
  },
  {
    example: "We deploy on Fly",
    pattern: pattern`^${present("deploy host")} (?:on|to) (?!${monthOrDay}|prod|staging)(?<uses>\S+(?: \S+)?)${purpose}$`,
    kind: "cloud",
  },
  {
    example: "I'm on Windows",
    pattern: pattern`^(?:be on|${present("run")}|${present("code program write")}(?: code)? in|writes?) (?<uses>.+?)${purpose}$`,
    knownThing: true,
  },
  {
    example: "We track our tickets in Jira",
    pattern: pattern`^${present("keep track store manage host")} (?:all )?(?:my|our) (?<about>\S+(?: \S+)?) (?:in|on|with) (?<uses>\S+(?: \S+)?)$`,
    knownThing: true,
  },
  {
    example: "Our backend is in Go",
    pattern: pattern`^(?:our|the|my) (?<about>(?:\S+ ){0,2}?\S+) (?:uses|runs on|be in|be (?:built|written|hosted) (?:on|in|with)) (?<uses>.+)`,
    knownThing: true,
    subject: "none",
  },
];

export const possessions: Frame[] = [
  {
    example: "There are 6 people on my team",
    pattern: pattern`^there be (?<has>${number} .+? (?:on|in) (?:my|our) .+)`,
    subject: "none",
  },
  {
    example: "I closed the bakery",
    pattern: pattern`^(?:sold|gave away|given away|got rid of|rehomed|donated|scrapped|(?:closed|shut down)(?!.* (?:early|at \d|for (?!good)))|returned|paid(?= off .*(?:loan|mortgage)$)|cancell?ed(?=.* (?:subscription|membership))) (?:off )?(?:my|our|the|his|her|that|both) (?<lost>.+?)(?: subscription| membership)?$`,
    denied: true,
    change: "soft",
    subject: "optional",
  },
  {
    example: "I got my braces off",
    pattern: pattern`^(?:(?:had to )?(?:gave|given?) (?:my|our|the) (?<lost>.+?) away|got my (?<has>\S+) (?:off|removed))`,
    denied: true,
    change: "soft",
  },
  {
    example: "Rex passed away",
    pattern: pattern`^(?:my |our |(?=\S+ passed away))(?<departed>(?:\S+ ){0,2}?\S+) (?:died(?<!(?:phone|battery|laptop|engine|car) died)|passed away|moved out$|ran away|was put (?:down|to sleep))`,
    denied: true,
    change: "soft",
    subject: "none",
  },
  {
    example: "My bike got stolen",
    pattern: pattern`^(?:my|our) (?<lost>(?:\S+ ){0,2}?\S+) (?:was|got) (?:stolen|sold|totall?ed)`,
    denied: true,
    change: "soft",
    subject: "none",
  },
  { example: "I own a boat", pattern: pattern`^${present("own")} (?<has>.+)` },
  { example: "I'm car-free now", pattern: pattern`^be (?<has>\w+)-free$`, needs: ["soft"], denied: true },
  { example: "I bought a Mazda", pattern: pattern`^(?:have|bought|got) (?<has>an? .+)`, knownThing: true },
  {
    example: "that's three cats",
    pattern: pattern`^(?:be (?:down|up) to|make (?:that|it)|that (?:be|makes)) (?<has>${number} .+)`,
    change: "soft",
    subject: "optional",
  },
  {
    example: "I have a dog",
    pattern: pattern`^(?:have|bought|adopted|got|rescued) (?!to )(?<has>(?:(?!(?:of|in|to|with|for|at|about|on|my|the|that) )[\w-]+ )*?${belongings}\b(?! (?:problem|issue|question|error|appointment))(?:(?!, (?!.*\band\b)).)*)`,
  },
  {
    example: "I have braces",
    pattern: pattern`^(?:have|adopted|holds?) (?!to )(?<has>(?:an?|${number}|several|many) .+|(?!\w+e[dn]$|off|had|done)\w+(?: be)?$)`,
    loose: true,
  },
];
