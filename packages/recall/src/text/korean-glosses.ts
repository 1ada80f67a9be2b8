import { onFirstUse } from "./on-first-use.ts";
import { wordsWithHeads } from "./word-groups.ts";

// Model-written. A verb is given by its stem, and by the forms that `stemOf` does not bring back to it.
const people = `mother 엄마 어머니 어머님 모친 친정; father 아빠 아버지 아버님 부친; parent 부모 양가;
  inlaw 시댁 처가 시어머니 시아버지 시부모 장모 장인어른; grandmother 할머니; grandfather 할아버지;
  grandchild 손자 손녀 손주; wife 아내 와이프 집사람 마누라; husband 남편 신랑; girlfriend 여자친구 여친;
  boyfriend 남자친구 남친; partner 애인 배우자 연인; son 아들; daughter 딸 딸내미 딸아이 따님;
  child 애 아이들 아이가 아이는 아이랑 아이와 아이를 아이한테 아이에게 애들 애가 애는 자녀 큰애 첫째 둘째 막내; baby 아기 애기 신생아;
  twin 쌍둥이; sister 언니 누나 여동생 자매; brother 형 오빠 남동생 형제; sibling 동생; nephew 조카; aunt 이모 고모;
  uncle 삼촌; cousin 사촌; family 가족 식구; friend 친구 절친 베프; roommate 룸메 룸메이트; neighbor 이웃 옆집 윗집 아랫집;
  name 이름 성함; nickname 별명 닉네임; age 나이 연세 몇살; birthday 생일 생신 생년월일 환갑 칠순 돌잔치;
  anniversary 기념일 주년; wedding 결혼식 웨딩 축가 청첩장 예식; marry 결혼; divorce 이혼; breakup 이별 헤어지 헤어진;
  dating 데이트 연애 소개팅 사귀; gift 선물; party 파티 집들이 잔치; funeral 장례 돌아가셨 제사; holiday 명절 추석 설날 연휴;
  christmas 크리스마스; army 군대 입대 전역 예비군; church 교회 성당 예배 미사; religion 종교 신앙 신자 불교 기독교 천주교 무교; ex 전남친 전여친; honeymoon 신혼여행 신행 허니문; fiance 예비신랑 예비신부 예랑 예신 약혼;
  teenager 사춘기 중학생 고등학생 초딩 중딩 고딩; parenting 육아 이유식 기저귀; event 행사 모임 동창회 플리마켓 박람회; volunteer 봉사; personality 성격; bloodtype 혈액형; hobby 취미`;

const animals = `cat 고양이 냥이 반려묘 냥냥 야옹이 집사 코숏 러시안블루 랙돌;
  dog 강아지 반려견 멍멍이 댕댕이 푸들 말티즈 시바견 진돗개 리트리버 포메 비숑 웰시코기 치와와 시츄 닥스훈트;
  pet 반려동물 애완; rabbit 토끼; hamster 햄스터; parrot 앵무새; turtle 거북이; kibble 사료 츄르; vet 동물병원 수의사;
  breed 품종 견종 묘종; raise 키우 키운 키울 기르 기른 길러 길렀; plant 식물 화분 화초 다육 몬스테라 분갈이;
  garden 정원 텃밭 마당; flower 꽃 꽃다발 장미; tree 나무`;

