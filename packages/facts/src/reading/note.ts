import { normalize } from "@tidemark/core";
import type { Finding } from "../finding.ts";
import { languageOf } from "../languages/lexicon.ts";
import { statementsOf } from "./statements.ts";

/** Reads a fact that a program or a model wrote, such as "User lives in Porto" or "Likes tea". */
export function readNote(written: string): Pick<Finding, "category" | "claims"> {
  const text = normalize(written);
  const inFirstPerson = languageOf(text).asOwnWords.reduce(
    (note, [from, to]) => note.replace(from, to),
    text,
  );
  // With a subject put in front, the loose frames would fit a sentence of any language.
  const reworded = statementsOf(inFirstPerson).filter(({ sure }) => sure);
  const statements = reworded.length > 0 ? reworded : statementsOf(text);
  return { category: statements[0]?.category ?? "fact", claims: statements.flatMap(({ claims }) => claims) };
}
