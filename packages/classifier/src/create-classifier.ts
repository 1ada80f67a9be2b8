import { type Classification, type ClassifierInput, limits, normalize, parse } from "@tidemark/core";
import * as z from "zod";
import { judgeWords } from "./judge-words.ts";
import { fillerOf, isHeartbeat } from "./junk.ts";
import { openQuestion } from "./model/clauses.ts";
import { englishWords } from "./model/grammar.ts";
import { threshold as trainedThreshold } from "./model/model.ts";
import { isRequestedSecret } from "./redaction/stated-secrets.ts";
import { applyRules, type ClassifierRule, ruleSchema } from "./rules.ts";

export interface ClassifierOptions {
  /** Tried in order, before anything else. */
  rules?: ClassifierRule[];
  /** The score from which a message is a `fact`. The default misses few facts and lets much small talk through. */
  threshold?: number;
}

export interface LocalClassifier {
  classify(input: ClassifierInput): Classification;
}

const optionsSchema = z.strictObject({
  rules: z.array(ruleSchema).optional(),
  threshold: z.number().gt(0).lte(1).optional(),
});
const inputSchema = z.strictObject({
  text: z.string(),
  previous: z.string().nullish(),
  role: z.enum(["user", "assistant", "tool"]).optional(),
});

const skip = (reason: string): Classification => ({ verdict: "skip", score: 0, reason });
const episode = (reason: string): Classification => ({ verdict: "episode", score: 0, reason });

/** The local should-persist classifier, for English and Korean. */
export function createClassifier(options: ClassifierOptions = {}): LocalClassifier {
  const { rules = [], threshold = trainedThreshold } = parse(optionsSchema, options, "classifier options");
  return {
    classify(input) {
      const { text: whole, previous: before, role = "user" } = parse(inputSchema, input, "classifier input");
      const ruled = applyRules(rules, input);
      if (ruled) return ruled;

      const text = normalize(whole.slice(0, limits.indexedText)).trim();
      const previous = before && normalize(before);
      if (role === "user" && isHeartbeat(text)) return skip("a heartbeat prompt");
      if (role === "user" && previous && isRequestedSecret(previous, text)) return skip("a credential");
      const question = previous ? openQuestion(previous) : undefined;
      const filler = fillerOf(text);
      const answers = filler?.assents && question;
      if (filler && !answers) return skip("an acknowledgement or a pleasantry");
      if (role !== "user") return episode(`the ${role}'s words are never facts`);

      const judged = judgeWords(text, question, threshold);
      // A word such as "yes" is a fact only where its question makes that more likely than not.
      if (!filler || (judged.verdict === "fact" && judged.score >= 0.5)) return judged;
      const mayBeName =
        !text.includes(" ") && question?.some((word) => englishWords.interrogatives.has(word));
      return filler.courteous && !mayBeName
        ? skip("an acknowledgement or a pleasantry")
        : episode("a short answer to a question");
    },
  };
}
