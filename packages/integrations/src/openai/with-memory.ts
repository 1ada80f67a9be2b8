import {
  type Api,
  assertMethod,
  checkOptions,
  clientView,
  createWithMemory,
  type Resource,
  resourceView,
  type SdkClient,
  type WrapperOptions,
} from "../loop/index.ts";
import { chatApi } from "./chat.ts";
import { responsesApi } from "./responses.ts";

/** `OpenAI` or `AzureOpenAI`, with any compatible server behind it. */
interface OpenAIClient extends SdkClient {
  chat: { completions: Resource };
  responses: Resource;
  beta?: object;
}

/**
 * The same client, remembering: `chat.completions` and `responses` send the window with what was
 * recalled, and record each turn. It is a light view of the client, meant to be made for each request.
 */
export function withMemory<Client extends OpenAIClient>(client: Client, options: WrapperOptions): Client {
  assertMethod(client?.chat?.completions?.create, "withMemory", "an OpenAI client");
  const checked = checkOptions(options);
  return clientView<OpenAIClient>(client, (original, view) => {
    const remembering = <Params extends object, Reply, Event>(
      resource: Resource,
      api: Api<Params, Reply, Event>,
    ): Resource =>
      resourceView(resource, view, { create: createWithMemory(original, resource, api, checked) });
    const { chat, responses } = original;
    const beta = original.beta as { responses?: Resource } | undefined;
    return {
      chat: resourceView(chat, view, { completions: remembering(chat.completions, chatApi) }),
      responses: remembering(responses, responsesApi),
      ...(beta?.responses && {
        beta: resourceView(beta, view, { responses: remembering(beta.responses, responsesApi) }),
      }),
    };
  }) as Client;
}
