const articles = new Set(["a", "an", "the"]);

function tokensOf(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !articles.has(word));
}

/** The overlap of two texts' words, from 0 to 1. It needs no judge, but punishes a long answer. */
export function tokenF1(response: string, reference: string): number {
  const [given, wanted] = [tokensOf(response), tokensOf(reference)];
  const total = given.length + wanted.length;
  let shared = 0;
  for (const word of given) {
    const place = wanted.indexOf(word);
    if (place >= 0) shared += wanted.splice(place, 1).length;
  }
  return shared && (2 * shared) / total;
}
