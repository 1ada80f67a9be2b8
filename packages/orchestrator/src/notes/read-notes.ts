import { redact } from "@tidemark/classifier";
import { timeSpansIn } from "@tidemark/recall";
import { blocksOf } from "./blocks.ts";
import { type Passage, passagesOf } from "./passages.ts";

export interface Note {
  kind: "note" | "lesson";
  text: string;
  line: number;
  /** Absent when nothing in the file dates it. */
  at?: number;
}

const hourMs = 3_600_000;
const lessonFile = /(?:^|\/)(?:(?:learnings|lessons)\.\w+|\.learnings\/errors\.md)$/i;
const clock =
  /^\W{0,2}([01]?\d|2[0-3]):([0-5]\d)(?: ?([ap])m\b)?|\(([01]?\d|2[0-3]):([0-5]\d)(?: ?([ap])m\b)?/i;
const dateField = /^\W{0,4}(?:date|logged|created)\W{1,5}(.{8,30})/im;

/** The start of the first day that is written out with its year, and the text without it. */
function findDay(text: string, timeZone: string): { day: number; rest: string } | undefined {
  if (!/\d{4}/.test(text)) return undefined;
  const plain = text
    .toLowerCase()
    .replace(/(?<!\d)((?:19|20)\d\d)([-_/.]?)(\d\d)\2(\d\d)(?:t|(?!\d))/, "$1-$3-$4 ");
  const span = timeSpansIn(plain, 0, timeZone, "past").find(
    ({ from, to, start, end }) => to - from <= 25 * hourMs && /\d{4}/.test(plain.slice(start, end)),
  );
  return span && { day: span.from, rest: plain.slice(0, span.start) + plain.slice(span.end).trimStart() };
}

function timeOfDay(heading: string): number | undefined {
  const [hours, minutes, half] = clock.exec(heading)?.slice(1).filter(Boolean) ?? [];
  if (hours === undefined) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  return hour * hourMs + Number(minutes) * 60_000;
}

export interface NoteFile {
  file: string;
  markdown: string;
  /** No date after this says when something was written: it is a deadline or a plan. */
  modifiedAt: number;
  timeZone: string;
}

export function readNotes({ file, markdown, modifiedAt, timeZone }: NoteFile): Note[] {
  const kind = lessonFile.test(file) ? "lesson" : "note";
  const { blocks, frontMatter } = blocksOf(markdown);
  const title = file.replace(/^.*\/|\.\w+$/g, "").toLowerCase();
  const namedDay = findDay(file, timeZone)?.day;
  const pastDay = (text = "") => {
    const found = findDay(text.slice(0, 200), timeZone);
    return found && found.day <= modifiedAt + 24 * hourMs ? found : undefined;
  };
  const fileDay = namedDay ?? pastDay(dateField.exec(frontMatter)?.[1])?.day;

  function noteOf({ headings, lead, text, line }: Passage): Note {
    let day = fileDay;
    let time = 0;
    const topics: string[] = [];
    for (const heading of headings) {
      const dated = pastDay(heading);
      day = namedDay ?? dated?.day ?? day;
      time = timeOfDay(dated?.rest ?? heading) ?? time;
      const saysMore = dated
        ? /\p{L}/u.test(dated.rest)
        : heading.toLowerCase().replace(/\.md$/, "") !== title;
      if (heading && saysMore) topics.push(heading.slice(0, 200));
    }
    time = timeOfDay(text.slice(0, 12)) ?? time;
    if (kind === "lesson") day = pastDay(dateField.exec(text)?.[1])?.day ?? day;
    const body = [lead, text.replace(/\n{2,}/g, "\n")].filter(Boolean).join("\n");
    const topic = topics.slice(-2).join(" > ");
    return {
      kind,
      text: topic ? `${topic}: ${body}` : body,
      line,
      at: day === undefined ? undefined : day + time,
    };
  }

  // Before the text is cut, which could part a key.
  const safe = blocks.map((block) => ({ ...block, text: redact(block.text) }));
  return passagesOf(safe, kind === "lesson").map(noteOf);
}
