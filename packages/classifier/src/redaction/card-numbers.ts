import { type Span, secretSpans } from "./span.ts";

const grouped = /(?<![\w.-]|\d )(?<secret>[2-69]\d{3}(?:(?:[ -]\d{4}){3}|[ -]\d{6}[ -]\d{5}))(?![\w-])/dg;
const unbroken = /(?<![\w.-])(?<secret>[2-69]\d{14,15})(?![\w-])/dg;
const cardWord = /card|visa|amex|카드/i;

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, "")].reverse().map(Number);
  const sum = digits.reduce((sum, digit, place) => {
    const weighted = place % 2 === 1 ? 2 * digit : digit;
    return sum + (weighted > 9 ? weighted - 9 : weighted);
  }, 0);
  return sum % 10 === 0;
}

/** One in ten long ids passes the checksum too, so a number without groups needs a word that says what it is. */
export function cardNumbers(text: string): Span[] {
  const patterns = cardWord.test(text) ? [grouped, unbroken] : [grouped];
  return patterns.flatMap((pattern) => secretSpans(text, pattern, passesLuhn));
}
