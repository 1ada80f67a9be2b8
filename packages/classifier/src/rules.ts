import {
  type Classification,
  type ClassifierInput,
  functionSchema,
  normalize,
  type Verdict,
} from "@tidemark/core";
import * as z from "zod";

export interface ClassifierRule {
  /** Text that the message contains, in any case; a pattern; or a test. What a test throws reaches the caller. */
  match: string | RegExp | ((input: ClassifierInput) => boolean);
  verdict: Verdict;
  reason?: string;
}

export const ruleSchema: z.ZodType<ClassifierRule> = z.strictObject({
  match: z.union(
    [z.string().min(1), z.instanceof(RegExp), functionSchema<(input: ClassifierInput) => boolean>()],
    {
      error: "expected text, a regular expression or a function",
    },
  ),
  verdict: z.enum(["skip", "episode", "fact"]),
  reason: z.string().optional(),
});

function matches({ match }: ClassifierRule, input: ClassifierInput): boolean {
  if (typeof match === "function") return match(input);
  const text = normalize(input.text);
  // Unlike `test`, `search` keeps no position in a pattern with the `g` flag.
  return typeof match === "string"
    ? text.toLowerCase().includes(normalize(match).toLowerCase())
    : text.search(match) >= 0;
}

/** The verdict of the first rule that matches. Rules for `fact` apply to a person's words alone. */
export function applyRules(rules: ClassifierRule[], input: ClassifierInput): Classification | undefined {
  const byPerson = (input.role ?? "user") === "user";
  const index = rules.findIndex((rule) => (byPerson || rule.verdict !== "fact") && matches(rule, input));
  const rule = rules[index];
  return (
    rule && {
      verdict: rule.verdict,
      score: rule.verdict === "fact" ? 1 : 0,
      reason: rule.reason ?? `rule ${index + 1} matched`,
    }
  );
}
