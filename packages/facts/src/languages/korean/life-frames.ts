import { type Frame, pattern } from "../language.ts";
import { companyName, knownPlace, manner, nameSyllable, surname } from "./names.ts";
import {
  any,
  became,
  changed,
  did,
  does,
  dwelling,
  is,
  notCompany,
  notEmployer,
  notTown,
  now,
  object,
  to,
  towns,
  transport,
} from "./phrases.ts";
import { numeral, occupations } from "./words.ts";

const ailment = String.raw`(?:당뇨병?|고혈압|천식|비염|아토피|불면증|유당불내증|\S+증|adhd|(?:허리 ?|목 ?)?디스크|편두통)`;

export const identity: Frame[] = [
  {
    example: "저는 김하늘입니다",
    pattern: pattern`^(?<name>${surname}[가-힣]{2})(?<!${occupations}|서른.|[인생자족남녀])(?:입니다|이에요|예요|이고|이라고 합니다)$`,
    sureWith: pattern` [가-힣]${nameSyllable}{2}(?:입니다|이에요|예요|이고)|이라고`,
    subject: "stated",
  },
  { example: "저는 1990년생이에요", pattern: pattern`^(?<birth_year>\d+)년생(?:${is})?$`, kind: "amount" },
  {
    example: "나 이제 스물여섯이야",
    pattern: pattern`^(?:올해 )?(?<age>(?:스물|서른|마흔|쉰|예순)(?:하나|둘|셋|넷|다섯|여섯|일곱|여덟|아홉)?)(?:${is}$|${became})`,
  },
  {
    example: "여자친구가 있어요",
    pattern: pattern`^(?<partner>여자 ?친구|남자 ?친구|여친|남친|애인)${any} (?:있${now}|생겼${did})`,
  },
  { example: "나 대학생이야", pattern: pattern`^(?<student>(?:대|고등|중|대학원)학?생)${is}$` },
  {
    example: "요즘 다시 고기 먹어",
    pattern: pattern`^(?<diet>고기)${object} (?:먹${now}|먹기 시작했${did})`,
    needs: ["soft"],
  },
  { example: "저는 임신 5개월이에요", pattern: pattern`^(?<is>임신)(?: \S+)?(?:${is}|했${did})$` },
  { example: "민지라고 합니다", pattern: pattern`^(?<name>\S+?)이?라고 (?:합니다|해요|해)$` },
  {
    example: "이제 서른 살이 됐어요",
    pattern: pattern`^(?:올해 |만 )*(?<age>\d+|\S+(?: \S+)??) ?(?:살|세)${became}`,
    change: "soft",
  },
  {
    example: "저는 29살이에요",
    pattern: pattern`^(?:올해 |만 )*(?<age>\d+|(?:스[물무]|서른|마흔|쉰|예순|${numeral})\S*?(?: \S+?)?) ?(?:살|세)(?:${is})?$`,
  },
  {
    example: "저는 부산 출신이에요",
    pattern: pattern`^(?<origin>.+?)(?: 출신${is}|에서 (?:태어났|자랐)\S*)$`,
  },
  {
    example: "지난달에 결혼했어요",
    pattern: pattern`^(?<relationship>결혼|약혼|이혼)(?:을|를)? ?(?:했|함)${did}`,
    change: "soft",
  },
  { example: "저는 미혼이에요", pattern: pattern`^(?<relationship>미혼|기혼)(?:${is})?$` },
  { example: "나 솔로야", pattern: pattern`^(?<relationship>싱글|솔로)(?:${is})?$`, excludes: "partner" },
  {
    example: "여자친구랑 헤어졌어요",
    pattern: pattern`^(?:(?:\S+ ){0,3}?\S+(?<!들이?)(?:랑|와|과|하고)(?:은|는)? )?(?:오늘 |\S+에 )?(?<couple>)헤어[졌짐]${did}`,
    denied: true,
    change: "soft",
  },
  {
    example: "비건이 됐어요",
    pattern: pattern`^(?<diet>채식주의자|채식|비건|페스코|베지테리언)(?:${became}|${to} ${changed}|${object} 시작했${did})`,
    change: "firm",
  },
  {
    example: "저는 채식주의자예요",
    pattern: pattern`^(?<diet>채식주의자|채식주의|채식|비건|페스코|베지테리언)(?:${is}$|$|${object} ?${does})`,
  },
  {
    example: "우유 알레르기가 없어졌어요",
    pattern: pattern`^(?<allergy>.+?)(?:에 대한|에)? ?(?:알레르기|알러지)${any} ?(?:없어졌|사라졌|나았)${did}`,
    denied: true,
    change: "soft",
  },
  {
    example: "복숭아 알레르기도 있어요",
    pattern: pattern`^(?<allergy>.+?)(?:에 대한|에)? ?(?:알레르기|알러지)${any} ?(?:(?:있|심하|심해|심합)${now}|생겼${did}|${is}$)`,
  },
  {
    example: "저는 당뇨가 있어요",
    pattern: pattern`^(?<condition>${ailment})${any} ?(?:(?:있|앓)${now}|진단\S* ?받았${did})`,
  },
  {
    example: "비염은 다 나았어요",
    pattern: pattern`^(?<condition>${ailment})${any} (?:다 )?(?:나았|완치[됐되했])${did}`,
    denied: true,
    change: "soft",
  },
  {
    example: "저는 왼손잡이예요",
    pattern: pattern`^(?<is>왼손잡이|오른손잡이|흡연자|임신 중|아침형 인간|기독교인?|불교|천주교|무교)(?:${is})?$`,
  },
  {
    example: "중국어도 할 수 있어요",
    pattern: pattern`^(?<speaks>.+어)${object} (?:할 줄 알|할 줄 압|할 수 있|구사)${now}`,
  },
];

