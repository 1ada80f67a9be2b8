const future =
  /\b(?:will|going to|gonna|plan|planning|upcoming|due|until)\b|'ll\b|예정|거야|거예요|予定|打算/;
const past =
  /\b(?:was|were|went|did|had|got|back|since|saw|met|came|took|bought|made|left|ran|won|lost|said|told|(?<!\b(?:getting|be|is|are|am) )[a-z]{2,20}ed)\b|[았었였했갔왔샀봤났됐졌겼렸줬웠셨쳤썼잤탔냈뒀꿨]/;
const present =
  /\b(?:is|are|have an?|has an?|(?:i|we) have(?= on\b)|ha(?:ve|s) to|needs? to)\b|있[어지나습음는다]|이야|[에예]요|입니다|뭐야|해야|가야/;

/** As far as the wording of folded text tells. */
export function tenseOf(text: string): "past" | "present" | "future" | undefined {
  if (future.test(text)) return "future";
  if (past.test(text)) return "past";
  return present.test(text) ? "present" : undefined;
}

const settingBefore =
  /\b(?:(?:moved|pushed|changed|rescheduled|postponed|delayed|extended|booked|reserved|scheduled|set|arranged)\b[^.!?]*\b(?:to|for)(?: the)?|(?:decided|agreed|promised) to\b[^.!?]*) $/;
const settingAfter =
  /^(?:[^.!?]*(?:기로 (?:했|함|정했)|예약(?:했|해 ?[뒀놨])|잡[았혔])|(?: [^.!?]{0,12}[시분반])?으?로 (?:미[뤄뤘]|[바옮당][꿨뀌겼겨]|변경|연기|정[했해]))/;
const reach = 80;

/** Whether the words from `start` to `end` name the time that something was set for, as in "we booked it for Friday". */
export function isSetFor(text: string, start: number, end: number): boolean {
  return (
    settingBefore.test(text.slice(Math.max(0, start - reach), start)) ||
    settingAfter.test(text.slice(end, end + reach))
  );
}
