const runOfMarks = /\p{M}{30}/gu;
const graphemeJoiner = "\u034f";

/** As `String.normalize`, which takes quadratic time over a run of combining marks. Unicode's stream-safe form breaks those up. */
export function normalize(text: string, form: "NFC" | "NFKC" = "NFC"): string {
  return text.replace(runOfMarks, `$&${graphemeJoiner}`).normalize(form);
}
