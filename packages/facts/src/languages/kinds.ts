/*
 * Nouns of both languages, so that a statement in one can replace a statement in the other.
 * An underscore stands for a space.
 */

/** Common long-term medicines, by what they treat. One for the heart takes the place of none for the mind. */
export const medicines: Record<string, string> = {
  "diabetes medicine": `metformin glipizide gliclazide glimepiride sitagliptin januvia empagliflozin jardiance dapagliflozin
    farxiga forxiga semaglutide ozempic mounjaro trulicity 메트포르민 메트포민 다이아벡스 아마릴 자누비아 트라젠타 제미글로 자디앙 포시가 오젬픽 마운자로`,
  "blood pressure medicine": `lisinopril ramipril enalapril losartan valsartan candesartan telmisartan amlodipine norvasc
    metoprolol atenolol bisoprolol 암로디핀 노바스크 로사르탄 코자 발사르탄 텔미사르탄 아모잘탄 트윈스타 카나브`,
  "cholesterol medicine": `atorvastatin lipitor rosuvastatin crestor simvastatin pravastatin ezetimibe 아토르바스타틴 리피토 로수바스타틴
    크레스토 로수젯`,
  "depression medicine": `sertraline zoloft fluoxetine prozac escitalopram lexapro citalopram paroxetine venlafaxine effexor
    duloxetine cymbalta bupropion wellbutrin mirtazapine 설트랄린 졸로푸트 프로작 푸로작 렉사프로 에스시탈로프람 웰부트린`,
  "attention medicine":
    "adderall ritalin concerta vyvanse elvanse methylphenidate atomoxetine strattera 콘서타 메디키넷 아토목세틴",
  "allergy medicine":
    "cetirizine zyrtec loratadine claritin fexofenadine allegra 세티리진 지르텍 클라리틴 알레그라 씨잘",
  "reflux medicine":
    "omeprazole esomeprazole nexium pantoprazole lansoprazole famotidine 오메프라졸 넥시움 케이캡 파모티딘",
  "clotting medicine": "warfarin apixaban eliquis rivaroxaban xarelto 와파린 엘리퀴스 자렐토",
};

export const kindWords: { things: Record<string, string>; regions: string } = {
  /** Things that people switch between, by kind. */
  things: {
    ...medicines,
    editor: `vim neovim nvim emacs helix vscode vs_code visual_studio sublime atom zed cursor nano intellij pycharm
      webstorm jetbrains eclipse xcode 빔 네오빔 이맥스 헬릭스 인텔리제이 파이참 이클립스 커서 vs코드`,
    browser: "chrome firefox safari edge brave opera vivaldi arc 크롬 파이어폭스 사파리 엣지 웨일",
    system: `windows linux macos ubuntu debian fedora arch nixos freebsd 윈도우 윈도 리눅스 우분투 맥os`,
    phone:
      "iphone android pixel galaxy samsung_phone oneplus xiaomi blackberry 아이폰 안드로이드 갤럭시 픽셀",
    computer: "mac macbook imac thinkpad dell xps chromebook lenovo pc 맥 맥북 씽크패드 그램 갤럭시북",
    car: `toyota honda ford tesla bmw audi volvo subaru mazda nissan hyundai kia volkswagen vw mercedes jeep chevy
      chevrolet lexus porsche fiat peugeot renault skoda rivian civic corolla camry prius accord 테슬라 아반떼 소나타 쏘나타
      그랜저 쏘렌토 싼타페 제네시스 카니발 투싼 아이오닉 벤츠 아우디 볼보 스포티지 캐스퍼`,
    bank: "chase barclays hsbc monzo revolut citibank wells_fargo santander 국민은행 신한은행 우리은행 하나은행 카카오뱅크 농협",
    carrier: "verizon vodafone t-mobile at&t skt kt 유플러스 알뜰폰",
    theme: "dark_mode light_mode dark_theme light_theme 다크_모드 라이트_모드 다크모드 라이트모드",
    indentation: "tabs spaces 탭 스페이스",
    units: "metric imperial celsius fahrenheit kilometres kilometers miles 미터법 섭씨 화씨",
    length: `short shorter brief briefly concise concisely terse succinct long longer detailed detail thorough verbose
      짧게 간결하게 간단하게 간단히 길게 자세히 자세하게 상세하게 상세히`,
    tone: "formal formally informal informally casual casually 반말 존댓말 존대 높임말",
    language: `english korean french spanish german italian portuguese japanese chinese mandarin cantonese dutch russian
      arabic hindi swedish polish turkish vietnamese thai greek welsh 영어 한국어 한글 프랑스어 불어 스페인어 독일어 일본어 일어 중국어`,
    "programming language": `python javascript typescript java kotlin swift rust golang ruby php scala elixir haskell
      c# c++ 파이썬 자바 자바스크립트 타입스크립트 코틀린 스위프트 러스트 루비`,
    database: `postgres postgresql mysql mariadb sqlite mongodb mongo dynamodb cassandra oracle cockroachdb firestore
      supabase redis memcached valkey 포스트그레스 몽고db 몽고디비 오라클 레디스`,
    queue: "kafka rabbitmq sqs nats pulsar 카프카",
    cloud: "aws azure gcp google_cloud heroku vercel netlify digitalocean cloudflare hetzner 애저",
    "ui framework": "react vue angular svelte solid next.js nuxt flutter 리액트 뷰 앵귤러 스벨트 플러터",
    "server framework": "django flask fastapi rails express fastify nestjs spring laravel 장고 스프링",
    "api style": "rest graphql grpc trpc",
    "package manager": "npm pnpm yarn bun pip poetry uv",
    "test runner": "jest vitest mocha pytest cypress playwright",
    "code host": "github gitlab bitbucket 깃허브 깃랩",
    "build server": "jenkins circleci travis github_actions buildkite 젠킨스",
    payments: "stripe paypal adyen braintree paddle 스트라이프 페이팔 토스페이먼츠",
    chat: "slack microsoft_teams discord zoom 슬랙 디스코드 팀즈",
    messenger: "whatsapp telegram signal 텔레그램",
    tracker: "jira trello asana linear todoist clickup 지라 트렐로 리니어 아사나",
    notes: "notion obsidian evernote onenote logseq roam confluence 노션 옵시디언 에버노트",
    design: "figma sketch photoshop canva 피그마 포토샵",
    music: "spotify apple_music tidal deezer youtube_music 스포티파이 멜론 애플뮤직",
    drink: `coffee tea decaf matcha espresso latte americano cappuccino 커피 녹차 홍차 디카페인 아메리카노 라떼`,
    milk: "milk 우유 두유",
    seat: "aisle window_seat 창가 통로 복도",
    "time of day": "mornings afternoons evenings nights 오전 오후",
    contact: "email phone_calls texts 이메일 전화 문자",
    instrument: "guitar piano violin cello drums bass flute ukulele saxophone 기타 피아노 바이올린 첼로 드럼",
  },
  /** Larger than a town, besides the countries, which the runtime knows. */
  regions: `usa uk america england scotland wales britain korea holland europe asia africa alabama alaska arizona arkansas
    california colorado connecticut delaware florida hawaii idaho illinois indiana iowa kansas kentucky louisiana maine
    maryland massachusetts michigan minnesota mississippi missouri montana nebraska nevada new_hampshire new_jersey
    new_mexico north_carolina north_dakota ohio oklahoma oregon pennsylvania rhode_island south_carolina south_dakota
    tennessee texas utah vermont virginia wisconsin wyoming ontario quebec alberta british_columbia bavaria tuscany midwest pacific_northwest new_england 한국 호주 경기도 강원도
    충청도 전라도 경상도`,
};

