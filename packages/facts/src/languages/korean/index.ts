import { wordsBy } from "../english/words.ts";
import { type Cues, everywhere, type Language, oneOf, pattern } from "../language.ts";
import { forget } from "./forgetting.ts";
import { doings } from "./habit-frames.ts";
import { errand, instructions } from "./instruction-frames.ts";
import { identity, places, work } from "./life-frames.ts";
import { companyName, district, knownPlace, placeName, surname } from "./names.ts";
import { is, slotNoun } from "./phrases.ts";
import { contactChange, slots } from "./slot-frames.ts";
import { choices, possessions, tastes } from "./thing-frames.ts";
import { age, amount, closePeople, koreanWord, numeral, otherPeople } from "./words.ts";

/** Whole words only: `\b` knows nothing of Hangul. */
const words = (list: string): string => `(?<![^ ,])${oneOf(list)}(?![^ ,])`;

const clauseBreaks = [
  everywhere`(?<=(?:살|다니|일하|근무하|퇴사하|좋아하|싫어하|사용하|선호하|키우|마시|쓰|먹|[있없했었았였않뒀겼])고|[^ ]이고),? (?!있|싶|계|나서|말|[불부][러르]|다[니녀닙]|한다|했|해|생각|들었|하)`,
  everywhere`(?<=[^ ](?:는데|인데|지만|니까|거든|거든요|이라서|니다|[어아해에예세워네데]요)|(?:있어서|없어서|해서|나서|와서|했어|말함|겠어|었어|았어|렸어|뒀어|꿨어|됐어|살아|있어|다녀|이야|아니야|아니고|아니라|좋아해|싫어해)),? (?!보[이여]|주|줘|줄|있|하|해|(?<=[이가] 아니[라고],? )${amount})`,
  everywhere`(?<=그만두고|끊고|접고),? (?=.*(?:시작했|배[우워]))|(?<=이름은 \S+고),? (?=${age})`,
  everywhere`(?<=[^ ]{2}[어아해야다요음함임]),|,? (?=(?:근데|그런데) )|(?<=[아어파싸]서) (?=\S+ (?:끊었|그만뒀|바꿨|팔았|이[사직]))`,
];

/** Verbs of ending, as they stand before a noun and in the past tense. */
const endings = [
  ["끊은", "끊었"],
  ["접은", "접었"],
  ["(그만|관)둔", "$1뒀"],
  ["(?<= )판", "팔았"],
  ["헤어진", "헤어졌"],
  ["(퇴사|처분|폐차|해지|탈퇴|중단|금연|금주)한", "$1했"],
] as const;

const rewrites: [RegExp, string][] = [
  [
    /(?<=\S(?:에|에서|으로|로|[을를]))(?=살[아고]|삽니|이사|이직|입사|다[니녀닙]|일[해하합]|근무|좋아|싫어|키[우워])/g,
    " ",
  ],
  [/(?<=[아어해에예])[용욤여](?=$|[ㄱ-ㅎ\u1100-\u11ff~])/, "요"],
  [/(?<![^ ])(?:젤|제일) /g, "제일 "],
  [/\s*[ㄱ-ㅎㅏ-ㅣ\u1100-\u11ff~]+/g, ""],
  [/햇(?=[어다는고음습])/g, "했"],
  [/됬|됏/g, "됐"],
  // "끊은 지 한 달 됐어" says "끊었어". What ended years ago may not be what the speaker told of.
  ...endings.map(([adnominal, past]): [RegExp, string] => [
    pattern`${adnominal} ?지 (?!얼마|몇|.*년)(?:\S+ ){0,2}\S*?(?:됐|되었|넘었)`,
    past,
  ]),
  [/알바(?=[해하합])/, "일"],
  [/금연(?:했|을 했|에? 성공했|함| 중이)/g, "담배 끊었"],
  [/금주(?:했|함| 중이)/g, "술 끊었"],
  [/(\S+?)고 (있|계)(?![었던])\S*$/, "$1고"],
  [/(\S+?)고 있지 않\S*$/, "안 $1고"],
  [/(\S+)지(?:는|도)? (?:않|못하|못해|못합)(?!았)\S*$/, "안 $1고"],
  [/(\S+)지 (?:마|말아)\S*(?: 주\S+| 줘)?$/, "안 $1 줘"],
  [/(?:이|가)? 아(?:니야|니에요|닙니다|니다|님|냐|니고|니라|니예요)$/, "이야 안"],
  [/ 없(?![었어]졌)(?:어|어요|습니다|다|음|고|는데)$/, " 안 있어"],
  [/(?<![^ ])(안|못)(?=[먹마좋해피다살써쓰키])/g, "$1 "],
  [/(\S+) 안 (해|하|합|함)/, "안 $1 $2"],
  [/별로 안/, "안"],
  [/(?:살았었|살았)(?:어|어요|습니다|다|는데|지만)$/, "예전에 살아"],
];

