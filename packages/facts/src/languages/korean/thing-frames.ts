import { type Frame, oneOf, pattern } from "../language.ts";
import {
  any,
  became,
  changed,
  decided,
  did,
  does,
  is,
  now,
  object,
  purpose,
  to,
  transport,
} from "./phrases.ts";
import { counter, numeral } from "./words.ts";

export const tastes: Frame[] = [
  { example: "요즘은 망고를 제일 좋아해", pattern: pattern`^(?<likes>.+?)${any} (?:제일|가장) 좋아${now}` },
  { example: "지금은 싫어요", pattern: pattern`^(?<likes>)(?:싫|별로)${now}`, denied: true, needs: ["soft"] },
  { example: "예전엔 오이 싫어했는데 이제 좋아", pattern: pattern`^(?<likes>)좋아?${now}`, needs: ["soft"] },
  {
    example: "이제 올리브는 못 먹겠어",
    pattern: pattern`^(?<likes>.+?)${any} 먹겠어\S*$`,
    needs: ["denied"],
  },
  {
    example: "커피보다 차를 좋아해",
    pattern: pattern`^(?:(?<old>.+?)보다는? )(?<prefers>.+?)${any} (?:더 )?(?:선호|좋아|좋|편해|편하)${now}`,
  },
  {
    example: "나는 파이썬을 선호해",
    pattern: pattern`^(?<prefers>.+?)${any} (?:더 )?선호(?:${does}|하는 편\S*$)`,
  },
  { example: "여름이 더 좋아", pattern: pattern`^(?<prefers>.+?)${any} 더 좋${now}` },
  {
    example: "민트초코 이제 질렸어",
    pattern: pattern`^(?<likes>.+?)(?:${any}|에) (?:싫어졌|지겨워|지겹|질렸|물렸|(?<=에 )(?:흥미|관심)\S? (?:잃었|없어졌|식었)|싫어하게 (?:됐|되었))${did}`,
    denied: true,
    change: "soft",
  },
  {
    example: "요즘은 매운 음식이 좋아졌어요",
    pattern: pattern`^(?<likes>.+?)(?:${any}|에) (?:좋아졌|좋아하게 (?:됐|되었)|빠졌)${did}`,
    change: "soft",
  },
  {
    example: "이제 오이 싫어",
    pattern: pattern`^(?![이그저] |.*기가? 싫)(?<likes>.+?)${any} (?:(?:싫|별로)${now}|(?:질색|극혐)(?:${is}$|${now}))`,
    denied: true,
  },
  {
    example: "나는 오이를 좋아해",
    pattern: pattern`^(?<likes>.+?)${any} (?!좋아하세요)(?:(?:좋아|사랑)(?:${does}|하는 편\S*$)|즐[겨기깁]${now}|팬${is}$)`,
  },
  {
    example: "나 치즈 좋아",
    pattern: pattern`^(?<likes>.+?)${any} 좋(?:아|아요|습니다|더라|음|고)$`,
    loose: true,
  },
].map((frame) => ({ ...frame, category: "preference" }) as Frame);

