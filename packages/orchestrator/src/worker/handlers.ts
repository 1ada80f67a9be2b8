import { scrub } from "../facts/scrub-job.ts";
import { sessionHandlers } from "../sessions/handlers.ts";
import { embedMemories } from "../vectors/embed-memories.ts";
import type { JobHandler } from "./handler.ts";

/** By job type. Those that read by rule are imported on first use, since the rules' tables are large. */
export const handlers: Record<string, JobHandler> = {
  index: async (...work) => (await import("../indexing/index-messages.ts")).indexMessages(...work),
  embed: embedMemories,
  distill: async (...work) => (await import("../facts/distill.ts")).distill(...work),
  scrub,
  ...sessionHandlers,
};
