import { type Frame, pattern } from "../language.ts";
import { date, owner, service, slot } from "./phrases.ts";
import { fleeting, habits, monthOrDay, notHabit, present } from "./words.ts";

export const doings: Frame[] = [
  {
    example: "I passed my driving test",
    pattern: pattern`^(?<did>(?:had an? (?:baby|son|daughter|surgery)|gave birth|enrolled|(?:started|finished|began) (?:\w+ )?(?:school|college|university|kindergarten)|
    passed (?:my|the|his|her) .*(?:exam|test|bar)|got (?:accepted|into|promoted|certified)|founded|immigrated|studied|majored|served)\b.*)`,
  },
  {
    example: "I used to play on",
    pattern: pattern`^${present("play take eat watch keep wear follow do")}(?: on| it| them| that)?$`,
  },
  {
    example: "I eat meat again",
    pattern: pattern`^(?:be )?${present("eat")} (?<diet>meat)$`,
    needs: ["soft"],
  },
  {
    example: "I've started eating meat again",
    pattern: pattern`^(?:started|began|be back to|went back to) eating (?<diet>meat)$`,
    change: "soft",
  },
  {
    example: "I'm doing a PhD in chemistry",
    pattern: pattern`^be (?:${present("build write develop")}|working on|doing) (?<does>(?:an?|my) (?:\S+ ){0,3}?(?:app|novel|book|thesis|startup|game|phd|masters?|degree|business|website|podcast|album)\b.*)`,
  },
  {
    example: "I need wheelchair access",
    pattern: pattern`^(?:needs?|requires?) (?<does>.*(?:wheelchair|accessible|captions|large print|sign language).*)`,
  },
  { example: "I'm on gabapentin", pattern: pattern`^be on (?<does>\w+(?:ine|in|ol|pril|pam|one|ide|ate))$` },
  {
    example: "I'm getting married in October",
    pattern: pattern`^(?:(?:be )?(?:planning|going|intending|about) (?:to|on)|plans? to|will(?: be)?|be(?= (?:moving|relocating|starting|flying|travell?ing|visiting|staying|getting married|running|leaving|joining))) (?<plan>(?:${date}|(?=.*\b(?:next (?:week|month|year|spring|summer|winter)|in \S+ (?:weeks|months)|in 20\d\d)\b)).+|(?:mov|relocat|retir|adopt|get(?:ting)? married|buy(?:ing)? a (?:house|car)|stay|visit).+)`,
    category: "plan",
  },
  {
    example: "We cancelled our trip to Rome",
    pattern: pattern`^(?:cancell?ed|called off) (?:the|our|my) (?:(?:trip|holiday|vacation|flight|move) to |(?=.+ (?:trip|holiday|vacation)$))(?<plan>.+?)(?: trip| holiday| vacation)?$`,
    subject: "optional",
    category: "plan",
    denied: true,
    change: "soft",
  },
  {
    example: "Pulled out of the marathon",
    pattern: pattern`^(?:(?:pulled|backed) out of (?=[^,]*(?:marathon|triathlon|race|tournament|competition|course)\b)|cancell?ed (?=${service}$))(?<left>[^,]+)`,
    denied: true,
    change: "soft",
    subject: "optional",
  },
  {
    example: "I'm on holiday until Friday",
    pattern: pattern`^be (?<plan>(?:on (?:vacation|holiday|leave|call|a diet)|away|off|out of (?:the )?office|out of town|in|at)\b.*)`,
    category: "plan",
    needs: ["bounded"],
  },
  {
    example: "I started learning Japanese",
    pattern: pattern`^(?:started|began|taken up|took up|be back to|got back into|resumed) (?:to )?(?<does>.+)`,
    subject: "optional",
    loose: true,
  },
  {
    example: "I'm learning Dutch",
    pattern: pattern`^be (?<does>${present("learn study take train teach save")} .+)`,
  },
  {
    example: "Training for the Berlin marathon",
    // With a verb after it, the phrase is a subject: "learning Dutch takes years".
    pattern: pattern`^(?!.* (?:be|was|have|can|will|\w+ed|takes|makes|helps|feels|sounds|seems|sucks|requires|costs)\b)
      (?<does>(?:training|studying|saving(?: up)?) for (?:an?|the|my) \S+(?: \S+){0,2}|(?:learning|studying) (?:to |the )?(?!rate|curve)\S+)$`,
    subject: "optional",
    loose: true,
  },
  {
    example: "Tennis is on Thursdays now",
    pattern: pattern`^(?<does>\S+(?: \S+)? be on ${monthOrDay}s(?: at \S+)?)$`,
    needs: ["soft", "firm"],
    subject: "optional",
  },
  {
    // A habit with one particular thing, which ends when that is gone.
    example: "I ride a Vespa",
    pattern: pattern`^(?<does>${present("ride wear play run")} (?:an?|my|our) (?!lot|bit|little|few)(?<handles>.+))`,
  },
  { example: "I can't swim", pattern: pattern`^(?<does>${present(habits)}\b(?! (?:it|that|this|you)\b).*)` },
  { example: "I've cut out soda", pattern: pattern`^(?<does>.+)`, needs: ["ended"] },
  {
    example: "Our database is MySQL",
    pattern: pattern`^${owner} ${slot} be (?:called |named )?(?<value>.+)`,
    subject: "optional",
    loose: true,
  },
  {
    example: "I'm a mother of two",
    pattern: pattern`^be (?:an?|the) (?!bit |little |lot )(?<is>.+)`,
    loose: true,
  },
  {
    example: "I pay 900 in rent",
    pattern: pattern`^(?<does>(?:${present("do make read spend sell build design fix raise visit shop drive fish hunt race nap believe stay rent earn pay")}|puts?(?= \S+ (?:a|per|every) (?:week|month|year))) .+)`,
    loose: true,
  },
  {
    example: "The ceiling is 3 metres",
    pattern: pattern`^the (?!answer|result|time|total|error|output)${slot} be (?<value>.*\d.*)`,
    subject: "none",
    loose: true,
  },
  {
    example: "I'm Priya",
    pattern: pattern`^be (?!${fleeting}|\w+(?:ing|ed)\b)(?<is>[a-z]+)$`,
    subject: "stated",
    loose: true,
  },
  {
    example: "I have played the cello for years",
    pattern: pattern`^have (?<does>\w+ed .+ (?:since|for) .+)`,
    loose: true,
  },
  {
    example: "I start work at 8",
    pattern: pattern`^(?!${notHabit}|\w+(?:ed|ing|ly)\b)(?<does>[a-z]{3,} .+)`,
    subject: "stated",
    loose: true,
  },
];
