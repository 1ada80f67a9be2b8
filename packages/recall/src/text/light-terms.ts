import { onFirstUse } from "./on-first-use.ts";
import { termsOf } from "./terms.ts";

// Words that any chat is full of. A small memory's statistics cannot show that they say little.

const english = onFirstUse(
  () =>
    new Set(
      termsOf(`want need like love think know get make take go come give put keep let try use look feel mean see find say tell ask help
    please thank thanks sorry hello hi hey oh ah ok okay yes yeah no not sure well really actually honestly anyway maybe probably
    good great nice fine best better bad cool lovely wonderful glad happy hope sound right wrong pretty quite rather little bit lot
    thing stuff way kind sort type idea thought tip advice suggest suggestion recommend explain wonder curious question answer
    something anything nothing everything someone anyone one much many every another still ever always even though now soon later
    already yet back away around off down new next last long quick simple time day week month year today tonight tomorrow yesterday
    morning afternoon evening night hour two three enough haha lol bye note noted understood congratulations remember remind forget mention mind call start finally`),
    ),
);
const korean = onFirstUse(
  () =>
    new Set(
      termsOf(`좋아 좋은 좋을까 좋겠다 좋네 같아 같은 같이 알아 알겠어 아세요 몰라 모르겠어 싶어 싶다 되나 돼 된 될까 됐어 봐 봐줘 보는 볼까 본 주세요 주면 줄래
    가 가는 갈까 간 갔어 와 오면 왔어 없어 없는 않아 않은 안 못 맞아 나와 나왔어 해야 해줘 해주세요 만들어 도와줘 알려 부탁 골라
    생각 추천 설명 방법 궁금 질문 기억 필요 시작 준비 고민 괜찮아 어떡하지 그냥 갑자기 혹시 아마 많이 많아 조금 엄청 완전 제일 가장 계속 자꾸 다시
    아직 벌써 이제 지금 요즘 최근 오늘 내일 어제 이번 다음 저번 나중 하루 개 두 세 아침 시간 사람 정도 하나 아무거나 새로 때문 덕분 그렇구나 그래 이런 그런
    안녕 안녕하세요 고마워 고맙습니다 감사 미안 죄송 축하 반가워요 응 아 오 음 월 일 년 시 분 번 중 말 얘기 이야기 쉽게 재미`),
    ),
);

export function isLight(term: string): boolean {
  const first = term.charCodeAt(0);
  const isSmallNumber = first <= 57 && term.length <= 2;
  return isSmallNumber || (first >= 0xac00 ? korean : english)().has(term);
}
