import { TidemarkError } from "@tidemark/core";
import * as z from "zod";
import type { FactRecord } from "../fact.ts";
import type { Finding, Statement } from "../finding.ts";
import { checkProposal } from "./check.ts";
import { locate } from "./evidence.ts";
import { type Exchange, type Proposal, proposalSchema } from "./prompt.ts";
import { judgeReplacement, type Replaced } from "./replacement.ts";

/** What is kept of one message, and why the model's other proposals for it were turned down. */
export interface Reading {
  findings: Finding[];
  rejections: string[];
}

const factsPerMessage = 12;

function itemsIn(answer: string): unknown[] {
  try {
    return z.object({ facts: z.array(z.unknown()) }).parse(JSON.parse(answer)).facts;
  } catch {
    // The parser's own error would quote the answer, and job errors reach logs.
    throw new TidemarkError(
      "bad_model_output",
      'The model did not answer with JSON of the form {"facts": [...]}.',
    );
  }
}

/** Small models miscount, and then the quote shows which message they meant. */
function exchangeOf(
  { message, quote }: Proposal,
  exchanges: Exchange[],
  knownCount: number,
): Exchange | undefined {
  const named = exchanges[message - knownCount - 1];
  return (
    [...(named ? [named] : []), ...exchanges].find(({ utterance }) => locate(quote, utterance.text)) ??
    named ??
    exchanges[0]
  );
}

/**
 * Checks a model's answer against the messages. The rules' statements stay unless the model worded them anew,
 * so a weak model loses nothing that would be kept without one.
 */
export function readAnswer(
  answer: string,
  exchanges: Exchange[],
  known: FactRecord[],
  { trusted }: { trusted: boolean },
): Reading[] {
  const items = itemsIn(answer).slice(0, factsPerMessage * exchanges.length);
  const proposals = items.flatMap((item) => proposalSchema.safeParse(item).data ?? []);
  const owners = proposals.map((proposal) => exchangeOf(proposal, exchanges, known.length));
  /** The facts that each of the prompt's numbers stands for. */
  const numbered: (Replaced & { id: string; author?: string })[][] = known.map(
    ({ id, text, author, fact }) => [{ id, text, author, claims: fact.claims ?? [] }],
  );

  return exchanges.map((exchange, position) => {
    const { statements, utterance } = exchange;
    const { author } = utterance;
    const kept = new Map<string, Finding>();
    const reworded = new Set<Statement>();
    const rejections =
      position === 0 && proposals.length < items.length ? ["it does not have the form asked for"] : [];
    for (const proposal of proposals.filter((_, index) => owners[index] === exchange)) {
      const checked = checkProposal(proposal, exchange, trusted);
      if (typeof checked === "string") {
        rejections.push(checked);
        continue;
      }
      const { finding, rewords } = checked;
      const bearings = [...new Set(proposal.replaces)]
        .flatMap((number) => numbered[number - 1] ?? [])
        .flatMap((old) => {
          const bearing = old.author === author && judgeReplacement(finding, old, trusted);
          return bearing ? [[old.id, bearing] as const] : [];
        });
      kept.set(finding.text, { ...finding, bearings: Object.fromEntries(bearings) });
      for (const statement of rewords) reworded.add(statement);
    }
    const findings = [...statements.filter((statement) => !reworded.has(statement)), ...kept.values()];
    numbered.push(findings.map(({ text, claims }) => ({ id: exchange.factId(text), text, author, claims })));
    return { findings, rejections };
  });
}
