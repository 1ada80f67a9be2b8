import { englishWord } from "../english/words.ts";
import { entries, oneOf } from "../language.ts";

export const closePeople: string =
  oneOf(`아내 와이프 남편 신랑 배우자 여자_?친구 남자_?친구 여친 남친 애인 엄마 어머니 어머님 아빠 아버지 아버님
  부모님 가족 할머니 할아버지 장모님 시어머니 룸메이트 룸메`);

export const otherPeople: string =
  oneOf(`여동생 남동생 동생 누나 언니 오빠 형 아들 딸 아이 애 첫째 둘째 막내 조카 사촌 삼촌 이모 고모 친구 동료
  선배 후배 이웃`);

export const occupations: string =
  oneOf(`개발자 엔지니어 프로그래머 디자이너 기획자 마케터 분석가 연구원 매니저 컨설턴트 회계사 세무사 변호사 의사
  간호사 약사 수의사 치료사 교사 선생님 강사 교수 학생 대학원생 공무원 경찰관? 소방관 군인 요리사 셰프 바리스타 작가 기자 번역가 사진가 배우 가수
  건축가 기사 승무원 조종사 회사원 직장인 은행원 자영업자 프리랜서 주부 농부 인턴 팀장 과장 차장 부장 대리 대표 pm`);

const stopWords = new Set(
  entries(
    "나 저 내 제 우리 저희 그 이 것 거 건 걸 좀 수 때 중 등 쪽 한테 대한 대해 관한 관련 얘기 이야기 내용 정보 사실 공부 하는 있다 있는 보는 먹는 가 갈",
  ),
);

const numerals = new Map(
  entries("한:1 하나:1 두:2 둘:2 세:3 셋:3 네:4 넷:4 다섯:5 여섯:6 일곱:7 여덟:8 아홉:9 열:10").map(
    (pair) => pair.split(":") as [string, string],
  ),
);

export const numeral: string = `(?:\\d+|${[...numerals.keys()].join("|")})`;
const tens = ["열", "스물", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔"];
/** The start of a number, a date or a day. */
export const amount: string = `(?:\\d|${numeral}(?= |살)|스무|(?:${tens.join("|")})(?:${numeral})?(?= |살)|[월화수목금토일]요일)`;
export const age: string = `(?:올해 |만 )*${amount}\\S*? ?(?:살|(?<=\\d)세)`;
export const counter: string = oneOf("마리 명 대 개 채 잔 번 회");

const sameAs = new Map(
  entries(`흡연:담배 흡연자:담배 음주:술 강아지:개 반려견:개 반려묘:고양 어머니:엄마 아버지:아빠 와이프:아내 애:아 자녀:아 자동차:차
    채식주의자:채식 채식주의:채식 베지테리언:채식 서울시:서울 부산시:부산`).map(
    (pair) => pair.split(":") as [string, string],
  ),
);

/*
 * A noun that happens to end like a particle or a form of 이다 loses that syllable too. It does so with and without a
 * real particle behind it, so its forms still meet.
 */
const particles =
  /(?<=.)(?:(?:였|이었)[가-힣]*|입니다|이?에요|예요|인데요?|라[고는]|이고|(?<=..)야|께서|에서|에게|한테|으로|이랑|하고|까지|부터|마다|보다|[은는이가을를에로도만랑과와의들엔])+$/;
const bareCounter = /^(?:마리|명|대|채|잔|번|살)$/;
const counted = new RegExp(`^(${numeral})(?:${counter}|살|세)$`);
const tensAndUnits = new RegExp(`^(${tens.join("|")})(${numeral})?살?$`);

/** "서른네" as "34". */
function inDigits(word: string): string | undefined {
  const [, ten, unit = ""] = tensAndUnits.exec(word.replace(/^스무/, "스물")) ?? [];
  return ten && `${tens.indexOf(ten) + 1}${numerals.get(unit) ?? 0}`;
}

export function koreanWord(word: string): string | undefined {
  if (!/[가-힣]/.test(word)) return englishWord(word);
  if (stopWords.has(word)) return undefined;
  const stem = word.replace(particles, "");
  if (!/[가-힣]/.test(stem)) return englishWord(stem);
  if ((stopWords.has(stem) && !word.startsWith(`${stem}이`)) || bareCounter.test(stem)) return undefined;
  if (/^(?:[월화수목금토일]요일|내일|모레|[일이삼사오육칠팔구십백천]+[십백천만억]원?)$/.test(stem))
    return `@${stem}`;
  const count = counted.exec(stem)?.[1] ?? stem;
  return numerals.get(count) ?? inDigits(count) ?? sameAs.get(count) ?? count;
}
