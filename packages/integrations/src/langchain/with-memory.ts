import type { BaseLanguageModelInput } from "@langchain/core/language_models/base";
import {
  AIMessage,
  AIMessageChunk,
  BaseMessage,
  coerceMessageLikeToMessage,
  HumanMessage,
} from "@langchain/core/messages";
import { ensureConfig, Runnable, type RunnableConfig } from "@langchain/core/runnables";
import {
  assertMethod,
  type ModelCall,
  original,
  recordStream,
  splitSystem,
  unwrap,
  type WrapperOptions,
} from "../loop/index.ts";
import {
  beginLangChainCall,
  type LangChainRequest,
  type OptionsFor,
  optionsResolver,
  readReply,
} from "./call.ts";

function messagesOf(input: BaseLanguageModelInput): BaseMessage[] {
  if (typeof input === "string") return [new HumanMessage(input)];
  return Array.isArray(input) ? input.map(coerceMessageLikeToMessage) : input.toChatMessages();
}

/** A model with structured output, or with a parser after it, gives a value in place of its message. */
function asMessage(output: unknown): BaseMessage {
  if (BaseMessage.isInstance(output)) return output;
  if (typeof output === "string") return new AIMessage(output);
  const { raw, parsed } = Object(output);
  return new AIMessage(JSON.stringify(BaseMessage.isInstance(raw) ? parsed : output) ?? "");
}

/** Messages and text stream in pieces, and a structured value as ever fuller versions of itself. */
function withChunk(output: unknown, chunk: unknown): unknown {
  if (AIMessageChunk.isInstance(output)) return output.concat(chunk as AIMessageChunk);
  return typeof output === "string" ? output + chunk : chunk;
}

class ModelWithMemory<Reply, Config extends RunnableConfig> extends Runnable<
  BaseLanguageModelInput,
  Reply,
  Config
> {
  lc_namespace = ["tidemark"];
  readonly #model: Runnable<BaseLanguageModelInput, Reply, Config>;
  readonly #optionsFor: (config: RunnableConfig) => WrapperOptions;

  constructor(model: Runnable<BaseLanguageModelInput, Reply, Config>, options: OptionsFor<RunnableConfig>) {
    super();
    this.#model = model;
    this.#optionsFor = optionsResolver(options);
  }

  async #begin(input: BaseLanguageModelInput, given?: Partial<Config>): Promise<[ModelCall, BaseMessage[]]> {
    // Inside a graph's node this also finds the run's configuration when none is passed.
    const config = ensureConfig(given);
    const [leading, conversation] = splitSystem(messagesOf(input), ({ type }) => type === "system");
    const { call, system, messages } = await beginLangChainCall(this.#optionsFor(config), {
      model: this.#model,
      system: leading,
      messages: conversation,
      settings: config as LangChainRequest["settings"],
      signal: config.signal,
    });
    return [call, [...system, ...messages]];
  }

  async invoke(input: BaseLanguageModelInput, config?: Partial<Config>): Promise<Reply> {
    const [call, messages] = await this.#begin(input, config);
    const reply = await call.run(() => this.#model.invoke(messages, config));
    await call.end(readReply([asMessage(reply)]));
    return reply;
  }

  override async *_streamIterator(
    input: BaseLanguageModelInput,
    config?: Partial<Config>,
  ): AsyncGenerator<Reply> {
    const [call, messages] = await this.#begin(input, config);
    const chunks = await call.run(() => this.#model.stream(messages, config));
    let reply: unknown;
    let isComplete = false;
    async function* read(): AsyncGenerator<Reply> {
      yield* chunks;
      isComplete = !config?.signal?.aborted;
    }
    const collector = {
      add(chunk: Reply) {
        reply = withChunk(reply, chunk);
        return false;
      },
      outcome: () => (isComplete && reply ? readReply([asMessage(reply)]) : undefined),
    };
    yield* recordStream<Reply>(call, read(), collector, config?.signal);
  }
}

/**
 * A chat model that remembers, for a LangGraph node or a chain. Wrap it last, after `bindTools` or
 * `withStructuredOutput`. In `createAgent`, use `memoryMiddleware`.
 */
export function withMemory<Reply, Config extends RunnableConfig>(
  model: Runnable<BaseLanguageModelInput, Reply, Config>,
  options: OptionsFor<RunnableConfig>,
): Runnable<BaseLanguageModelInput, Reply, Config> {
  assertMethod(model?.invoke, "withMemory", "a chat model");
  const plain = unwrap(model);
  return Object.defineProperty(new ModelWithMemory(plain, options), original, { value: plain });
}
