import { matchesFilter } from "@tidemark/core";
import { type FactRecord, isSameSpeaker } from "../fact.ts";
import { readNote } from "./note.ts";

export interface Duplicates {
  /** The oldest. */
  kept: FactRecord;
  duplicates: FactRecord[];
}

/** The text is read afresh, because imported facts may come with no claims. */
function meaningOf({ text, author, fact }: FactRecord): string {
  const { claims } = readNote(text);
  const said = claims.map(({ subject, attribute, about, value, amount, detail, denied }) => [
    subject,
    attribute,
    about,
    value,
    amount,
    detail,
    denied,
  ]);
  return JSON.stringify([
    author,
    fact.expiresAt,
    said.length > 0 ? said : text.toLowerCase().match(/[\p{L}\p{N}]+/gu),
  ]);
}

/** Groups one speaker's facts that say the same. */
export function duplicatesAmong(facts: FactRecord[]): Duplicates[] {
  const groups = new Map<string, Duplicates[]>();
  for (const record of facts.toSorted((a, b) => a.at - b.at)) {
    const meaning = meaningOf(record);
    const alike = groups.get(meaning) ?? [];
    const group = alike.find(
      ({ kept }) => isSameSpeaker(kept, record) && matchesFilter(kept.metadata, record.metadata),
    );
    if (group) group.duplicates.push(record);
    else groups.set(meaning, [...alike, { kept: record, duplicates: [] }]);
  }
  return [...groups.values()].flat().filter(({ duplicates }) => duplicates.length > 0);
}
