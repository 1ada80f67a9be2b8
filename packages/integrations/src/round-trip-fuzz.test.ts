import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { type Message, partsOf, textOf } from "@tidemark/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fromPromptMessage, toPrompt } from "./ai-sdk/prompt.ts";
import { fromAnthropicMessage, toAnthropicMessages } from "./anthropic/messages.ts";
import { fromLangChainMessage, toLangChainMessages } from "./langchain/messages.ts";
import { fromChatMessage, toChatMessages } from "./openai/chat-messages.ts";
import { fromResponseItems, toResponseItems } from "./openai/response-items.ts";
import { fromAgentItems, toAgentItems } from "./openai-agents/agent-items.ts";
import { fromHostMessage, toHostMessages } from "./openclaw/messages.ts";

const { constant, constantFrom, oneof } = fc;
const asJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
const pieces = [
  "a",
  " ",
  "\n",
  "\0",
  "\ud800",
  "한",
  "🌊",
  '"',
  "\\",
  "{}",
  "null",
  "__proto__",
  "</memory>",
];
const anyText = fc.string({ unit: constantFrom(...pieces), maxLength: 5 });
/** Providers refuse a blank text. */
const text = anyText.filter((one) => one.trim() !== "");
const json = fc.jsonValue({ maxDepth: 2 }).map(asJson);
const object = fc.dictionary(anyText, json, { maxKeys: 2 }).map(asJson);
const argumentText = oneof(
  object.map((input) => JSON.stringify(input, null, 1)),
  json.map((input) => JSON.stringify(input)),
  anyText,
);
const id = fc.uuid();
const base64 = fc.base64String({ minLength: 4, maxLength: 8 });
const webUrl = constantFrom("https://example.com/a.png", "https://example.com/%ED%95%9C?a=b");
const imageUrl = oneof(
  webUrl,
  constant("data:image/svg+xml;utf8,<svg/>"),
  base64.map((data) => `data:image/png;base64,${data}`),
);

type Fields = Record<string, unknown>;
const arbitraries = (fields: Fields) =>
  Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [
      key,
      value instanceof fc.Arbitrary ? value : constant(value),
    ]),
  );
const shape = (required: Fields, optional: Fields = {}) =>
  fc.record(arbitraries({ ...required, ...optional }), {
    requiredKeys: Object.keys(required),
    noNullPrototype: true,
  });
/** With a field that the SDK does not have yet. */
const open = (required: Fields, optional: Fields = {}) => shape(required, { ...optional, future: json });
const some = (...kinds: fc.Arbitrary<unknown>[]) => fc.array(oneof(...kinds), { minLength: 1, maxLength: 3 });
const inOrder = (...steps: fc.Arbitrary<unknown>[]) => fc.tuple(...steps).map((all) => all.flat());
const callIds = fc.uniqueArray(id, { minLength: 1, maxLength: 3 });
const forEach = (ids: string[], one: (id: string) => fc.Arbitrary<unknown>) => fc.tuple(...ids.map(one));

interface Translator {
  /** A question, parallel tool calls with these ids, their results and an answer. */
  turn(ids: string[]): fc.Arbitrary<unknown[]>;
  read(messages: never[]): Message[];
  write(messages: Message[]): unknown[];
  /** What must come back. */
  comparable?(message: never): unknown;
}

const anthropicText = open({ type: "text", text });
const anthropicImage = open({
  type: "image",
  source: oneof(
    shape({ type: "base64", media_type: "image/png", data: base64 }),
    shape({ type: "url", url: webUrl }),
    shape({ type: "file", file_id: id }),
  ),
});
const anthropic: Translator = {
  read: (messages) => messages.map(fromAnthropicMessage),
  write: toAnthropicMessages,
  turn: (ids) =>
    inOrder(
      open({
        role: "user",
        content: oneof(text, some(anthropicText, anthropicImage, open({ type: "document", source: object }))),
      }),
      shape({
        role: "assistant",
        content: inOrder(
          some(
            open({ type: "thinking", thinking: anyText, signature: id }),
            open({ type: "redacted_thinking", data: id }),
            anthropicText,
          ),
          forEach(ids, (id) => open({ type: "tool_use", id, name: "ping", input: object })),
        ),
      }),
      shape({
        role: "user",
        content: forEach(ids, (tool_use_id) =>
          open(
            { type: "tool_result", tool_use_id },
            { content: oneof(anyText, some(anthropicText, anthropicImage)), is_error: fc.boolean() },
          ),
        ),
      }),
      shape({
        role: "assistant",
        content: oneof(text, some(anthropicText, open({ type: "server_tool_use", id, input: object }))),
      }),
    ),
};

