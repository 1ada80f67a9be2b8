import { oneOf } from "../language.ts";

// Frames see a clause in which negation has been taken out and "-고 있다" is the plain present.

/** The rest of a verb in the present tense. */
export const now: string = `[아어]?[하해합함]?(?:${oneOf(`요 고요? 습?니다 는?다 한다 는데요? 거든요? 죠 음 서 으?니까 지만 셔요? 십니다 (?<=로)(?:야|예요|입니다|임) 네요? 더라
  는_편\\S* 나요?`)})?$`;
/** The rest of a verb in the past tense, but not the "-었었-" of what no longer holds. */
export const did: string = String.raw`(?!었|던)\S*$`;
export const is: string =
  " ?(?:입니다|이에요|이예요|예요|에요|이야|야|이다|임|이고|고|인데요?|이거든요?|거든요?|이라서?|라서|이니까|이지|이죠|이요|이랍니다|이세요|이셔)";
export const became: string = `(?:이|가)? ?(?:됐|되었|됨)${did}`;
export const topic: string = "(?:은|는|이|가|도)";
export const object: string = "(?:을|를|은|는|도|만)?";
export const any: string = "(?:을|를|은|는|이|가|도|만)?";
export const to: string = " ?(?:으로|(?<!으)로)";
export const does: string = `(?:하|해|합|함|한다)${now}`;
export const changed: string = `(?:바꿨|바꾸었|바꿈|갈아탔|갈아탐|변경했|변경함|전환했|교체했|넘어갔|넘어왔|옮겼)${did}`;
export const dwelling: string = oneOf("아파트 원룸 오피스텔 빌라 주택 기숙사 집 자취방");
export const notEmployer: string = oneOf(
  "학원 헬스장 병원 교회 성당 절 수영장 요가 필라테스 치과 도서관 여행 등산 운동 수영 놀러 체육관 도장 센터 집 재택 카페 타고 한의원 클라이밍 피티 pt 크로스핏 복싱 골프 테니스 댄스 교실 수업 상담 봉사 캠핑 낚시 [내외안]과 피부과 정신과 이비인후과 산부인과 공방 스터디 모임 동호회 출장",
);
export const towns: string = oneOf(
  "서울 부산 인천 대구 대전 광주 울산 세종 수원 제주도? 판교 강남 여의도 분당 종로 성수 구로 가산 마곡 을지로 광화문 해외 지방",
);
export const transport: string = oneOf(
  "지하철 버스 자전거 차 자차 자가용 도보 전철 기차 택시 킥보드 오토바이 걸어",
);
export const date: string = String.raw`(?=.*(?:\d+ ?[월일시]|요일))`;
export const altered: string = `(?:${changed}|${oneOf(`바뀌었 바뀜 변경됐 변경되었 변경됨 미뤄졌 늦춰졌 늦췄 밀렸 미뤘 연기됐 연기되었 연기했 연기됨 당겨졌 앞당겨졌 당겼 앞당겼 옮겨졌 연장됐 연장되었
  연장했 조정됐 조정되었 조정했 늘었 올랐 줄었 늘어났 줄어들었 증액됐 증액되었 인상됐 인상되었 삭감됐 수정됐 수정했 됐 되었`)}${did})`;
/** Common nouns that stand where a town's or an employer's name would. */
export const notTown: string = `(?!.*(?:${oneOf("곳 층 월세 전세 둘이 셋이 회사 학교 역세권 동네 시골 도시 바닷가 근교 외곽 세상 시대 사무실 매장 가게 공장 도서관 독서실 연구실 헬스장 카페 피시방 pc방 블로그 서버 계정")}|(?<![^ ])${oneOf("속 맛 덕 덕분 때문 재미 낙")})(?: 근처)?(?:에|에서|으?로)? )`;
export const notCompany: string = `(?!\\S*(?:${oneOf("팀 부서 사무실 본사 지사 현장 대기업 중소기업")})|.* (?:밑|아래|옆)에서|(?:밤|낮|새벽|주말|아침|저녁|걸어)(?:에| ))`;
export const slotNoun: string =
  oneOf(`이름 성함 별명 닉네임 아이디 나이 생일 생신 생년월일 기념일 집 사는_곳 거주지 고향 주소 배송지 우편번호 이메일 메일 번호 연락처 시간대 타임존 회사
  직장 직업 직무 직급 직책 팀장님? 상사 매니저 학교 전공 연봉 월급 월세 예산 몸무게 체중 키 혈액형 사이즈 목표 주치의 사무실 에디터 편집기 브라우저 운영체제 폰 노트북 차
  은행 언어 모국어 취미 mbti 마감일? 기한 데드라인 납기일? 회의 미팅 스탠드업 출시일? 런칭 론칭 릴리[스즈] 배포일? 오픈일? 예약 결혼식 비행기 시험일? 면접일? 발표일?
  행사 워크[숍샵] 회식 날짜 일정 시간 담당자 책임자 가격 요금 장소 버전 포트 비용 목표일 시작일 종료일`);
export const slot: string = String.raw`(?<slot>(?:최애|(?:제일|가장) 좋아하는) (?:\S+ )??\S+?|(?:좋아|선호)하는 \S+?(?=[은는] )|(?:\S+(?<![은을를]|[^쓰하타]는) ){0,3}\S*?${slotNoun})`;
export const purpose: string = String.raw`(?:(?<about>(?:\S+ ){0,3}?\S+?)(?:에는|에서는|용으로는?|으로는|로는|에|엔|은|는|을|를) )?`;
export const decided: string = String.raw`(?:하기로|쓰기로|사용하기로|가기로|도입하기로) (?:했|함|결정|정했|합의)\S*$`;
export const please: string = String.raw`(?: ?(?:줘|주세요|줘요|주라|주십시오|주시기 바랍니다|줄래|주면 좋겠\S*)|라|요|세요)?$`;