const food = `eat 먹 드시 드셔 드셨 해먹 사먹; drink 마시 마신 마실 음료; food 음식 먹거리 먹을거 반찬; meal 밥 식사 끼니 도시락 집밥;
  breakfast 아침밥 아침식사 조식; lunch 점심; dinner 저녁밥 저녁식사 회식 외식 저메추; snack 간식 야식 과자 안주; menu 메뉴;
  restaurant 식당 맛집 레스토랑 음식점 고깃집; takeaway 배달 배민; cook 요리; recipe 레시피 조리법; bake 베이킹; hungry 배고 출출 허기;
  diet 식단 다이어트 저탄고지 단식; allergy 알레르기 알러지 두드러기; vegetarian 채식; vegan 비건; lactose 유당; gluten 글루텐;
  halal 할랄; spicy 매운 매워 맵 매콤 맵찔; sweet 단거 단것 달달; salty 짠 짜게; meat 고기 육류; pork 돼지고기 삼겹살 족발;
  beef 소고기 쇠고기 한우 스테이크 곱창; chicken 치킨 닭 닭고기 닭가슴살; fish 생선 연어 고등어 참치; sushi 초밥 스시 횟집;
  seafood 해산물 해물 조개 오징어; shellfish 갑각류; shrimp 새우; peanut 땅콩; nut 견과 호두 아몬드; egg 계란 달걀; milk 우유;
  dairy 유제품; cheese 치즈; flour 밀가루; bread 빵; bakery 빵집 베이커리; cake 케이크 케익; dessert 디저트 후식 아이스크림;
  chocolate 초콜릿 초코; noodle 국수 라면 냉면 우동 짜장 짬뽕 라멘; pasta 파스타 스파게티; pizza 피자; burger 버거; soup 찌개 국밥 국물;
  kimchi 김치; rice 쌀 볶음밥 비빔밥 김밥; salad 샐러드; vegetable 채소 야채 당근 브로콜리; cucumber 오이; onion 양파 마늘 대파; potato 감자 고구마; corn 옥수수; bean 콩나물 두유; sugar 설탕; salt 소금 나트륨; protein 단백질 프로틴; calorie 칼로리;
   cilantro 고수;
  mushroom 버섯; tomato 토마토; basil 바질; fruit 과일 딸기 수박 포도 바나나 키위; peach 복숭아; dish 떡볶이 마라탕 만두 카레 한식 중식 일식 양식집;
  coffee 커피 아메리카노 라떼 에스프레소 아아 콜드브루; caffeine 카페인; cafe 카페 스타벅스 스벅; tea 녹차 홍차 밀크티 허브티;
  alcohol 술 음주 금주 소주 막걸리 위스키 술자리 술집 하이볼; beer 맥주; wine 와인; smoke 담배 흡연 금연`;

const health = `health 건강; hospital 병원 입원 응급실 진료; doctor 의사 주치의; dentist 치과 사랑니 충치 임플란트; checkup 검진;
  surgery 수술; medicine 약 복용 처방 약국 감기약 항생제; painkiller 진통제 타이레놀; vitamin 비타민 영양제; hurt 아프 아파 아픈 아픔 아팠 통증 쑤시;
  injury 다치 다친 부상 삐었 골절 깁스 인대; headache 두통; flu 감기 독감 몸살 기침; fever 열나 고열; hypertension 혈압; diabetes 당뇨 혈당;
  cholesterol 콜레스테롤 고지혈; asthma 천식; rhinitis 비염; gout 통풍; eczema 아토피; gastritis 위염 역류성 속쓰 장염; cancer 항암;
  thyroid 갑상선; pregnant 임신 입덧 출산 임산부; spine 허리 디스크 척추; knee 무릎; shoulder 어깨; wrist 손목; ankle 발목; joint 관절; neck 목디스크 거북목; hand 손 손가락; foot 발바닥 발가락 족저; leg 종아리 허벅지; head 머리; stomach 배탈 복통 소화 변비 설사; tooth 치아 잇몸 교정;
  heart 심장 부정맥; kidney 신장; dizzy 어지러 어지럽 빈혈; numb 저리 저려 저림; nausea 멀미 메스꺼 구토; disease 질환 지병 증후군 증상 진단; dementia 치매 요양; vaccine 백신 접종; period 생리; dust 먼지 꽃가루;
  skin 피부 여드름; eye 시력 안경; weight 체중 몸무게 감량; sleep 잠 수면 자 잡니 잔다 낮잠; insomnia 불면; wake 일어나 일어난 일어납 기상 깨;
  tired 피곤 졸리 졸려 피로; stress 스트레스 번아웃; depression 우울; anxiety 불안 공황; therapy 상담 치료`;

