import { estimateTokens, type StoredEntry, type TokenCounter, textOf, withoutBlocks } from "@tidemark/core";
import { type Cue, cuesOf, isThanks } from "./cues.ts";
import { describeSteps } from "./progress.ts";
import { clip, shortenText } from "./text.ts";
import { callIdsOf, speakerOf } from "./turns.ts";

/** One sentence of a message, verbatim. It names its message, so that forgetting can reach it. */
export interface Note {
  id: string;
  seq: number;
  at: number;
  /** With its speaker. */
  text: string;
  weight: number;
  /** A person's standing instruction, which does not fade. */
  standing?: true;
}

export interface Sentence extends Note {
  cues: Cue[];
  asks: boolean;
  /** A few words that name nothing: "Thanks.", "Good to know." */
  remark: boolean;
}

const charsRead = 6000;
const charsPerNote = 280;
const remarkTokens = 8;
const cueWeights: Record<Cue, number> = {
  instruction: 4,
  decision: 3,
  pending: 1,
  next: 0.5,
  personal: 1.5,
  filler: 0,
};

const sentenceEnd = /(?<=[.!?])\s+|(?<=[。！？])|\n/;
const numbers = /\d[\d.,:/-]*/g;
/** Capitals after a sentence's first word, Latin words amid Korean, paths and addresses, Korean titles. */
const names = /(?<=[^\s.!?] )[A-Z][\w-]+|\w(?=[가-힣])|\w[./@_]\w|[가-힣] ?(?:씨|님|팀장|대리|과장)/g;

function matchesOf(pattern: RegExp, text: string): number {
  return Math.min(2, text.match(pattern)?.length ?? 0);
}

/** Notes are read with every turn, so their weights are kept short. */
export function rounded(weight: number): number {
  return Math.round(weight * 100) / 100;
}

function withoutCode(text: string): string {
  return text
    .split("```")
    .filter((_, index) => index % 2 === 0)
    .join("\n");
}

export function labelOf(entry: StoredEntry, labelled: boolean): string {
  if (entry.message?.role !== "user") return "assistant";
  return (labelled ? speakerOf(entry) : undefined) ?? "user";
}

/** What the person or the assistant said in an entry. Text that only the caller may hold is not read. */
export function wordsOf(entry: StoredEntry): string {
  const { message, absent, input } = entry;
  if (!message || absent || message.role === "system" || message.role === "tool") return "";
  return withoutBlocks(input ?? textOf(message.content));
}

/** Weighs each sentence by what a later turn would miss: instructions, decisions, names and numbers. */
export function sentencesOf(entry: StoredEntry, labelled: boolean): Sentence[] {
  const { id, seq, at } = entry;
  const byPerson = entry.message?.role === "user";
  const label = labelOf(entry, labelled);
  return withoutCode(shortenText(wordsOf(entry), charsRead))
    .split(sentenceEnd)
    .map((sentence) => clip(sentence.replace(/^[\s>#*-]+|\*\*/g, "").trim(), charsPerNote))
    .filter((sentence) => sentence.length > 3 && !sentence.startsWith("[shortened: "))
    .map((sentence, index) => {
      const isQuestion = /[?？]$/.test(sentence);
      const cues = cuesOf(sentence).filter((cue) =>
        byPerson ? cue !== "filler" : cue !== "instruction" && cue !== "personal",
      );
      const cued = cues.reduce((sum, cue) => sum + cueWeights[cue], 0);
      const specifics = 1.2 * matchesOf(numbers, sentence) + matchesOf(names, sentence);
      const substance = Math.min(1, sentence.length / 60) + (index === 0 ? 0.3 : 0);
      const weight = rounded((substance + specifics + cued) * (byPerson ? 1 : 0.5) * (isQuestion ? 0.6 : 1));
      const standing = (cues.includes("instruction") && !isQuestion) || undefined;
      const isBrief = byPerson ? isThanks(sentence) : estimateTokens(sentence) <= remarkTokens;
      const remark = isBrief && !isQuestion && cued === 0 && specifics === 0;
      return { id, seq, at, text: `${label}: ${sentence}`, weight, standing, cues, asks: isQuestion, remark };
    })
    .filter(({ cues }) => !cues.includes("filler"));
}

export function notesOf(entry: StoredEntry, labelled: boolean): Note[] {
  const { id, seq, at, message, absent } = entry;
  const said = sentencesOf(entry, labelled).map(({ cues, asks, remark, ...note }) => note);
  if (absent || callIdsOf(message).length === 0) return said;
  const calls = describeSteps(entry, 100).filter((step) => step.startsWith("called "));
  return [...said, ...calls.map((call) => ({ id, seq, at, text: `assistant ${call}`, weight: 0.9 }))];
}

/** The weightiest notes that fit, in their order. Of notes that differ only in numbers, later ones yield. */
export function chooseNotes<Given extends Note>(
  notes: Given[],
  allowed: number,
  count: TokenCounter,
): Given[] {
  const texts = new Set<string>();
  const shapes = new Map<string, number>();
  const ranked = notes
    .toSorted((one, other) => other.weight - one.weight || other.seq - one.seq)
    .flatMap((note) => {
      if (texts.has(note.text)) return [];
      texts.add(note.text);
      const shape = note.text.replace(numbers, "");
      const alike = shapes.get(shape) ?? 0;
      shapes.set(shape, alike + 1);
      return [{ note, rank: note.weight / (1 + alike / 4) }];
    })
    .sort((one, other) => other.rank - one.rank);

  const chosen = new Set<Note>();
  let left = allowed;
  for (const { note } of ranked) {
    if (left < 8) break;
    const tokens = count(`- ${note.text}\n`);
    if (tokens > left) continue;
    chosen.add(note);
    left -= tokens;
  }
  return notes.filter((note) => chosen.has(note));
}
