import { TidemarkError } from "@tidemark/core";
import type { SdkClient } from "./client-view.ts";
import { beginCall, type CallRequest, type ModelCall, type Outcome } from "./model-call.ts";
import type { WrapperOptions } from "./options.ts";
import { type Collector, recordStream } from "./record-stream.ts";

interface SdkResponse {
  response: Response;
  controller: AbortController;
  options: { stream?: boolean };
}

interface SdkPromise extends Promise<unknown> {
  responsePromise: Promise<SdkResponse>;
}

interface SdkStream<Event> extends AsyncIterable<Event> {
  controller: AbortController;
}

type SdkPromiseClass = new (
  client: SdkClient,
  response: Promise<SdkResponse>,
  parse: () => unknown,
) => SdkPromise;
type SdkStreamClass = new (events: () => unknown, controller: AbortController, client: SdkClient) => unknown;

export interface Resource {
  create(params: never, options?: never): unknown;
}

/** How to translate one of the SDKs' APIs. */
export interface Api<Params, Reply, Event> {
  /** `write` gives the caller's request with the window in place of its messages. */
  read(params: Params): { request: CallRequest; write(call: ModelCall): Params };
  outcomeOf(reply: Reply): Outcome;
  collector(): Collector<Event>;
}

interface SentRequest {
  call: ModelCall;
  request: SdkPromise;
  head: SdkResponse;
}

export function requireList<Item>(messages: Item[]): Item[] {
  if (Array.isArray(messages)) return messages;
  throw new TidemarkError("invalid_input", "The request has no list of messages.", { value: messages });
}

export function compactionRefusal(): TidemarkError {
  return new TidemarkError(
    "unsupported",
    "A compaction request would replace the history that the window keeps and summarises itself. Leave it out, or use the unwrapped client for this conversation.",
  );
}

const promiseClasses = new WeakMap<object, SdkPromiseClass>();

/**
 * The `APIPromise` of the client's own copy of the SDK, which an import might not find (Bedrock and
 * Vertex clients bring theirs). A request whose options never arrive is one, and sends nothing.
 */
function promiseClassOf(client: SdkClient): SdkPromiseClass {
  let found = promiseClasses.get(client.constructor);
  if (!found) {
    found = (client.request(new Promise(() => {}) as never) as object).constructor as SdkPromiseClass;
    promiseClasses.set(client.constructor, found);
  }
  return found;
}

/** A resource's `create` that searches first, sends the window and records the turn. */
export function createWithMemory<Params extends object, Reply, Event>(
  client: SdkClient,
  resource: Resource,
  api: Api<Params, Reply, Event>,
  options: WrapperOptions,
): (params: Params, requestOptions?: { signal?: AbortSignal | null }) => unknown {
  return (params, requestOptions) => {
    async function send(): Promise<SentRequest> {
      // Read before the first pause: the caller may change their request as soon as `create` returns.
      const { request: wanted, write } = api.read({ ...params });
      const call = await beginCall(options, wanted, requestOptions?.signal);
      return call.run(async () => {
        const request = resource.create(write(call) as never, requestOptions as never) as SdkPromise;
        return { call, request, head: await request.responsePromise };
      });
    }
    return recordingPromise(client, api, send());
  };
}

/** The SDK's own kind of promise, which resolves once a plain reply is recorded. */
function recordingPromise<Reply, Event>(
  client: SdkClient,
  api: Omit<Api<unknown, Reply, Event>, "read">,
  sent: Promise<SentRequest>,
): unknown {
  async function readReply(): Promise<unknown> {
    const { call, request, head } = await sent;
    const reply = await call.run(() => request);
    if (!head.options.stream) {
      await call.end(await call.run(() => api.outcomeOf(reply as Reply)));
      return reply;
    }
    const stream = reply as SdkStream<Event>;
    const { controller } = stream;
    const recorded = recordStream(call, stream[Symbol.asyncIterator](), api.collector(), controller.signal);
    let isRead = false;
    const events = (): unknown => {
      // A second reader gets the SDK's own complaint.
      const iterator = isRead ? stream[Symbol.asyncIterator]() : recorded;
      isRead = true;
      return iterator;
    };
    return new (stream.constructor as SdkStreamClass)(events, controller, client);
  }

  let reply: Promise<unknown> | undefined;
  const parse = (): Promise<unknown> => (reply ??= readReply());
  const head = sent.then(({ head }) => {
    let raw: Response | undefined;
    return {
      ...head,
      get response() {
        raw ??= recordedResponse(head, parse);
        return raw;
      },
    };
  });
  return new (promiseClassOf(client))(client, head, parse);
}

/**
 * For those who read the raw body, as `asResponse` and the tool runner's streams do: once they start,
 * the SDK parses a copy, and the body ends when that is recorded.
 */
function recordedResponse(
  { response, controller, options }: SdkResponse,
  parse: () => Promise<unknown>,
): Response {
  async function readToEnd(): Promise<void> {
    const reply = await parse();
    if (options.stream) for await (const _ of reply as AsyncIterable<unknown>);
  }

  let copy: ReadableStreamDefaultReader | undefined;
  let recorded: Promise<void> | undefined;
  const startRecording = (): Promise<void> =>
    // What goes wrong in the body is in the caller's bytes as well.
    (recorded ??= readToEnd().catch(() => {}));

  const body = new ReadableStream(
    {
      async pull(stream) {
        copy ??= response.clone().body?.getReader();
        const recording = startRecording();
        const next = await copy?.read();
        if (next?.value) return stream.enqueue(next.value);
        await recording;
        stream.close();
      },
      async cancel() {
        controller.abort();
        await startRecording();
      },
    },
    { highWaterMark: 0 },
  );
  return Object.defineProperty(new Response(body, response), "url", { value: response.url });
}
