import {
  assertMethod,
  checkOptions,
  clientView,
  createWithMemory,
  type Resource,
  resourceView,
  type SdkClient,
  type WrapperOptions,
} from "../loop/index.ts";
import { messagesApi } from "./request.ts";

interface Messages extends Resource {
  toolRunner?(params: never, options?: never): unknown;
}

/** `Anthropic`, or its Bedrock, Vertex or Foundry counterpart. */
interface AnthropicClient extends SdkClient {
  messages: Messages;
  beta?: { messages: Messages };
}

function messagesView(
  client: SdkClient,
  view: SdkClient,
  messages: Messages,
  options: WrapperOptions,
): Messages {
  const { toolRunner } = messages;
  // Where the SDK has threads, its runner keeps the history on the server, and the window could not cut it.
  const runnerDefaults = "thread" in messages ? { thread: false } : {};
  return resourceView(messages, view, {
    create: createWithMemory(client, messages, messagesApi, options),
    ...(toolRunner && {
      toolRunner(this: Messages, params: object, requestOptions: never) {
        return toolRunner.call(this, { ...runnerDefaults, ...params } as never, requestOptions);
      },
    }),
  });
}

/**
 * The same client, remembering: `messages` and `beta.messages` send the window with what was recalled,
 * and record each turn. It is a light view of the client, meant to be made for each request.
 */
export function withMemory<Client extends AnthropicClient>(client: Client, options: WrapperOptions): Client {
  assertMethod(client?.messages?.create, "withMemory", "an Anthropic client");
  const checked = checkOptions(options);
  return clientView<AnthropicClient>(client, (original, view) => ({
    messages: messagesView(original, view, original.messages, checked),
    beta:
      original.beta &&
      resourceView(original.beta, view, {
        messages: messagesView(original, view, original.beta.messages, checked),
      }),
  })) as Client;
}