const pastimes = `exercise 운동; gym 헬스 피티 웨이트 크로스핏 스쿼트; run 달리기 러닝 조깅 런닝; marathon 마라톤; swim 수영; yoga 요가;
  pilates 필라테스; hike 등산 하이킹 트레킹; climb 클라이밍 암벽; walk 산책 걷; bike 자전거 라이딩; tennis 테니스; golf 골프;
  badminton 배드민턴; soccer 축구 풋살; baseball 야구; basketball 농구; boxing 복싱 주짓수 태권도; ski 스키 스노보드; surf 서핑;
  fishing 낚시; camping 캠핑; dance 춤 댄스 발레; team 팀 구단; fan 팬 응원 덕질 최애; game 게임 닌텐도 플스; knit 뜨개;
  draw 그림 드로잉; photo 사진; camera 카메라; music 음악 플레이리스트 플리; song 노래 곡; sing 부르 부른 부를 노래방 합창; singer 가수 아이돌;
  band 밴드; concert 콘서트 공연 뮤지컬 연극 페스티벌; jazz 재즈; hiphop 힙합; instrument 악기 드럼 첼로 우쿨렐레; guitar 기타; piano 피아노;
  violin 바이올린; movie 영화; series 드라마 예능 시리즈; netflix 넷플; anime 애니 웹툰 만화; genre 장르; thriller 스릴러; horror 공포;
  comedy 코미디; book 책 독서 서점 도서관; novel 소설; read 읽; author 작가; collect 수집 피규어 레고; boardgame 보드게임; chess 바둑 체스; pottery 도예 공예; youtube 유튜브; blog 블로그; instagram 인스타; podcast 팟캐스트; diary 일기; meditation 명상;
  stretch 스트레칭; volleyball 배구; bowling 볼링; pingpong 탁구; museum 미술관 박물관 전시; ticket 티켓 예매`;

const work = `job 직업 일자리 취업 취직 본업 무슨일; work 일하 일해 일한 일했 일할 일합 근무 업무 출근 퇴근 야근 재택; company 회사 직장;
  office 사무실; boss 팀장 상사 부장 과장님 대표님; colleague 동료 선배 후배 팀원; employee 직원 알바생; parttime 알바 아르바이트;
  hire 채용 구인; resign 퇴사 이직 사직; quit 그만두 그만뒀 그만둘 관두 관뒀 끊; promotion 승진; retire 은퇴 퇴직; interview 면접; resume 이력서 자소서 자기소개 포트폴리오;
  intern 인턴; salary 월급 연봉 급여 시급; meeting 회의 미팅; presentation 발표; project 프로젝트; deadline 마감; report 보고서;
  customer 고객 손님 거래처; product 상품 제품 재고; sell 팔고 팔아 파는 팔았 판매 매출; brand 브랜드 상호; professor 교수; gradschool 대학원 석사 박사 연구실; research 연구; grade 성적 학점; scholarship 장학금 등록금;
  police 경찰; firefighter 소방관; chef 요리사 셰프; driver 기사님; farmer 농사; planner 기획자; sales 영업; goal 목표; business 사업 창업 자영업 장사; shop 가게 매장; dayoff 휴무 연차 쉬는 쉽니 쉬어 반차; freelance 프리랜서;
  developer 개발자 프로그래머; engineer 엔지니어; designer 디자이너; nurse 간호사; pharmacist 약사; therapist 치료사 상담사;
  teacher 교사 선생 강사; lawyer 변호사; accountant 회계사 세무사; official 공무원; marketing 마케팅 마케터;
  school 학교 초등 학년; university 대학; major 전공 학과; student 학생; study 공부; learn 배우 배운 배울; class 수업 강의 레슨 학원 과외;
  exam 시험 수능 자격증 중간고사 기말; homework 숙제 과제; thesis 논문; graduate 졸업; daycare 어린이집 유치원; math 수학; english 영어 토익 토플 오픽;
  japanese 일본어; chinese 중국어; korean 한국어; german 독일어; french 프랑스어 불어; spanish 스페인어; language 외국어 언어;
  code 코드 코딩 프로그래밍; deploy 배포; server 서버; database 디비 데이터베이스; bug 버그 에러 오류; outage 장애;
  python 파이썬; java 자바; javascript 자바스크립트; typescript 타입스크립트; kotlin 코틀린; react 리액트; docker 도커; redis 레디스;
  linux 리눅스 우분투; windows 윈도우; install 설치 깔; app 앱 어플`;

