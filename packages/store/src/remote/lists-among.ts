import {
  inverseFrequency,
  type MemoryRecord,
  matchesList,
  type SearchQuery,
  type TimeRange,
  termWeight,
} from "@tidemark/core";

interface Lists {
  matching: MemoryRecord[];
  dated: MemoryRecord[];
  termRecords: Map<string, number>;
}

function isWithin({ at, analysis: { about } }: MemoryRecord, { from, to }: TimeRange): boolean {
  return (at >= from && at < to) || (about !== undefined && about.from < to && about.to > from);
}

/**
 * A search's terms and range lists, for a backend that can find records but not score them. `records`
 * must take in all that hold a term; `total` counts the others too.
 */
export function listsAmong(
  records: MemoryRecord[],
  total: number,
  { terms, range, kinds, filter, limit }: SearchQuery,
): Lists {
  const wanted = new Set(terms);
  const holders = new Map(terms.map((term) => [term, 0]));
  let length = 0;
  const counted = records.map((record) => {
    const counts = new Map<string, number>();
    for (const term of record.analysis.terms)
      if (wanted.has(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
    for (const term of counts.keys()) holders.set(term, (holders.get(term) ?? 0) + 1);
    length += record.analysis.terms.length;
    return { record, counts };
  });
  const scored = counted.map(({ record, counts }) => {
    let score = 0;
    for (const [term, count] of counts) {
      const relativeLength = (record.analysis.terms.length * records.length) / length;
      score += inverseFrequency(holders.get(term) ?? 0, total) * termWeight(count, relativeLength);
    }
    return { record, score };
  });
  // Where no term matches, the openings of sessions say most about them.
  scored.sort((a, b) => b.score - a.score || (a.record.position ?? 0) - (b.record.position ?? 0));
  const best = (passes: (one: (typeof scored)[number]) => boolean): MemoryRecord[] =>
    scored
      .filter((one) => passes(one) && matchesList(one.record, { kinds, filter, limit }))
      .slice(0, limit)
      .map(({ record }) => record);
  return {
    matching: best(({ score }) => score > 0),
    dated: range ? best(({ record }) => isWithin(record, range)) : [],
    termRecords: holders,
  };
}