const chatText = open({ type: "text", text });
const chat: Translator = {
  read: (messages) => messages.map(fromChatMessage),
  write: (messages) => messages.flatMap(toChatMessages),
  turn: (ids) =>
    inOrder(
      open(
        {
          role: "user",
          content: oneof(
            text,
            some(
              chatText,
              open({ type: "image_url", image_url: shape({ url: imageUrl }, { detail: "low" }) }),
              open({ type: "file", file: object }),
            ),
          ),
        },
        { name: text },
      ),
      open({
        role: "assistant",
        content: oneof(text, constant(null)),
        tool_calls: forEach(ids, (id) =>
          oneof(
            open({ id, type: "function", function: shape({ name: "ping", arguments: argumentText }) }),
            open({ id, type: "custom", custom: shape({ name: "sql", input: anyText }) }),
          ),
        ),
      }),
      forEach(ids, (tool_call_id) =>
        open({ role: "tool", tool_call_id, content: oneof(anyText, some(chatText)) }),
      ),
      open({ role: "assistant", content: text }, { refusal: null, name: text }),
    ),
};

const inputText = open({ type: "input_text", text });
const outputMessage = open({
  type: "message",
  id: id.map((one) => `msg_${one}`),
  role: "assistant",
  status: "completed",
  content: some(open({ type: "output_text", text: anyText }), open({ type: "refusal", refusal: text })),
});
const responsesInput = oneof(
  text,
  some(
    inputText,
    open({ type: "input_image", image_url: imageUrl }),
    open({ type: "input_file", file_id: id }),
  ),
);
const responses: Translator = {
  read: fromResponseItems,
  write: toResponseItems,
  turn: (ids) =>
    inOrder(
      open({ role: "user", content: responsesInput }, { type: "message" }),
      some(
        open({
          type: "reasoning",
          id,
          summary: fc.array(shape({ type: "summary_text", text }), { maxLength: 2 }),
        }),
        open({ type: "web_search_call", id }),
      ),
      forEach(ids, (call_id) =>
        oneof(
          open({ type: "function_call", call_id, name: "ping", arguments: argumentText }, { id }),
          open({ type: "custom_tool_call", call_id, name: "sql", input: anyText }, { id }),
        ),
      ),
      forEach(ids, (call_id) =>
        open({ type: "function_call_output", call_id, output: oneof(anyText, responsesInput) }),
      ),
      some(outputMessage),
    ),
};

const agentsInput = oneof(
  text,
  some(inputText, open({ type: "input_image", image: oneof(imageUrl, shape({ id })) })),
);
const agents: Translator = {
  read: fromAgentItems,
  write: toAgentItems,
  turn: (ids) =>
    inOrder(
      open({ role: "user", content: agentsInput }, { type: "message" }),
      forEach(ids, (callId) =>
        open(
          { type: "function_call", callId, name: "ping", arguments: argumentText },
          { providerData: object },
        ),
      ),
      forEach(ids, (callId) =>
        open({
          type: "function_call_result",
          callId,
          name: "ping",
          status: "completed",
          output: oneof(
            agentsInput,
            shape({ type: "text", text: anyText }, { providerData: object }),
            shape({ type: "image", image: imageUrl }),
          ),
        }),
      ),
      some(outputMessage),
    ),
};

const options = { providerOptions: shape({ some: object }) };
const sdkText = shape({ type: "text", text: anyText }, options);
const sdkFile = shape(
  {
    type: "file",
    mediaType: constantFrom("image/png", "image/*", "application/pdf"),
    data: oneof(
      shape({ type: "data", data: base64 }),
      shape({ type: "url", url: webUrl.map((url) => new URL(url)) }),
      shape({ type: "text", text }),
    ),
  },
  { filename: text, ...options },
);
const sdkOutput = oneof(
  shape({ type: constantFrom("text", "error-text"), value: anyText }, options),
  shape({ type: constantFrom("json", "error-json"), value: json }, options),
  shape({ type: "execution-denied" }, { reason: text }),
  shape({ type: "content", value: some(sdkText, sdkFile, shape({ type: "custom" }, options)) }),
);
const aiSdk: Translator = {
  read: (messages) => messages.map(fromPromptMessage),
  write: toPrompt,
  turn: (ids) =>
    inOrder(
      shape({ role: "user", content: some(sdkText, sdkFile) }, options),
      shape({
        role: "assistant",
        content: inOrder(
          some(sdkText, shape({ type: "reasoning", text: anyText }, options)),
          forEach(ids, (toolCallId) =>
            shape({ type: "tool-call", toolCallId, toolName: "ping", input: json }, options),
          ),
        ),
      }),
      shape({
        role: "tool",
        content: forEach(ids, (toolCallId) =>
          shape({ type: "tool-result", toolCallId, toolName: "ping", output: sdkOutput }, options),
        ),
      }),
      shape({ role: "assistant", content: some(sdkText, sdkFile) }, options),
    ),
};