const cues: Cues = {
  standing: everywhere`${words("앞으로는?(?:도)? 이제부터는? 지금부터는? 항상 언제나 늘 무조건 매번 절대로? 기본적으로 다음부터는?")}`,
  habitual: everywhere`${words("매일 매주 맨날 날마다 아침마다 주말마다 저녁마다 자주 보통 주로 평소에?는? 취미로 즐겨 꾸준히")}`,
  bounded: everywhere`(?:(?:다음|이번) ?[주달] ?)?(?:\d+월 ?)?(?:\S*요일|\d+일|내일|모레|\d+월|말|[주달])까지만?(?= .*(?:휴가|출장|여행|있|머|살|다이어트|휴직|먹|재택))|${words("당분간 잠시 임시로 이번_?주는 이번_?주만 이번_?달만")}`,
  beside: everywhere`${words(`또 또한 가끔 부업으로 투잡으로 주말에는 주말엔 (?:\\d+|몇|십)_?년_전에? (?:19|20)\\d\\d년에 어릴_때 어렸을_때`)}|(?<=에서|에)도(?= )`,
  replacing: everywhere`(?<![^ ])(?<old>${amount}\S*(?: \S+){0,2}?(?=[이가] 아니)|\S+?(?= 대신| 말고))(?: 대신에?| 말고|[이가] 아니[라고],?(?= ${amount}))(?= )`,
  firm: everywhere`${words("대신에? 정정 정정할게요? 정정합니다 오타[다야네]? 오타예요 아니 아니다 아니요")}`,
  soft: everywhere`${words(`이제는? 이젠 지금은 요즘은? 요즘엔 요즘에는 요새는? 최근에?는? 이번에 얼마_전에? 다시 새로 새 새로운 바뀐 사실은? 드디어 결국 어제 엊그제 올해부터 올해_초에? 작년에
    (?:지난|저번|이번)_?(?:주|달|주말|해)(?:에|부터)? (?:${numeral}|며칠|몇)_?(?:일|주|달|개월)?_전에? \\d+월부터 오늘부터`)}`,
  ended: everywhere`${words("더_?이상은? 더는 예전에는? 예전엔 옛날에는? 옛날엔 전에는 한때")}`,
  denied: everywhere`${words("안 못")}(?! \S+[는은던] (?!편|중|거|것))`,
  filler: everywhere`${words(`아 어 음 응 네(?!_(?:마리|명|대|개|살)) 영 참 아참 근데 그런데 그리고 그래서 참고로 그냥 정말로? 진짜로? 너무 완전 엄청 아주 매우 중고로 되게 많이 좀 잘 꼭 현재는? 지금 아직도? 여전히
    원래 솔직히 개인적으로 특히 전혀 완전히 계속 안녕 안녕하세요 심한 (?:제일|가장)(?!_좋아)`)}`,
};

/** For what only English marks with a word of its own. */
const never = /(?!)/;
const mine = "(?:내|제|우리|저희|울|나의|저의)";
const leadIn = `(?:${oneOf("아 어 음 참 아참 근데 그런데 그리고 그래서 참고로 사실")},? )*`;
/** Whoever is given an age is someone, whatever they are called. */
const ofAge = `(?!나이|올해|현재|만으로)[가-힣]{2,4}?(?=[은는이가] ${age})`;
const notPerson = String.raw`(?!(?:\S*(?:하|되|있|없|사|쓰|다니|먹|마시|키우|에|로|서|보다)는|${oneOf("오늘은 내일은 올해는 작은 좋은 많은 같은 짧은")}) )`;

