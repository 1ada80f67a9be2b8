import type { CallModelInputFilter, NonStreamRunOptions, Session, StreamRunOptions } from "@openai/agents";
import { TidemarkError } from "@tidemark/core";
import { checkOptions, type WrapperOptions } from "../loop/index.ts";
import { createRunRecorder } from "./run-recorder.ts";
import { createSession } from "./session.ts";

// biome-ignore lint/suspicious/noExplicitAny: the options of a run with any context.
type RunOptions = NonStreamRunOptions<any> | StreamRunOptions<any>;

const otherHistories = ["session", "previousResponseId", "conversationId"] as const;

/**
 * The options of a run, with a session that recalls: each model call gets the window with what was
 * recalled, and is recorded. Make them for each run.
 */
export function withMemory<const Options extends RunOptions>(
  runOptions: Options,
  options: WrapperOptions,
): Options & { session: Session; callModelInputFilter: CallModelInputFilter } {
  const checked = checkOptions(options);
  const conflict = otherHistories.find((name) => runOptions[name] !== undefined);
  if (conflict) {
    throw new TidemarkError(
      "invalid_input",
      `withMemory keeps the run's history itself, so leave out "${conflict}".`,
    );
  }
  const recorder = createRunRecorder(checked, runOptions.signal);
  const ownFilter = runOptions.callModelInputFilter;
  const callModelInputFilter: CallModelInputFilter = async (args) =>
    recorder.beforeModelCall({ ...args.modelData, ...(await ownFilter?.(args)) }, args.agent);
  // Spares the SDK a deep copy of the history, unless the caller's filter may change it.
  callModelInputFilter.preserveInputIdentity = ownFilter ? ownFilter.preserveInputIdentity : true;
  return { ...runOptions, session: createSession(checked, recorder), callModelInputFilter };
}