/** What may stand before the place in a plan for a trip. */
export const travelWords: string = "visit visiting fly flying travel travelling";

/** The nouns of "my X is Y", by the attribute that they name. */
export const slotWords: Record<string, string> = {
  favourite: "favourite favorite fave fav preferred 최애 제일_좋아하는 가장_좋아하는 좋아하는 선호하는",
  when: "date day time 날짜 일정 시간 일자",
  name: "name full_name 이름 성함",
  surname: "surname last_name family_name",
  nickname: "nickname 별명 닉네임",
  username: "username handle user_name 아이디",
  age: "age 나이",
  birthday: "birthday bday date_of_birth birth_date dob 생일 생년월일 생신",
  anniversary: "anniversary 기념일 결혼기념일",
  pronouns: "pronouns",
  home: "home home_base city 집 사는_곳 거주지",
  origin: "hometown home_town 고향",
  address: "address home_address 주소 집_주소 배송지",
  postcode: "postcode zip_code zip postal_code 우편번호",
  email: "email e-mail email_address mail 이메일 메일 이메일_주소 메일_주소",
  phone_number: `phone_number number cell cell_number mobile mobile_number contact_number 전화번호 전화_번호 번호 연락처
    핸드폰_번호 휴대폰_번호 폰_번호 폰번호`,
  time_zone: "time_zone timezone tz 시간대 타임존",
  employer: "employer company workplace 회사 직장",
  occupation: "job occupation profession role position 직업 직무",
  title: "title job_title 직급 직책",
  manager: "manager boss supervisor team_lead 팀장 팀장님 상사 매니저",
  school: "school university college 학교",
  major: "major 전공",
  salary: "salary income 연봉 월급",
  rent: "rent 월세",
  budget: "budget 예산",
  weight: "weight 몸무게 체중",
  height: "height 키",
  blood_type: "blood_type blood_group 혈액형",
  size: "size 사이즈 치수",
  deadline: "deadline due_date due cutoff 마감 마감일 마감_기한 마감_날짜 기한 데드라인 납기 납기일",
  meeting: "meeting sync call 회의 미팅 회의일",
  standup: "standup stand-up 스탠드업 스크럼",
  launch: "launch release go-live 출시 출시일 런칭 론칭 릴리스 릴리즈 배포 배포일 오픈 오픈일",
  appointment: "appointment 예약 진료 약속",
  wedding: "wedding 결혼식",
  flight: "flight 비행기 항공편",
  exam: "exam 시험 시험일",
  interview: "interview 면접 면접일",
  review: "review retro 리뷰 회고",
  presentation: "presentation demo 발표 발표일 데모",
  event: "event 행사",
  party: "party 회식",
  conference: "conference",
  offsite: "offsite",
  workshop: "workshop 워크숍 워크샵",
  kickoff: "kickoff",
  goal: "goal target 목표",
  doctor: "doctor gp physician 주치의",
  dentist: "dentist",
  therapist: "therapist",
  landlord: "landlord 집주인",
  office: "office 사무실",
  gym: "gym 헬스장",
  colour: "colour color 색 색깔 색상",
  food: "food dish meal 음식",
  film: "film movie 영화",
  editor: "editor ide text_editor code_editor 에디터 편집기",
  browser: "browser 브라우저",
  system: "os operating_system 운영체제",
  phone: "phone smartphone 폰 핸드폰 휴대폰",
  computer: "computer laptop 노트북 컴퓨터",
  car: "car vehicle 차 자동차",
  bank: "bank 은행 주거래_은행",
  language: "language 언어 모국어",
  mbti: "mbti",
};
