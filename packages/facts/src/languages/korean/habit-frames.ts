import { type Frame, pattern } from "../language.ts";
import { any, did, does, is, now, object } from "./phrases.ts";

export const doings: Frame[] = [
  {
    example: "딸이 대학에 입학했어요",
    pattern: pattern`^(?<did>.*(?:입학|합격|출산|승진|창업|전역|수술|입대))(?:을|를)? ?(?:했|하였|함)${did}`,
  },
  {
    example: "저는 다이어트 중이에요",
    pattern: pattern`^(?<does>다이어트|금주|운동|육아 ?휴직|간헐적 단식)(?:을|를)? ?(?:중(?:${is})?$|${does})`,
  },
  {
    example: "쿠팡 그만뒀어",
    pattern: pattern`^(?!(?:전화|연락|표|티켓|헬스장|\S*[원용]권)${object} 끊)(?<does>.+?)(?:${object} (?:끊었|끊음|끊고|그만두고|접고|그만뒀|그만두었|관뒀|그만둠|접었|중단했|포기했|끝냈|탈퇴했|안 하기로 했))${did}`,
    denied: true,
    change: "soft",
  },
  {
    example: "제주도 여행은 취소했어요",
    pattern: pattern`^(?<plan>\S+) (?:여행|출장|예약|가는 거|가는 건)${any} ?취소(?:했|됐|함)${did}`,
    category: "plan",
    denied: true,
    change: "soft",
  },
  {
    example: "다음 달에 이사할 예정이에요",
    pattern: pattern`^(?<plan>.+?) (?:예정|계획)${is}$`,
    category: "plan",
  },
  {
    example: "10월에 결혼해요",
    pattern: pattern`^(?=.*(?:\d|다음 ?[주달]|내년|요일))(?<plan>.+?) (?:거야|거예요|겁니다|가|가요|갑니다|간다|이사해요?|결혼해요?|예약(?:했\S*|함)|잡았\S*)$`,
    category: "plan",
  },
  {
    example: "금요일까지 출장 중이에요",
    pattern: pattern`^(?<plan>.*(?:휴가|출장|여행|휴직|다이어트|에 있|에 머[물무]))\S*(?: 중\S*)?$`,
    category: "plan",
    needs: ["bounded"],
  },
  {
    example: "매일 아침 6시에 일어나요",
    pattern: pattern`^(?<does>.*\d+시(?: 반| \d+분)?에 (?:일어|출근|퇴근|기상|자|잠))${now}`,
  },
  {
    example: "저는 담배를 피워요",
    pattern: pattern`^(?<does>.+?)${object} (?:(?:배우|배워|배웁|공부하|공부해|공부합|피우|피워|피웁|펴|핍니|마시|마셔|마십|마심|복용|치|쳐|칩니|연주|준비하|준비해)${now}|\S+ 줄 [알압]${now}|먹으면 돼\S*$|(?:배우는|공부|복용|준비) 중\S*$)`,
  },
  {
    example: "갑상선약으로 씬지로이드를 먹고 있어요",
    pattern: pattern`^(?<about>\S*약)(?:으로는?|은) (?<uses>\S+?)${object} 먹${now}`,
  },
  { example: "리피토 먹고 있어요", pattern: pattern`^(?<does>.+?)${object} 먹${now}`, knownThing: true },
  {
    example: "요가를 시작했어요",
    pattern: pattern`^(?<does>.+?)${object} (?:\S+기 )?시작했${did}`,
    change: "soft",
    loose: true,
  },
  {
    example: "공포 영화를 즐겨 봐요",
    pattern: pattern`^(?<does>.+?)${object} ?(?:${does}|(?:먹|가|갑니|타|탑니|봐|봅니|읽|뛰|달려)${now})`,
    needs: ["habitual", "standing", "ended"],
  },
  {
    example: "달리기는 이제 안 해요",
    pattern: pattern`^(?<does>\S+(?: \S+)??)${object} (?:${does}|(?:가|타|봐)${now})`,
    needs: ["denied"],
    loose: true,
  },
  {
    example: "돼지고기는 안 먹어요",
    pattern: pattern`^(?<does>.+?)${object} (?:먹${now})`,
    needs: ["denied", "soft"],
    loose: true,
  },
  {
    example: "나 드론 있어",
    pattern: pattern`^(?<has>.+?)${any}(?<!에) 있${now}`,
    subject: "stated",
    loose: true,
  },
  { example: "저는 두 아이의 엄마예요", pattern: pattern`^(?<is>.+?)${is}$`, subject: "stated", loose: true },
  {
    example: "나 요가 해",
    pattern: pattern`^(?<does>.+?)${object} ?(?:${does}|먹${now}|\S+니다$|편${is}$)`,
    subject: "stated",
    loose: true,
  },
];
