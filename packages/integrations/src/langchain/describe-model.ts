/** Where LangChain keeps these: on a chat model, on a binding or a chain that starts with one, or on one from `initChatModel`. */
interface ModelFields {
  model?: string;
  _llmType?(): string;
  defaultOptions?: { tools?: unknown[] };
  bound?: ModelFields;
  first?: ModelFields;
  config?: { tools?: unknown[] };
  _defaultConfig?: { model?: string; modelProvider?: string };
  _queuedMethodOperations?: { bindTools?: [tools: unknown[]] };
}

export interface ModelDescription {
  name?: string;
  /** Absent for a runnable that hides its model. */
  isAnthropic?: boolean;
  boundTools: unknown[];
}

function innermost(runnable: ModelFields): ModelFields {
  const inner = runnable.bound ?? runnable.first;
  return inner ? innermost(inner) : runnable;
}

export function describeModel(runnable: object): ModelDescription {
  const given = runnable as ModelFields;
  const model = innermost(given);
  const named = model._defaultConfig;
  const inferred = named?.model?.startsWith("claude") ? "anthropic" : undefined;
  const provider = named ? (named.modelProvider ?? inferred) : model._llmType?.();
  return {
    name: named?.model ?? model.model,
    isAnthropic: provider === undefined ? undefined : provider === "anthropic",
    boundTools:
      given.config?.tools ??
      model.defaultOptions?.tools ??
      model._queuedMethodOperations?.bindTools?.[0] ??
      [],
  };
}