export const korean: Language = {
  material: [
    everywhere`^[^]*(?:번역|영작|교정|첨삭|맞춤법|다듬어|고쳐 ?[줘주]|(?:어|말)로 (?:바꿔|옮겨|뭐|어떻게)|역할극|상황극|하게 바꿔|(?:다음|아래) (?:글|문장|내용)\S{0,5} [^.]{0,100}(?:줘|주세요)|롤플레|인 ?척|예문|농담(?:이[야에]|임|$))(?![가사]|하는|을 하|[^]*(?:잊어|지워))[^]*`,
    everywhere`(?:(?<!기억해 ?|알아 ?둬 ?)(?:줘|주세요)|(?:작성|요약)해 ?\S{1,6}|예시|문장|대사|가사) ?:[^]*`,
    everywhere`(?:다음|아래) \S{1,20} (?:좀 )?(?:요약|정리|검토|분석)해 ?\S{0,6}\n[^]*`,
    // All after a sentence that sets a scene, and a sentence that ends by naming its scene
    everywhere`(?:만약에?|가령|상상해 ?봐|가정해 ?봐|[다라]고 (?:치자|가정하자))(?: 말이\S)?[.…\n][^]*|(?<![^.!?\n])[^.!?\n]{1,100} (?:꿈|영화|게임|드라마|소설)에서(?![^.!?\n])`,
    // A line of a chat log, and the mention that an order begins with
    everywhere`(?<![^\n])(?:\[[^\]\n]{1,30}\] ?\[[^\]\n]{1,30}\]|(?!참고|정정|추신|공지|메모|수정|근황|${slotNoun})[가-힣]{2,3} ?:) .*|^<?@\S{1,50} (?=앞으로|항상|이제|절대)`,
  ],
  maybeMaterial: everywhere`(?:(?:써|작성해) ?(?:줘|주세요)[.!\n]|이 문장)[^]*`,
  clauseBreaks,
  rewrites,
  unreal: pattern`(?:^| )(?:만약|만일|가령|예를 들어|꿈에서|소설에서|게임에서)|(?:[다으하되가살오이]|[이거]라)면(?: |,|$)(?!좋겠|안 돼)|[다라]고 (?:치|가정|상상|하던|했|하더|들었|그랬)|(?:[한산간온했었았샀꿨뒀]대|(?<!(?:지워|삭제해|잊어) ?(?:줄|주실))래)요?$`,
  rhetorical: pattern`(?:앞으로|항상) .*(?:줄래|주시겠어요|줄 수 있[어나])\S*$`,
  unasserted: pattern`(?:^| )(?:뭐|뭘|뭔|무슨|무엇|어디|언제(?!나)|왜|어떻|어떤|어때|얼마(?! 전)|몇(?! ?\S* 전)|누구|누가|어느|혹시|아마|언젠가)|
    (?:(?<!니)까|[습합입됩]니까|까요|(?<!일어|만)나요|[인는한은]가요?|[있없했었았하]니|냐|는지|을지|할지|려나|좋겠\S*)$|
    (?:^| )(?:오늘|내일|이따가?)은? (?!.*[했됐졌었았꿨겼])|^(?:나 |저 )?지금 (?:지하철|버스|집|회사|학교|밖|카페)\S*[야요]$|^(?:나 |저 )?지금 .*(?:마시|먹|보|가|하)고$(?<!(?:일|근무|사용|거주|공부)하고)|싶|[을할갈볼]까 |고민|생각 중|[을할갈]지도|인가\S*$|모르겠|야지$|수도 있|뻔했|려고|것 같|거 같|척`,
  doubting: pattern`^이름[은이] (?!${surname}[가-힣]{2}${is}$)|(?:출장|여행|휴가)(?:이라|라서|[와가]서| 중)`,
  announcements: {
    firm: pattern`마음이 바뀌|생각이 바뀌|바꿨|바뀌었|정정|잘못 말|옮겼`,
    moved: pattern`이사 ?[했왔갔함]`,
    newJob: pattern`이직[했함]|(?:회사|직장)\S? (?:옮겼|바꿨)`,
  },
  cues,
  subjects: [
    pattern`^(?:${mine} )?(?<person>(?:${closePeople}|${otherPeople}|강아지|고양이) (?<name>${ofAge}))[은는이가] `,
    pattern`^(?:${mine} )?(?<person>${closePeople}|${otherPeople})(?:들)?(?:은|는|이|가|도|께서는?|의)? (?!${numeral}(?!\d* ?살)|있|둘|셋|하나|생겼|\S*헤어)`,
    pattern`^(?:${mine} )?(?!우리|저희)${notPerson}(?<person>${ofAge})[은는이가] `,
    pattern`^(?<speaker>나는|저는|난|전|나도|저도|내가|제가|나|저|(?:우리|저희)(?: 팀| 회사| 가족)(?:은|는|에서는?)(?! .*\d명| \S+$)|우리는|저희는|우린|저흰|${mine}(?! (?:강아지|고양이)[은는] | 팀은 .*\d명))(?: |$)`,
    pattern`^(?<pronoun>걔는?|(?:걔|그녀|그분|그 사람|그)(?:는|은|가|이)) `,
    pattern`^(?<speaker>)(?=(?:\S+ ){0,2}?(?:나는|저는) )`,
    pattern`^${notPerson}(?<stranger>\S+?)(?: 씨|님)?(?:은|는|가|이) (?=.*\S (?:\S*(?:이사|이직|입사)|살[아고]|삽니|산다|일[해하합]|근무))`,
    pattern`^${notPerson}(?<person>\S+?)(?: 씨|님)?(?:은|는|가) (?=.*\S (?:다[니녀닙]|좋아[해하합]|싫어[해하합]))`,
    // Speech drops the particle after a name: "민수 부산으로 이사했어".
    pattern`^(?!${knownPlace}|회사|직장|오늘|방금|갑자기|이번)(?<stranger>[가-힣]{2,3})(?<![에서로랑게히을를]) (?=(?:${knownPlace}|\S*${companyName})\S* (?:이사|이직|입사))`,
    pattern`^(?<stranger>너|넌|너는|니가|네가|당신은?) `,
  ],
  anothersVerb: pattern`[했갔왔었겼]더라\S*$`,
  mayNameSubject: pattern`^${leadIn}${notPerson}(?!예전|이제|지금|요즘)\S+(?:[은는] |[이가] .*고$)`,
  turnsToAnother: pattern`^${leadIn}(?:\S+ )?(?:걔|그녀|그분|이웃|옆집 \S+?|\S+ ?(?:씨|님)|${closePeople}|${otherPeople})(?:은|는|이|가) |
    ^${notPerson}\S+[은는] (?:\S+ ){0,2}(?:${closePeople}|${otherPeople}|사람|이웃)${is}$`,
  pronoun: pattern`^(?:걔|그녀|그분)`,
  introduces: pattern`(?<person>${closePeople}|${otherPeople}|강아지|고양이)(?:[이가을를]? (?:\S+ ){0,2}(?:있|키[우워]|입양했)\S*$|(?<=강아지|고양이)의? 이름은 )`,
  speakerActs: pattern`${words("나는? 저는? 난 전 나도 저도 내가 제가 우리는 저희는")}`,
  dropsSubject: true,
  several: pattern`^${otherPeople}$`,
  frames: [
    ...instructions,
    contactChange,
    errand,
    ...identity,
    ...places,
    ...work,
    ...slots,
    ...tastes,
    ...choices,
    ...possessions,
    ...doings,
  ],
  pointsBack: pattern`^(?:그거|그것|그건|)$`,
  refersBack: pattern`^(?:아니|정정|이제|지금은|그거|그건|걔)|[이가] 아니[라고]`,
  raisesTopic: pattern`(?<topic>\S+?)(?:을|를|은|는)? (?:좋아|싫어)했`,
  passing: pattern`(?:^| )(?:이 |그 |저 |오늘|내일|방금|이거|그거|저거|이게|그게|이건|그건|너|네가|기분|날씨|느낌|생각|밥|점심|저녁|질문|문제|에러|오류|코드)|네요?$|[었았했봤]습니다$|[어아되와] 있|(?:바랍|겠습)니다$|(?:\S+ ){5}`,
  describes: pattern`^(?:비밀|문제|엉망|최고|최악|별로|고장|끝|여기|거기|오늘|처음|다행|걱정|스트레스)|(?:[어아해워려져돼네]|[었았했겠됐]\S*|세|중|것|거|때문)$`,
  detailStart: never,
  partTime: never,
  purposeStart: never,
  placeSign: pattern`${placeName}|^(?!.*(?:요즘|거의|맨날)).*에 (?:혼자 )?[살삽산사거]|로 이[사주민]`,
  companySign: never,
  district,
  listSeparator: pattern`(?<=\S)(?:이랑|랑|하고) |(?<=\S\S)[와과] |, | 그리고 | 및 `,
  words: wordsBy(koreanWord),
  asOwnWords: [[/^사용자(?:는|가|의)? /, ""]],
  others: pattern`(?:^| )(?:걔|그녀|그분|너|${closePeople}|${otherPeople})(?:[은는이가도의] | )`,
  negative: pattern`(?:^| )(?:안|못) |않|없|아니(?!요?, )|아님|아닙|싫|끊|그만`,
  lasting: pattern`앞으로|항상|언제나|절대|매번|부터는?|마다`,
  confirmation: pattern`^(?:네|넵|예|응|어|그래|그래요|맞아|맞아요|맞습니다|좋아|좋아요|그렇게 (?:해|하자)\S*|ㅇㅇ)(?![가-힣])(?!.*(?:아니|안 |근데))`,
  forget,
};