const living = `live 살아 살고 사는 살지 산다 삽니 살았 살던 사니 사세 살거든 거주 자취; home 집 우리집 신혼집 자취방 동네 거주지; address 주소; hometown 고향 본가 출신;
  move 이사; apartment 아파트 원룸 오피스텔 빌라; rent 월세 전세 집세 보증금 임대; landlord 집주인; contract 계약; furniture 가구 책장 옷장 서랍; sofa 소파; bed 침대 매트리스 침구; desk 책상; table 식탁 테이블; chair 의자; carpet 카페트 카펫 러그; curtain 커튼;
  interior 인테리어 리모델링 도배; room 거실 안방 침실; kitchen 주방 부엌; bathroom 화장실 욕실; balcony 베란다; appliance 가전 청소기 건조기 전자레인지; tv 티비 텔레비전; wifi 와이파이 공유기 인터넷; laundry 빨래;
  fridge 냉장고; washer 세탁기; boiler 보일러; aircon 에어컨; oven 오븐; clean 청소; repair 수리 고치 고친 고칠; broken 고장 망가; key 열쇠; lock 자물쇠 도어락;
  password 비밀번호 비번 암호; number 번호; car 차 자동차 차량 새차 중고차 전기차 차종; tire 타이어; engine 엔진; drive 운전; license 면허; parking 주차;
  commute 통근 출퇴근; subway 지하철 전철; bus 버스; train 기차 열차; taxi 택시; flight 비행기 항공; airport 공항; travel 여행 출장 관광;
  vacation 휴가 방학; hotel 호텔 숙소 펜션 에어비앤비 숙박; passport 여권; visa 비자; luggage 짐 캐리어; airline 항공사 마일리지; itinerary 코스 여정; abroad 해외 유학 환전; beach 바다 해변;
  reserve 예약; appointment 약속; schedule 일정 스케줄; weather 날씨 미세먼지 우산; nearby 근처 주변; expire 만료; renew 갱신;
  korea 한국; seoul 서울; busan 부산; jeju 제주; japan 일본; tokyo 도쿄; osaka 오사카; china 중국; taiwan 대만; thailand 태국; vietnam 베트남;
  america 미국; europe 유럽; france 프랑스; germany 독일; spain 스페인; italy 이탈리아; canada 캐나다; australia 호주;
  money 돈 용돈; budget 예산 생활비; subscription 구독 멤버십; discount 할인 쿠폰 세일; receipt 영수증; pension 연금; cost 비용 가격 값 요금 수리비; expensive 비싸 비싼; save 저축 적금 예금; loan 대출 주담대 빚 할부;
  interest 이자 금리; stock 주식 평단 배당; invest 투자 코인 펀드; tax 세금 부가세 연말정산; insurance 보험; bank 은행 계좌 통장; card 카드;
  pay 결제 납부; buy 샀 산 사려 사고싶 살까 사야 구매 구입 장만 질렀; shopping 쇼핑; order 주문 시키 시킬; delivery 배송 택배; refund 환불 반품;
  phone 폰 핸드폰 휴대폰 스마트폰 갤럭시; iphone 아이폰; ipad 아이패드; laptop 노트북; macbook 맥북; computer 컴퓨터 컴 데스크탑; keyboard 키보드;
  battery 배터리; tablet 태블릿; monitor 모니터; printer 프린터; watch 시계 워치; bag 가방 백팩; wallet 지갑; ring 반지; earphone 이어폰 에어팟 헤드폰; email 메일; clothes 옷 코디 셔츠 바지 코트 패딩 원피스; shoe 신발 운동화 구두; size 사이즈 치수;
  color 색깔 색상 색; hair 미용실 염색 파마; cosmetics 화장품 선크림 향수; like 좋아하 좋아해 좋아한 좋아함 좋아합 좋아했 좋아할 선호 취향; hate 싫 질색; afraid 무서 무섭 공포증;
  monday 월요일 월욜; tuesday 화요일 화욜; wednesday 수요일 수욜; thursday 목요일 목욜; friday 금요일 금욜; saturday 토요일 토욜; sunday 일요일 일욜; weekend 주말`;

/**
 * Everyday Korean words with an English one for each. It joins synonyms (와이프, 아내), the forms of
 * irregular verbs, and the two languages of one person's memory.
 */
export const koreanGlosses: () => ReadonlyMap<string, string> = onFirstUse(
  () => new Map(wordsWithHeads([people, animals, food, health, pastimes, work, living].join(";"))),
);