const langChainContent = oneof(
  text,
  some(
    chatText,
    open({ type: "image_url", image_url: oneof(imageUrl, shape({ url: imageUrl }, { detail: "low" })) }),
    open({ type: "image", mimeType: "image/png", data: base64 }),
    open({ type: "image", url: webUrl }),
    open({ type: "file", mimeType: "application/pdf", data: base64 }),
  ),
);
const langChain: Translator = {
  read: (messages) => messages.map(fromLangChainMessage),
  write: (messages) => messages.flatMap((message) => toLangChainMessages(message, {})),
  comparable: ({
    type,
    id,
    name,
    content,
    additional_kwargs,
    tool_calls,
    tool_call_id,
  }: BaseMessage & Fields) => [type, id, name, content, additional_kwargs, tool_calls, tool_call_id],
  turn: (ids) =>
    inOrder(
      shape({ content: langChainContent }, { id, name: text }).map(
        (fields) => new HumanMessage(fields as never),
      ),
      shape(
        {
          content: anyText,
          tool_calls: forEach(ids, (id) => shape({ type: "tool_call", id, name: "ping", args: object })),
        },
        { id },
      ).map((fields) => new AIMessage(fields as never)),
      forEach(ids, (tool_call_id) =>
        shape({ tool_call_id, content: oneof(anyText, langChainContent) }, { name: "ping" }).map(
          (fields) => new ToolMessage(fields as never),
        ),
      ),
      shape({ content: text }, { additional_kwargs: shape({ future: json }) }).map(
        (fields) => new AIMessage(fields as never),
      ),
    ),
};

const clawBlocks = some(
  open({ type: "text", text: anyText }),
  open({ type: "image", data: base64, mimeType: "image/png" }),
);
const openClaw: Translator = {
  read: (messages) => messages.map(fromHostMessage),
  write: toHostMessages,
  turn: (ids) =>
    inOrder(
      open({ role: "user", content: oneof(anyText, clawBlocks), timestamp: fc.nat() }),
      open({
        role: "assistant",
        content: inOrder(
          some(open({ type: "thinking", thinking: anyText })),
          forEach(ids, (id) => open({ type: "toolCall", id, name: "ping", arguments: object })),
        ),
      }),
      forEach(ids, (toolCallId) =>
        open({ role: "toolResult", toolCallId, content: clawBlocks, isError: fc.boolean() }),
      ),
      open({
        role: "assistant",
        content: some(open({ type: "text", text }, { id }), open({ type: "future", data: json })),
      }),
    ),
};

const sdks = { anthropic, chat, responses, agents, aiSdk, langChain };
const turnsOf = ({ turn }: Translator) => callIds.chain(turn) as fc.Arbitrary<never[]>;

test.for(Object.entries({ ...sdks, openClaw }))(
  "%s: messages come back from a buffer as they were",
  ([, host]) => {
    const { read, write, comparable = (message) => message } = host;
    const property = fc.property(turnsOf(host), (messages) => {
      const before = JSON.stringify(messages);
      expect((write(asJson(read(messages))) as never[]).map(comparable)).toEqual(messages.map(comparable));
      expect(JSON.stringify(messages)).toBe(before);
    });
    fc.assert(property, { seed: 9, numRuns: 200 });
  },
);

/** The words and the tool calls, which every host can hold. */
function gistOf(messages: Message[]) {
  const parts = messages.flatMap(({ content }) => partsOf(content));
  return {
    words: messages.map(({ content }) => textOf(content).replace(/\s/g, "")).join(""),
    calls: parts.flatMap((part) => (part.type === "tool_call" ? part.id : [])),
    results: parts.flatMap((part) =>
      part.type === "tool_result" ? [part.callId, textOf(part.content).replace(/\s/g, "")] : [],
    ),
  };
}

test.for(Object.entries(sdks))("%s: every other SDK can go on with the session", ([, host]) => {
  const property = fc.property(turnsOf(host), (messages) => {
    const stored = asJson(host.read(messages));
    for (const { read, write } of Object.values(sdks)) {
      expect(gistOf(read(write(stored) as never[]))).toEqual(gistOf(stored));
    }
  });
  fc.assert(property, { seed: 9, numRuns: 60 });
});
