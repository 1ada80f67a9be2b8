import type { FactClaim } from "@tidemark/core";
import type { Finding, Statement } from "../finding.ts";
import { lowered } from "../languages/language.ts";
import { languageOf } from "../languages/lexicon.ts";
import { readNote } from "../reading/note.ts";
import { evidenceFor, overlap } from "./evidence.ts";
import type { Exchange, Proposal } from "./prompt.ts";
import { piecesOf, supportFor } from "./support.ts";

export interface Checked {
  finding: Finding;
  /** The rules' statements that it words anew. */
  rewords: Statement[];
}

const factLength = 300;

/** Whether a sentence names all that a statement claims, and is not read as claiming something else. */
function restates(text: string, read: FactClaim[], { claims }: Statement, support: number): boolean {
  const pieces = piecesOf(text).map((piece) => piece.slice(0, 3));
  const named = piecesOf(claims.flatMap(({ subject, value }) => [subject, ...value]).join(" "));
  const agrees = read.some((one) =>
    claims.some(({ subject, attribute }) => one.subject === subject && one.attribute === attribute),
  );
  return (
    named.every((piece) => pieces.includes(piece.slice(0, 3))) && (agrees ? support >= 0.5 : support === 1)
  );
}

/** A proposal as a finding, or why it is turned down. */
export function checkProposal(proposal: Proposal, exchange: Exchange, trusted: boolean): Checked | string {
  const text = proposal.text.trim().replace(/^"([^"]*)"$/, "$1");
  if (text === "" || text.length > factLength) return "its text is empty or too long";
  const evidence = evidenceFor(proposal.quote, exchange);
  if (typeof evidence === "string") return evidence;
  const { quote, context, span, isAnswer } = evidence;
  const support = supportFor(text, quote, context);
  if (support === 0) return "its text says what the message does not";

  const { claims: read } = readNote(text);
  const overlapping = exchange.statements.filter((statement) => span && overlap(statement, span));
  const rewords = overlapping.filter((statement) => restates(text, read, statement, support));
  const [ruled] = rewords;
  if (ruled) {
    const claims = rewords.flatMap((statement) => statement.claims);
    return { finding: { text, quote, category: ruled.category, claims, until: ruled.until }, rewords };
  }
  if (overlapping.length > 0) return "the speaker's own wording is kept instead";

  // An instruction enters every prompt, so it needs more than the model's word.
  const isOrder =
    proposal.category !== "instruction" || trusted || languageOf(quote).lasting.test(lowered(quote));
  const category = isOrder ? proposal.category : "preference";
  const until = category === "plan" ? proposal.until?.match(/^\d{4}-\d\d-\d\d$/)?.[0] : undefined;
  if (support < 1 && !trusted) {
    // The sentence may be a fair paraphrase or an invention, and the quote is true either way.
    const standsAlone = span !== undefined && !isAnswer;
    return standsAlone
      ? { finding: { text: quote, category, claims: [], until }, rewords }
      : "its text says what the message does not";
  }
  // Claims that rest on the model's wording retire nothing by themselves, but for a plain answer to a question.
  const claims = read.map((claim): FactClaim => (isAnswer ? claim : { ...claim, beside: true }));
  return { finding: { text, quote, category, claims, until }, rewords };
}