export const places: Frame[] = [
  { example: "집은 아파트예요", pattern: pattern`^집(?:은|이) (?<dwelling>${dwelling})${is}$` },
  { example: "제 집은 청주에 있어요", pattern: pattern`^집(?:은|이) (?<home>\S+(?: \S+)?)에 있${now}` },
  {
    example: "저 이사했어요. 이제 과천이에요",
    pattern: pattern`^(?<home>\S+?)${is}$`,
    needs: ["moved"],
    change: "firm",
  },
  {
    example: "나 혼자 살아",
    pattern: pattern`^(?<household>혼자|\S+(?:이랑|랑|와|과|하고))(?: 같이| 함께)? (?:살|삽니|산다|사는데)${now}`,
  },
  {
    example: "저는 원룸에 살아요",
    pattern: pattern`^(?<dwelling>(?:\S+ )?${dwelling})(?:에서|에) (?:살|삽니|산다|사는데|거주)${now}`,
  },
  {
    example: "나 대전 살아",
    pattern: pattern`^(?:\S+(?:이랑|랑|와|과) )?${notTown}(?<home>\S+(?: \S+){0,2}?(?=에서? |에 )|(?:${knownPlace}|\S+${manner})(?: 근처| 쪽)?(?= ))(?<!잘|같이|함께|열심히|게|먹고|[을를])(?:에서|에)? (?:(?:혼자 )?(?:살(?:아|고|지|거든|$)|삽니|산다|사는데|사셔|사세요|사십니|삶|거주|자취|(?<=에서 )지[내냅])${now}|(?:사는|거주) 중\S*$)`,
  },
  {
    example: "아파트로 이사했어요",
    pattern: pattern`^(?:(?<old>.+?)에서 )?(?:더 |새 |큰 |작은 )*(?<dwelling>${dwelling})${to} 이사\S* ?(?:했|왔|갔|함|옴)${did}`,
    change: "firm",
  },
  {
    example: "동생이 청주로 이사했어",
    pattern: pattern`^(?:.* 때문에 |\S+(?:이랑|랑|와|과) (?:같이 |함께 )?|\d+월에 )?(?:(?<old>.+?)에서 |집을 |거주지를 )?${notTown}(?!\S+[을를] \S+로 )(?<home>.+?)(?:${to}|에) (?:(?:이사|이주|이민)(?:를|을)? ?(?:했|왔|갔|함|옴|하였|하셨|가셨|오셨|완료|와서|해서|하게 [됐되]|마쳤|끝냈|[온한] 지 .*됐)|정착했|(?<=${knownPlace}\S* )(?:올라|내려)[와왔]|(?:집|거처|거주지)(?:을|를)? 옮겼|(?<=^(?:집을|거주지를) .*)옮겼)${did}`,
    sureWith: pattern`이[사주민]|정착|옮겼|아예|완전히`,
    change: "firm",
  },
];

