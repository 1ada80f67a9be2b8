const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;

const caseMarker =
  anyOf(`에서 에게 에게서 한테 한테서 께 께서 으로 로 으로서 으로써 로부터 으로부터 에 와 과 랑 이랑 하고
  까지 부터 보다 처럼 마다 밖에 끼리 만 이나 라도 이라도`);
const particles = `(?:님|들)?${caseMarker}?${anyOf("은 는 도 만 의 이 가 을 를 엔 에선 으론")}?`;

/** What makes a verb of a noun: forms of 하다, 되다 and the copula. */
const verbalizer = anyOf(
  "하 해 했 하였 되 돼 됐 되었 이 였 이었 중이 중 이셔 하셔 해주 해줘 해줬 해보 해봐 해봤",
);
const honorificAndTense = `${anyOf("으시 으셨")}?${anyOf("었 았 었었 았었")}?겠?`;
const ending =
  anyOf(`다 어 아 고 지 죠 네 나 니 냐 자 게 기 야 여 서 면 며 던 든 래 대 군 구나 거든 잖아 는 은 을 음 임 예 에
  어서 아서 어도 아도 어야 아야 으면 으며 으니 니까 으니까 면서 으면서 지만 더니 더라 더라고 다가 다고 다는 다던 다면 는다 는다고 라 라고 라는 라서
  는데 은데 던데 는지 은지 을지 는가 은가 는게 는거 는걸 는걸까 은걸까 는중 는중이야 을까 을래 을게 을때 을거야 을거 으러 려고 으려고 려는데 으려는데 려면
  기로 기로함 고싶어 고싶다 고싶은데 고있어 야돼 야되는데 야지 야겠다 야겠어 야해 야하는데 세 으세 습니다 습니까 시는 시거든 시고 시면 신다 셔서
  줘 줄래 주세 어줘 아줘 어줄래 아줄래 어봤어 아봤어 봤어 볼까 어볼까`);
/** Endings that begin inside the stem's last syllable, as in 배운다 and 갑니다. */
const fusedEnding = anyOf("다 다고 다는 다던 데 지 가 까 래 게 때 거야 거 니다 니까");
const fusedVerbalizer = `${anyOf("한 할 함 합 된 될 됨 됩 인 입 해준 해줄 해본 해볼")}${fusedEnding}?|일까|하십니다|하세`;

const inflected = new RegExp(
  `^(.+?)(?:${particles}|${fusedVerbalizer}|(${verbalizer}?${honorificAndTense}${ending}?)|(?<fused>니다|니까|까|거야))요?$`,
);
/** No word has a longer run of endings. */
const longestTail = 9;

/** Vowels that have swallowed the ending 어, with the stem's own: 마셔 is 마시어, and 배워 is 배우어. */
const contractions: Record<string, string> = { "\u1167": "\u1175", "\u116f": "\u116e", "\u116a": "\u1169" };
const pastFinal = "\u11bb";
const fusedFinals = "\u11ab\u11af\u11b8";

/** Takes out of a verb's last syllable what belongs to its ending. */
function unfused(stem: string, fused: boolean): string {
  if (stem.endsWith("있")) return stem;
  const [initial, vowel = "", final = ""] = stem.slice(-1).normalize("NFD");
  const contracted = final === pastFinal || (final === "" && vowel !== "\u116a");
  if (!contracted && !(fused && final !== "" && fusedFinals.includes(final))) return stem;
  return stem.slice(0, -1) + `${initial}${(contracted && contractions[vowel]) || vowel}`.normalize("NFC");
}

/**
 * A word without its particles and endings. With no dictionary it also cuts into some nouns, but
 * in the same place whatever follows them.
 */
export function stemOf(word: string): string {
  const head = word.slice(0, Math.max(0, word.length - longestTail));
  const match = inflected.exec(word.slice(head.length));
  const stem = head + (match?.[1] ?? "");
  return stem.length > 1 ? unfused(stem, match?.groups?.fused !== undefined) : stem;
}
