import type { LanguageModelV4, LanguageModelV4CallOptions } from "@ai-sdk/provider";
import type { LanguageModelMiddleware } from "ai";
import {
  beginCall,
  checkOptions,
  hasSystemRole,
  isWorthCaching,
  type ModelCall,
  recordReadableStream,
  splitSystem,
  type WrapperOptions,
} from "../loop/index.ts";
import { cacheControlOf, withLastCached, withoutCacheControl } from "./cache-control.ts";
import { withBareData } from "./files.ts";
import { fromPromptMessage, toPrompt } from "./prompt.ts";
import { collectReply, readReply } from "./reply.ts";

/** Directly, through Vertex, or through a gateway that names the model `anthropic/...`. */
function isAnthropic({ provider, modelId }: LanguageModelV4): boolean {
  return provider.includes("anthropic") || modelId.startsWith("anthropic/");
}

function hasProviderHistory({ providerOptions = {} }: LanguageModelV4CallOptions): boolean {
  return Object.values(providerOptions).some(
    (options) => options?.previousResponseId || options?.conversation,
  );
}

async function begin(
  options: WrapperOptions,
  model: LanguageModelV4,
  params: LanguageModelV4CallOptions,
): Promise<[ModelCall, LanguageModelV4CallOptions]> {
  const [system, conversation] = splitSystem(params.prompt, hasSystemRole);
  const tools = params.tools ?? [];
  const head = [...tools, ...system];
  const call = await beginCall(
    options,
    {
      model: model.modelId,
      messages: conversation.map(fromPromptMessage),
      system: system.map(({ content }) => content),
      tools: tools.map((tool) => (tool.type === "function" ? withoutCacheControl(tool) : tool)),
      history: hasProviderHistory(params) ? "provider" : undefined,
      anthropic: isAnthropic(model)
        ? {
            head: head.map((holder) => cacheControlOf(holder as object)),
            canMarkHead: isWorthCaching(head),
            automatic: cacheControlOf(params),
          }
        : undefined,
    },
    params.abortSignal,
  );
  const window = toPrompt(call.messages);
  const isVersion3 = String(model.specificationVersion) === "v3";
  const sent = {
    ...params,
    prompt: [...withLastCached(system, call.headMarker), ...(isVersion3 ? window.map(withBareData) : window)],
  };
  if (call.headMarker && system.length === 0) sent.tools = withLastCached(tools, call.headMarker);
  return [call, sent];
}

/** For `wrapLanguageModel`: each call sends the window with what was recalled, and is recorded. */
export function memoryMiddleware(options: WrapperOptions): LanguageModelMiddleware {
  const checked = checkOptions(options);
  return {
    specificationVersion: "v4",

    async wrapGenerate({ model, params }) {
      const [call, sent] = await begin(checked, model, params);
      const result = await call.run(() => model.doGenerate(sent));
      await call.end(readReply(result));
      return result;
    },

    async wrapStream({ model, params }) {
      const [call, sent] = await begin(checked, model, params);
      const result = await call.run(() => model.doStream(sent));
      return {
        ...result,
        stream: recordReadableStream(call, result.stream, collectReply(), params.abortSignal),
      };
    },
  };
}
