import type { Job, NewJob } from "@tidemark/core";
import { finishErasing } from "../finish-erasing.ts";
import type { JobHandler } from "../worker/handler.ts";

/** A job that forgets holds some of the words itself, so the file is cleared by one that follows it in its lane. */
export function scrubJobAfter({ id, lane }: Job): NewJob {
  return { id: `scrub:${id}`, lane, type: "scrub", payload: null };
}

export const scrub: JobHandler = async (runtime, scope) => {
  await finishErasing(runtime, scope);
  return undefined;
};
