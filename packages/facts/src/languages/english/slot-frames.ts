import { type Frame, pattern } from "../language.ts";
import {
  date,
  hasPersonal,
  located,
  moved,
  notEmployer,
  owner,
  personal,
  scheduled,
  slot,
  when,
  workNoun,
} from "./phrases.ts";
import { monthOrDay, present } from "./words.ts";

export const slots: Frame[] = [
  {
    example: "My day job is at Pfizer",
    pattern: pattern`^${owner} (?:day |main )?job be (?:in (?<field>.+?) )?(?:at|with) ${notEmployer}(?<employer>.+)`,
    subject: "optional",
  },
  {
    example: "The demo is on May 2. It got pushed to May 9",
    pattern: pattern`^(?:it|that|this) ${moved} (?<value>.+)`,
    change: "firm",
    subject: "none",
  },
  {
    example: "I got a new number. It's 555 9876",
    pattern: pattern`^(?:it|that) be (?:on |at )?(?<value>.*(?:\d|@|${monthOrDay}).*|\S+)$`,
    needs: ["soft", "firm"],
    subject: "none",
  },
  {
    example: "The demo is on May 2. Make that May 9",
    pattern: pattern`^make (?:that|it) (?<value>(?:${monthOrDay}|\d)\S*(?: ${monthOrDay}| \d\S*)?)$`,
    change: "firm",
    subject: "none",
  },
  {
    example: "new number 0779876543",
    pattern: pattern`^(?:(?:got|have) an? )?(?<slot>(?:phone )?number|e-?mail(?: address)?|address|boss|manager|doctor|dentist|landlord|fav\w* \w+)(?:[,:]? (?<value>.+))?$`,
    needs: ["soft"],
    subject: "optional",
  },
  {
    example: "Please use jo@b.com as my email from now on",
    pattern: pattern`^use (?<value>.+) as my (?<slot>.+)`,
    needs: ["standing", "firm"],
    change: "firm",
    subject: "none",
  },
  {
    example: "We downgraded to the Basic plan",
    pattern: pattern`^(?:be on|(?:upgraded|downgraded|switched|moved) to) (?:the|an?|your) (?<subscription>\S+) (?:plan|tier)(?:$|,| with| for)`,
  },
  {
    example: "I have a dentist appointment on Friday",
    pattern: pattern`^have (?:an?|my) ${date}(?<plan>(?:\S+ ){0,2}(?:appointment|flight|interview|exam|surgery) .+)`,
    category: "plan",
  },
  { example: "I report to Tom now", pattern: pattern`^reports? to (?<manager>.+)` },
  {
    example: "My budget went up to $800",
    pattern: pattern`^(?:${owner} ${hasPersonal}|(?:the )?(?=(?:[\w'-]+ ){0,3}(?:${scheduled}|${workNoun})\b))${slot} ${moved} (?<value>.+)`,
    change: "firm",
    subject: "optional",
  },
  {
    example: "I switched banks to Ally",
    pattern: pattern`^(?:changed?|updated?|moved|pushed|rescheduled|postponed|switched|extended|raised|increased|bumped|delayed|cut|reduced|lowered|renamed|set(?= my)) (?:back )?(?:(?:my|our|the) |(?=banks|gyms|doctors|majors|schools))(?:${hasPersonal}|${date})${slot}(?: back| up| forward)?(?: from .+?)? to (?<value>.+)`,
    change: "firm",
    subject: "optional",
  },
  {
    example: "My name is Jon",
    pattern: pattern`^(?:${owner} ${hasPersonal}|(?=fav\w* )|(?=(?:e-?mail|phone number|number|address|name|time ?zone) be))${slot}(?: be|:| will be) (?!due )(?:(?:on|at|in)(?<=(?:${located}) be ..) |set (?:for|to) |scheduled for )?(?<value>.+)`,
    subject: "optional",
  },
  {
    example: "The budget is 5000",
    pattern: pattern`^(?:the |our |my )?(?=(?:[\w'-]+ ){0,3}${scheduled}\b)${slot}(?::| be| will be| ${present("start")}| leaves) (?!due)${when}(?:on |at |set (?:for|to) |scheduled for )?(?<value>.+)`,
    subject: "optional",
  },
  {
    example: "My thesis is due in May",
    pattern: pattern`^(?:the |our |my )(?<about>(?:\S+ ){0,2}?\S+) be due ${when}(?:on |by |in )?(?<deadline>.+)`,
    kind: "amount",
    subject: "optional",
  },
  {
    example: "Nina is my team lead now",
    pattern: pattern`^(?<value>(?:\S+ ){0,3}?\S+) (?:be|became|become) (?:my|our) (?<slot>(?:fav\w*|preferred) .+|(?:\S+ )?${personal})$`,
    subject: "none",
  },
  {
    example: "You can reach me at a@x.com",
    pattern: pattern`^(?:you can )?(?:reach|email|contact) me (?:at|on) (?<email>\S+@\S+)`,
    subject: "none",
  },
  {
    example: "You can reach me on 555 010 199",
    pattern: pattern`^(?:you can )?(?:reach|call|text|contact) me (?:at|on) (?<phone_number>[+(\d][\d ()-]{6,})`,
    kind: "amount",
    subject: "none",
  },
  {
    example: "Home for me is Leeds",
    pattern: pattern`^(?:home(?: for me)? be (?:in )?|(?:my|our) (?:home|house|flat|apartment|place) be in )(?<home>.+)`,
    subject: "none",
  },
  {
    example: "The project lead is Ana",
    pattern: pattern`^(?:the|our) (?=(?:[\w'-]+ ){0,3}(?:${workNoun}|${scheduled})s? (?:will )?be)${slot} (?:will )?be (?:in |at )?(?<value>\S+(?: \S+)?$|.*\d.*)`,
    subject: "none",
  },
  {
    example: "We decided to hold the offsite in Bristol",
    pattern: pattern`^(?:(?:decided|agreed) to (?:hold|have|host)|be (?:holding|having|hosting)) (?:the|our|my) (?<slot>(?:\S+ )?${scheduled}) (?:in|at|on) (?<value>.+)`,
    category: "decision",
  },
  {
    example: "Our sprint ends Friday",
    pattern: pattern`^(?:the|our|my) (?<slot>(?:\S+ ){1,3}?(?:starts|ends|begins|opens|closes|expires|renews)) ${when}(?<value>.+)`,
    subject: "none",
  },
  {
    example: "We launch on May 5",
    pattern: pattern`^(?:be )?(?<slot>(?:${present("launch ship release meet")}|go live)(?: \S+)??) ${when}(?:on|at|in|every) (?<value>.+)`,
  },
  {
    example: "The beta ships on July 1",
    pattern: pattern`^(?:the|our|my) (?<slot>(?:\S+ ){0,3}?\S+) (?:be|will be|\w+s) (?:set |scheduled |planned |happening )?(?:on|at|in|for|by|next|every) ${date}(?<value>.+)`,
    subject: "none",
  },
  {
    example: "Code freeze moved to March 11",
    pattern: pattern`^(?!(?:i|we|he|she|they|you) )(?:the |our |my )?(?<slot>(?:\S+ ){0,3}?\S+) ${moved} ${date}(?<value>.+)`,
    change: "firm",
    subject: "none",
  },
  {
    example: "My email has changed",
    pattern: pattern`^(?:my|our|the) (?<slot>\S+(?: \S+)?) (?:have )?changed$`,
    subject: "none",
  },
  {
    example: "Our slogan changed to Onward",
    pattern: pattern`^(?:the|our|my) ${slot} ${moved} (?<value>.+)`,
    change: "firm",
    subject: "none",
    loose: true,
  },
];