export const choices: Frame[] = [
  {
    example: "검색은 오픈서치로 바꾸기로 했어요",
    pattern: pattern`^${purpose}(?:(?<old>\S+?)에서 )?(?<chose>\S+(?: \S+)??)${to} (?:바꾸|변경하|옮기|전환하|교체하|갈아타)기로 (?:했|함|결정)\S*$`,
    category: "decision",
    change: "firm",
  },
  {
    example: "결제는 토스로 하기로 했어",
    pattern: pattern`^${purpose}(?<chose>\S+(?: \S+)??)(?:(?:${to}|${object}(?! [가하]기로)) ${decided}|${to} (?:결정|정|확정)(?:했|함|하였)${did})`,
    category: "decision",
  },
  {
    example: "매일 걷기로 했어",
    pattern: pattern`^(?<plan>.+?)기로 (?:했|함|결정)\S*$`,
    category: "decision",
  },
  {
    example: "갤럭시로 바꿨어요",
    pattern: pattern`^(?:(?:${oneOf("폰 핸드폰 휴대폰 차 에디터 브라우저 노트북")})${any} |${purpose})(?:(?<old>\S+?)(?:에서| 쓰다가?| 타다가?| 팔고) )?(?<uses>\S+(?: \S+)??)${to} ${changed}`,
    change: "firm",
  },
  {
    example: "저는 지하철로 출근해요",
    pattern: pattern`^(?<uses>${transport})(?:${to}|${object} 타고|서) (?:출퇴근|출근|통근)${does}`,
    kind: "commute",
  },
  {
    example: "트럭을 몰아요",
    pattern: pattern`^(?<uses>.+?)${object} (?:몰아|몰고|몹니|운전${does}|타고 다[니녀닙])\S*$`,
    kind: "car",
  },
  {
    example: "저는 아이폰을 써요",
    pattern: pattern`^(?:(?:폰|에디터|브라우저|노트북|차)(?:은|는) |${purpose})(?<uses>\S+(?: \S+)??)${object} (?:(?:쓰|써|씁|씀|쓴다|사용하|사용해|사용합|사용함|이용해|이용합|(?<=로 )(?:개발|코딩)[해합하])(?![줘주라봐])${now}|(?:사용|쓰는) 중\S*$)`,
  },
  {
    example: "나 아반떼 타",
    pattern: pattern`^(?<uses>.+?)${object} (?:타|탑니|탄다)${now}`,
    knownThing: true,
  },
];

export const possessions: Frame[] = [
  {
    example: "쏘나타 팔고 그랜저 샀어요",
    pattern: pattern`^(?:[타쓰]던 )?(?<old>\S+?)${object} (?:팔고|(?:처분|폐차|정리)하고) (?<has>\S+(?: \S+)??)${object} (?:샀|구입했|구매했|뽑았)(?!으면)${did}`,
    change: "soft",
  },
  {
    example: "맥북 샀어",
    pattern: pattern`^(?<has>.+?)${any} (?:있${now}|(?:샀|구입했|구매했|뽑았)${did})`,
    knownThing: true,
  },
  {
    example: "자전거 중고로 팔았어요",
    pattern: pattern`^(?:키우던 |타던 )?(?<lost>.+?)${any} (?:팔았|처분했|해지했|(?<=대출\S? )다 갚았|(?<=적금\S? )깼|폐차했|죽었|무지개 ?다리를? 건넜|세상을 떠났|하늘나라로 갔|입양 보냈)${did}`,
    denied: true,
    change: "soft",
  },
  {
    example: "고양이 세마리 됨",
    pattern: pattern`^(?<has>.+? ${numeral} ?${counter}?)(?:${became}|${to} 늘었${did})`,
    change: "soft",
  },
  {
    example: "이제 강아지가 3마리야",
    pattern: pattern`^(?<has>.+? ${numeral} ?(?:마리|명|대)|.+[이가] (?:둘|셋|넷))${is}$`,
  },
  {
    example: "저는 강아지를 키워요",
    pattern: pattern`^(?<has>.+?)${object} (?:(?:키[우워웁운움]|기르|길러|기릅|가지|갖|소유|보유)${now}|입양했${did})`,
  },
  {
    example: "나 오토바이 있어",
    pattern: pattern`^(?<has>(?:\S+ ){0,2}?(?:${oneOf("고양이 강아지 개 반려견 반려묘 아이 애 자녀 아들 딸 동생 여동생 남동생 형 누나 언니 오빠 여자_?친구 남자_?친구 여친 남친 차 자동차 자전거 오토바이 보트 배 요트 집 대출 적금 (?:운전)?면허")})${any}(?: ${numeral} ?${counter}?${any})?) 있${now}`,
  },
  {
    example: "자전거를 샀어요",
    pattern: pattern`^(?<has>(?:\S+ ){0,2}?(?:차|집|보트|자전거|오토바이))${object} (?:샀|구입했|구매했|뽑았)${did}`,
  },
];
