/** Reads "head word word; head word", and gives each word with the head of its group. */
export function wordsWithHeads(groups: string): [word: string, head: string][] {
  return groups.split(";").flatMap((group) => {
    const [head = "", ...words] = group.trim().split(/\s+/);
    return words.map((word): [string, string] => [word, head]);
  });
}
