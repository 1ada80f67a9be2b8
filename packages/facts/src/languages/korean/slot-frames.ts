import { type Frame, pattern } from "../language.ts";
import { companyName } from "./names.ts";
import { altered, any, date, did, is, please, slot, to, topic } from "./phrases.ts";

/** The one errand that states a fact. Its value must look like an address, since "이메일을 100자로 수정해 줘" is an errand too. */
export const contactChange: Frame = {
  example: "연락처를 010-2468-1357로 수정해 주세요",
  pattern: pattern`^(?<slot>(?:\S+ )?(?:주소|배송지|이메일|전화번호|연락처))${any} (?<value>\S+@\S+?|\d[\d -]{8,}|(?=.*[로길동] ?\d).+?)${to} (?:바꿔|변경해|수정해)${please}`,
  change: "firm",
};

export const slots: Frame[] = [
  {
    example: "이메일 바뀜 lee@b.com",
    pattern: pattern`^${slot}${any}(?<!로) (?:바뀌었|바꿨|바뀜|변경됐|변경되었|변경했)\S*(?: (?<value>\S*[\d@]\S*))?$`,
    change: "firm",
  },
  {
    example: "번호 바뀌었어 010-8765-4321이야",
    pattern: pattern`^(?<value>(?:\d\S* ?)+|\S+@\S+?|[월화수목금토일]요일)(?:${is})?$`,
    needs: ["firm", "soft", "replacing"],
  },
  {
    example: "차 바꿨어요! 이제 쏘렌토예요",
    pattern: pattern`^(?<uses>\S+?)${is}$`,
    needs: ["firm"],
    knownThing: true,
  },
  {
    example: "토익 900점이 목표예요",
    pattern: pattern`^(?<goal>.+?)[이가] (?:제 |내 )?목표${is}$`,
    category: "plan",
  },
  { example: "박도윤으로 개명했어요", pattern: pattern`^(?<name>\S+?)${to} 개명했${did}`, change: "firm" },
  {
    example: "차 테슬라로 바꿨어",
    pattern: pattern`^${slot}${any} (?:.+?에서 )?(?<value>.+?)(?:${to}|까지) ${altered}`,
    change: "firm",
  },
  {
    example: "우리 집은 일산이야",
    pattern: pattern`^(?!(?:이 |그 )?(?:회사|직장|집) (?!주소|번호|전화|이?메일)\S+ )${slot}${topic}? (?!\S+[은는] )(?<value>(?:\S+ ){0,5}?\S+?)(?:${is}|${to} (?:잡혔|정해졌|확정됐)\S*)$`,
    sureWith: pattern`^(?!.*(?:회사|직장)[은는이가]? )|${companyName}|이제`,
  },
  {
    example: "최애 음식은 치킨",
    pattern: pattern`^${slot}(?:(?:은|는) |(?<=번호|메일|주소) (?=\S*[\d@]))(?<value>\S+|.*\d\S*)(?<![다어아해워써져돼네요줘])$`,
  },
  {
    example: "이사회가 수요일로 변경됐어요",
    pattern: pattern`^(?<slot>(?:\S+ ){0,2}?\S+?)(?:이|가|은|는|을|를) ${date}(?:.+?에서 )?(?<value>.+?)(?:${to}|까지) ${altered}`,
    change: "firm",
  },
  {
    example: "이사회는 다음 주 월요일이에요",
    pattern: pattern`^(?!오늘|내일|어제)(?<slot>(?:\S+ ){0,2}?\S+?)(?:은|는) ${date}(?<value>(?:\S+ ){0,4}?\S+?)${is}$`,
  },
];
