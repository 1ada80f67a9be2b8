import { type ForgetWording, oneOf, pattern } from "../language.ts";

const erase =
  "(?:(?:잊어|지워|(?:삭제|제거) ?해|없애|취소해)(?: ?(?:줘|줘요|주세요|주라|줄래|줄래요|주실래요|주십시오|주시겠어요|주시기 바랍니다|버려|버려요|버려 ?줘|버리세요|라|요))?|취소할게요?|삭제 (?:좀 )?(?:부탁(?:해요?|합니다|드려요|드립니다)|바랍니다))$";
/** What an agent holds only as knowledge of the person. "내 메일 지워줘" and "제 예약 삭제해 주세요" are errands. */
const personalDetail = oneOf(
  "(?:집_?)?주소 사는_곳 거주지 (?:전화|핸드폰|휴대폰|폰)_?번호 연락처 이?메일_?주소 생일 생년월일 나이 이름 연봉 몸무게 알레르기 알러지 (?:직장|회사|이메일|가족|건강)(?=_?정보)",
);
const forgetOnly = String.raw`(?:잊어(?: ?(?:줘|줘요|주세요|주라|줄래|줄래요|주십시오|주시겠어요|버려|버려 ?줘|버리세요|라))?|잊으세요|(?:없던|못 들은) (?:걸|것으)로 (?:해|하)\S*(?: \S+)?|기억하지 (?:마|말아)\S*(?: \S+)?|안 기억하 줘)$`;
const lead =
  "^(?:(?:아|아니|그냥|그럼|그리고|이제|미안|내가|제가|나|아까|전에|방금|말한|말했던|말씀드린|얘기한|그건?|그거)[, ]+)*";
const fully = "(?:(?:다|전부|모두|좀|그냥|이제|완전히) )*";

export const forget: ForgetWording = {
  hint: pattern`잊|지워|삭제|제거|기억|없애|취소|없던|못 들은`,
  notRequest: pattern`안 잊|(?:못|잘|자주|가끔|계속|금방) 잊|(?<![내제])[이가] .*잊어(?:버려)?$|잊지|잊었|잊어버렸|어떻게|어찌|자꾸|맨날|항상|지시|프롬프트|일단|잠깐`,
  everything: pattern`^(?:나|저)에 (?:대한|관한|대해) (?:\S+ )?(?:다|전부|모두|모든 \S+) (?:${erase}|${forgetOnly})|
    ^(?:내|제) 개인 ?정보[를는]? (?:다|전부|모두) (?:${erase}|${forgetOnly})`,
  lastMessage: pattern`^(?:\S+ )?(?:방금|아까) (?:내가 |제가 )?(?:말한|한|얘기한|말씀드린) (?:거|건|것|말|얘기|내용)\S? ${fully}(?:${erase}|${forgetOnly}|취소\S*$)`,
  explicit: [
    pattern`${lead}(?:(?:저장된|저장한|기억하고 있는) (?:내 |제 )?|(?:내|제|나의|저의) )(?<topic>${personalDetail})(?: ?(?:정보|기록|데이터))?[은는을를도]? ${fully}(?:${erase}|${forgetOnly})`,
    pattern`${lead}(?<topic>.+?) (?:기억|메모리)에서 ${fully}${erase}`,
    pattern`^(?:기억|메모리)에서 (?<topic>.+?) ${fully}${erase}`,
    pattern`${lead}(?<topic>.+?)(?:에 (?:대한|관한|대해서?)| 관련된?)? (?:기억|얘기|얘긴|이야기|(?<=(?:대한|관한|관련|관련된) )정보)\S? ${fully}(?:${erase}|${forgetOnly})`,
    pattern`${lead}(?<topic>.+?)(?:에 (?:대한|관한|대해서?는?)| 관련된?)(?: (?:건|거|것|내용|정보)\S?)? ${fully}${forgetOnly}`,
    pattern`${lead}(?<topic>.+?[다라])(?:는|고 한|고 했던|고 말한) (?:거|건|걸|것|말|사실|내용)\S? ${fully}(?:${erase}|${forgetOnly})`,
  ],
  bare: pattern`${lead}(?<topic>.*?) ?${fully}${forgetOnly}`,
  own: pattern`^(?:내|제) `,
  takingBack: pattern`^(?:그거|그건|방금 (?:거|건))[은는]? ${fully}(?:잊어 ?[줘주]\S*|안 기억하 줘)$|^(?:그거|그건|방금 (?:거|건)) (?:취소|무시)\S*(?: \S+)?$`,
  retraction: pattern`${lead}(?<topic>.*?) ?${fully}${erase}`,
  correction: pattern`잘못|틀렸|틀린|거짓말|농담|실수|착각|사실이야 안`,
  polite: pattern`줘|주세요|주십|줄래`,
  attributes: [
    [pattern`^(?:사는 곳|어디 사는지|주소|집 주소|거주지)\S?$`, "home"],
    [pattern`^(?:직장|회사|어디서 일하는지)\S?$`, "employer"],
    [pattern`^(?:알레르기|알러지)\S?$`, "allergy"],
  ],
};
