import * as z from "zod";
import { TidemarkError } from "./errors.ts";

type Issue = z.core.$ZodIssue;

const isPastLimit = ({ code }: Issue): boolean => code === "too_big";

/** A union's own complaint would hide that a value has the right type and is only too large. */
function namingLimits(issue: Issue): Issue[] {
  const tooBig = issue.code === "invalid_union" && issue.errors.find((errors) => errors.every(isPastLimit));
  return tooBig ? tooBig.map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] })) : [issue];
}

/** Checks what a user passed, and throws an `invalid_input` error that names each wrong field. */
export function parse<Output>(schema: z.ZodType<Output>, value: unknown, what: string): Output {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issues = result.error.issues.flatMap(namingLimits);
  const causes = issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message));
  const code = issues.every(isPastLimit) ? "limit_exceeded" : "invalid_input";
  throw new TidemarkError(code, `Invalid ${what}. ${causes.join("; ")}`);
}
