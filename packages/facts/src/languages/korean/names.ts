import { oneOf, pattern } from "../language.ts";

// Korean has no capitals, and speech drops particles: only the word tells "청주 살아" from "대충 살아".

const seoulDistrict =
  oneOf(`종로 용산 성동 광진 동대문 중랑 성북 강북 도봉 노원 은평 서대문 마포 양천 강서 구로 금천 영등포 동작 관악 서초 강남 송파 강동
  잠실 여의도 성수 홍대 신촌 합정 망원 신림 사당 왕십리 역삼 마곡 을지로 충무로 수서`);

/** Provinces, cities, counties, Seoul's districts, and the best-known quarters and cities abroad. */
export const knownPlace: string =
  oneOf(`경기 강원 충북 충남 전북 전남 경북 경남 제주 서울 부산 인천 대구 대전 광주 울산 세종
  수원 성남 고양 용인 부천 안산 안양 남양주 화성 평택 의정부 시흥 파주 김포 광명 군포 하남 오산 이천 안성 의왕 양주 구리 포천 여주 동두천 과천 양평 가평
  춘천 원주 강릉 동해 속초 삼척 태백 양양 홍천 평창 청주 충주 제천 진천 음성 천안 아산 공주 보령 서산 논산 계룡 당진 홍성
  전주 군산 익산 정읍 남원 김제 완주 목포 여수 순천 나주 광양 무안 포항 경주 김천 안동 구미 영주 영천 상주 문경 경산 칠곡
  창원 마산 진주 통영 사천 김해 밀양 거제 양산 서귀포 강화 옹진 연천 횡성 영월 정선 철원 화천 고성 옥천 영동 증평 괴산 단양 금산 부여 서천 청양 태안
  진안 무주 장수 임실 순창 고창 부안 담양 곡성 구례 고흥 보성 화순 장흥 강진 해남 영암 함평 장성 완도 진도 신안 의성 청송 영덕 청도 고령 성주 예천 봉화
  울진 울릉 의령 함안 창녕 남해 하동 산청 함양 거창 합천 ${seoulDistrict} 분당 판교 일산 동탄 광교 위례 미사 수지 평촌 송도 청라 부평 해운대 유성
  도쿄 오사카 베이징 상하이 타이베이 방콕 하노이 호치민 두바이 시드니 멜버른 런던 파리 베를린 뉴욕 보스턴 시카고 시애틀 샌프란시스코 엘에이 토론토 밴쿠버`);

export const district: RegExp = pattern`^(?:${seoulDistrict}|(?!대구|안동|양구)[가-힣]{1,3}[구동](?: |$))`;

const firms =
  oneOf(`삼성 현대 기아 엘지 롯데 한화 포스코 두산 신세계 이마트 네이버 카카오 라인 쿠팡 배민 우아한형제들 토스 당근 넥슨 엔씨 넷마블
  크래프톤 하이닉스 셀트리온 무신사 야놀자 한전 구글 애플 아마존 메타`);
const trades =
  oneOf(`전자 전기 소프트 테크 랩스 시스템즈? 게임즈 은행 뱅크 증권 카드 생명 화재 보험 화학 건설 제약 바이오 항공 중공업 자동차 물산 상사
  산업 통신 텔레콤 식품 그룹 공사 공단 법인 연구소 연구원 [시구군도]청 코리아`);

/** Marks a word as a place: a known name, or the ending of an address. */
export const placeName: string = `(?<![^ ])(?:${knownPlace}|(?:[가-힣]{2,4}[시군구동읍면역]|[가-힣]{2}[리도])(?= |에|으?로|[이입예야]))`;
export const companyName: string = `(?:(?<![^ ])${firms}|${trades}|[a-z])`;
/** The endings of adverbs and of verbs that say how, not where. */
export const manner: string = `(?<![^ ]${oneOf("히 없이 처럼 듯 껏 며 면서 [아어해껴]서? 로 서")})(?<!대충|그럭저럭)`;
export const surname: string = "[김이박최정강조윤장임한오서신권황안송류전홍]";
/** The syllables of most given names, which tell "김하늘" from "김치파" and "정규직". */
export const nameSyllable: string =
  "[가강건겸경광교구국권규균근기길나남누늘다단담대덕도동두라람란래랑려련렬령례로록룡루륜률름리린림만명모무문미민바배백범별병보복봄봉비빈빛사산삼상새샘서석선설섭성세소솔송수숙순슬승시식신아안애양언엄엘여연열엽영예오옥온완요용우욱운웅원유윤율은을음의이익인일임자재전정제조종주준중지진찬창채천철청초춘충태택표필하학한해햇행향헌혁현형혜호홍화환황회효후훈휘흥희]";