export const work: Frame[] = [
  {
    example: "셀트리온에서 퇴사했습니다",
    pattern: pattern`^(?!회사|직장)(?<left>\S+) (?:퇴사|퇴직)(?:했|함|하였)${did}`,
    denied: true,
    change: "soft",
  },
  {
    example: "회사는 강남이에요",
    pattern: pattern`^(?:회사|직장)(?:은|는|이|가) (?<worksite>${towns}|대기업|중소기업|스타트업)${is}$`,
  },
  { example: "저는 CJ 직원이에요", pattern: pattern`^(?<employer>\S+) (?:직원|소속|임직원)${is}$` },
  {
    example: "저 이직했어요. 이제 포스코예요",
    pattern: pattern`^(?<employer>\S+?)(?<!${occupations})${is}$`,
    needs: ["newJob"],
    change: "firm",
  },
  {
    example: "저는 판교에서 일해요",
    pattern: pattern`^(?<worksite>${towns})(?:에서|${to}) (?:일|근무|출근)${does}`,
  },
  {
    example: "한화 그만두고 포스코 들어갔어요",
    pattern: pattern`^(?:(?<old>\S+?)${object} (?:그만두고|퇴사하고|나와서) )(?<employer>.+?)(?:${to}|에)? (?:들어갔|갔|입사했|옮겼|이직했|왔)${did}`,
    change: "firm",
  },
  {
    example: "지난주부터 포스코로 출근해요",
    pattern: pattern`^(?!${transport})(?<employer>\S+?)(?:${to}|에) 출근${does}`,
    sureWith: pattern`${companyName}|부터|이제`,
    needs: ["soft", "firm"],
  },
  {
    example: "넷플릭스 구독 중이야",
    pattern: pattern`^(?<has>.+?)${object} (?:운영|구독)(?:${does}| 중\S*$)`,
  },
  {
    example: "재택근무해요",
    pattern: pattern`^(?<workplace>재택|원격)(?: ?근무)?(?:${to}|${object}) ?(?:일|근무)?${does}`,
  },
  {
    example: "이제 개발자로 일하고 있어요",
    pattern: pattern`^(?:(?<employer>.+?)에서 )?(?<occupation>(?:\S+ )?\S+?)${to} (?:일|근무|재직)(?: ?${does}| 중\S*$)`,
  },
  {
    example: "카카오에서 일하고 있어",
    pattern: pattern`^(?!${notEmployer}에)${notCompany}(?<employer>.+?)(?:에서|에) (?:일|근무|재직)(?: ?${does}| 중\S*$)`,
    sureWith: pattern`${companyName}|근무|재직|^(?!.*요[즘새])`,
  },
  { example: "병원에서 일해요", pattern: pattern`^(?<employer>병원)에서 (?:일|근무)${does}` },
  {
    example: "야간 대학원에 다녀요",
    pattern: pattern`^(?<school>.*(?:대학교|대학원|대학|학교|[가-힣]대))(?:에|를|을)? (?:(?:다[니녀닙님닌])${now}|재학 ?중\S*$)`,
  },
  {
    example: "요즘 헬스장에 다녀요",
    pattern: pattern`^(?<does>.*${notEmployer})에?${object} 다[니녀닙님닌]${now}`,
  },
  {
    example: "저는 삼성전자에 다녀요",
    pattern: pattern`^${notCompany}(?<employer>\S+(?: \S+)??(?=[에를을] )|\S+${manner})(?:에|를|을)? (?:다[니녀닙님닌]${now}|다니는 중\S*$)`,
    sureWith: pattern`${companyName}|이제|이젠|지금은|현재는`,
  },
  {
    example: "카카오로 회사 옮겼어요",
    pattern: pattern`^(?:\d+월(?: ?\d+일| 초| 말)?에 )?(?:(?<old>.+?)에서 )?(?:(?:회사|직장)(?:를|을)? )?(?<employer>.+?)(?:${to}|에) (?:(?<occupation>\S+?)${to} )?(?:(?:이직|입사|취직|취업)(?:을|를)? ?(?:했|함|하였|해서|하게 됐|하게 되었)|(?:회사|직장|자리)(?:를|을)? 옮겼|출근하기 시작했)${did}`,
    sureWith: pattern`${companyName}|^(?!.*(?:자리|기숙사))`,
    change: "firm",
  },
  {
    example: "유한양행에서 일하게 됐어요",
    pattern: pattern`^(?<employer>.+?)에서 (?:새 )?(?:일|근무)\S* (?:시작했|됐|되었)${did}`,
    change: "firm",
  },
  {
    example: "과장으로 승진했어요",
    pattern: pattern`^(?<occupation>(?:\S+ )?\S*${occupations})(?:${became}|${to} (?:(?:직무|직업|직종)\S? )?(?:(?:승진|전직|전향)했${did}|${changed}))`,
    change: "firm",
  },
  {
    example: "저는 간호사예요",
    pattern: pattern`^(?!\S+[은는] )(?:(?<employer>.+?)(?:에서|의) )?(?<occupation>(?:\S+ ){0,2}\S*${occupations})${is}$`,
  },
  {
    example: "나 퇴사했어",
    pattern: pattern`^(?:(?:회사|직장|일)${object} (?:그만뒀|그만두었|관뒀|그만둠|때려치웠)|(?:회사\S? |직장\S? )?(?:퇴사|은퇴|퇴직)(?:했|함|하였)|백수${is})(?<work>)\S*$`,
    denied: true,
    change: "soft",
  },
  {
    example: "나 졸업했어",
    pattern: pattern`(?:^|(?:학교|대학원?|대|[석박]사|학부|과|에|오늘|올해)[을를]? )(?<studies>)(?:졸업|자퇴)했${did}`,
    denied: true,
    change: "soft",
  },
  {
    example: "서울대에서 물리학을 전공하고 있어요",
    pattern: pattern`^(?<major>.+?)${object} 전공(?:${does}|했${did})`,
  },
];
