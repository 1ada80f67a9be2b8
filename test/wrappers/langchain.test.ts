import { ChatAnthropic } from "@langchain/anthropic";
import type { BaseLanguageModelInput } from "@langchain/core/language_models/base";
import { AIMessage, type BaseMessage, HumanMessage } from "@langchain/core/messages";
import { StringOutputParser } from "@langchain/core/output_parsers";
import { ChatPromptTemplate } from "@langchain/core/prompts";
import { type Runnable, RunnableLambda } from "@langchain/core/runnables";
import { Command, MemorySaver } from "@langchain/langgraph";
import { createReactAgent } from "@langchain/langgraph/prebuilt";
import {
  anthropicPromptCachingMiddleware,
  createAgent,
  humanInTheLoopMiddleware,
  initChatModel,
  tool,
  toolStrategy,
} from "langchain";
import { memoryMiddleware, withMemory } from "tidemark/langchain";
import { expect, test } from "vitest";
import * as z from "zod";
import { apiKey, claudeModel } from "./hosts/host.ts";
import { gate, promptOf, setUp } from "./setup.ts";

const claudeAt = (url: string) =>
  new ChatAnthropic({ model: claudeModel, apiKey, anthropicApiUrl: url, maxTokens: 100 });

test("one agent with a checkpointer serves each user by the run's context", async (context) => {
  const { server, memory, tellEarlier, lastRequest, transcript } = await setUp(context);
  await tellEarlier("My pet is a young iguana.", "ana");
  const agent = createAgent({
    model: claudeAt(server.url),
    checkpointer: new MemorySaver(),
    contextSchema: z.object({ userId: z.string() }),
    middleware: [
      anthropicPromptCachingMiddleware({ minMessagesToCache: 1 }),
      memoryMiddleware<{ userId: string }>(({ context, configurable }) => ({
        memory,
        userId: context.userId,
        sessionId: configurable?.thread_id ?? "",
      })),
    ],
  });
  const ask = (userId: string, content: string) =>
    agent.invoke(
      { messages: [{ role: "user", content }] },
      { context: { userId }, configurable: { thread_id: `of ${userId}` } },
    );

  await ask("ben", "What is my pet?");
  expect(promptOf(lastRequest())).not.toContain("iguana");
  await ask("ana", "What is my pet?");
  expect(promptOf(lastRequest())).toContain("iguana");
  const state = await ask("ana", "Thanks");

  expect(JSON.stringify(state.messages)).not.toContain("iguana");
  expect(await transcript({ userId: "ana", sessionId: "of ana" })).toHaveLength(4);
  await expect(ask("", "Who am I?")).rejects.toThrow(/userId: must not be empty/);
});

test("a structured response is recorded once, and the conversation goes on", async (context) => {
  const { server, options, transcript } = await setUp(context);
  const responseFormat = toolStrategy(z.object({ hives: z.number() }));
  const agent = createAgent({
    model: claudeAt(server.url),
    responseFormat,
    middleware: [memoryMiddleware(options)],
  });
  const name = responseFormat[0]?.name ?? "";
  server.enqueue(...[3, 4].map((hives) => ({ toolCalls: [{ name, input: { hives } }] })));

  const first = await agent.invoke({ messages: [{ role: "user", content: "I keep three hives." }] });
  const second = await agent.invoke({
    messages: [...first.messages, { role: "user", content: "And one more." }],
  });

  expect([first.structuredResponse, second.structuredResponse]).toEqual([{ hives: 3 }, { hives: 4 }]);
  expect(await transcript()).toHaveLength(second.messages.length);
});

test("a model given by name, or with bound tools, gets breakpoints and has its tools counted", async (context) => {
  const { server, memory, options, lastRequest } = await setUp(context);
  const toolTokens: number[] = [];
  memory.on("turn", ({ tokens }) => toolTokens.push(tokens.tools));
  const weather = tool(() => "Sunny", {
    name: "weather",
    description: "Tells the weather. ".repeat(50),
    schema: z.object({}),
  });
  const named = await initChatModel(`anthropic:${claudeModel}`, {
    apiKey,
    anthropicApiUrl: server.url,
    maxTokens: 100,
  });

  for (const model of [named.bindTools([weather]), claudeAt(server.url).bindTools([weather])]) {
    await withMemory(model as Runnable, { ...options, history: "stored" }).invoke("Hello");
    expect(lastRequest().body.messages.at(-1).content[0].cache_control).toEqual({ type: "ephemeral" });
    expect(toolTokens.pop()).toBeGreaterThan(150);
  }
});

test("a wrapped model streams inside a chain", async (context) => {
  const { server, memory, transcript } = await setUp(context);
  const firstToken = gate();
  server.enqueue({ text: "Bees are a fine hobby to have.", hold: firstToken.opened });
  const chain = ChatPromptTemplate.fromMessages([
    ["system", "You are Pip."],
    ["user", "{question}"],
  ])
    .pipe(
      withMemory(claudeAt(server.url), ({ configurable }) => ({
        memory,
        userId: configurable?.userId,
        sessionId: "today",
      })),
    )
    .pipe(new StringOutputParser());

  let text = "";
  for await (const piece of await chain.stream(
    { question: "I keep bees." },
    { configurable: { userId: "ana" } },
  )) {
    text += piece;
    if (text) firstToken.open();
  }

  expect(await transcript()).toEqual(["user: I keep bees.", `assistant: ${text}`]);
  expect(text).toBe("Bees are a fine hobby to have.");
});

test.for(["invoke", "stream", "includeRaw"])(
  "structured output is recorded as its JSON (%s)",
  async (mode, context) => {
    const { server, options, transcript, lastRequest } = await setUp(context);
    const structured = claudeAt(server.url).withStructuredOutput(z.object({ hives: z.number() }), {
      method: "jsonSchema",
      includeRaw: (mode === "includeRaw") as false,
    });
    const model = withMemory(structured, options);
    server.enqueue('{"hives": 3}');

    if (mode === "stream") for await (const _ of await model.stream("I keep three hives."));
    else await model.invoke("I keep three hives.");

    expect(await transcript()).toEqual(["user: I keep three hives.", 'assistant: {"hives":3}']);
    if (mode !== "includeRaw") expect(JSON.stringify(lastRequest().body.messages)).toContain("cache_control");
  },
);

test("LangGraph's prebuilt agent takes a model that is wrapped for each run, even twice", async (context) => {
  const { server, options, transcript } = await setUp(context);
  const tools = [tool(() => "Sunny", { name: "weather", schema: z.object({}) })];
  const model = withMemory(claudeAt(server.url).bindTools(tools), { ...options, userId: "ben" });
  server.enqueue({ toolCalls: [{ name: "weather", input: {} }] });

  await createReactAgent({ llm: () => withMemory(model, options), tools }).invoke({ messages: ["Graz?"] });

  expect(await transcript()).toEqual(["user: Graz?", "assistant: ", "tool: ", "assistant: Noted."]);
  expect(await transcript({ userId: "ben", sessionId: options.sessionId })).toEqual([]);
});

test("the model sees a tool call as the person edited it", async (context) => {
  const { server, options, lastRequest } = await setUp(context);
  const agent = createAgent({
    model: claudeAt(server.url),
    tools: [tool(() => "Sent", { name: "send", schema: z.object({ to: z.string() }) })],
    checkpointer: new MemorySaver(),
    middleware: [humanInTheLoopMiddleware({ interruptOn: { send: true } }), memoryMiddleware(options)],
  });
  const thread = { configurable: { thread_id: "today" } };
  server.enqueue({ thinking: "Send it.", toolCalls: [{ name: "send", input: { to: "Bob" } }] });
  const decisions = [{ type: "edit", editedAction: { name: "send", args: { to: "Alice" } } }];

  await agent.invoke({ messages: "Send the invoice." }, thread);
  await agent.invoke(new Command({ resume: { decisions } }), thread);
  await agent.invoke({ messages: "Thanks" }, thread);

  expect(lastRequest().body.messages[1].content.at(-1).input).toEqual({ to: "Alice" });
});

test("Bedrock's cache point moves with the caller's, and is no edit", async (context) => {
  const { options, recall } = await setUp(context);
  const point = { cachePoint: { type: "default" } };
  let sent: BaseMessage[] = [];
  const bedrock = RunnableLambda.from((messages: BaseLanguageModelInput) => {
    sent = messages as BaseMessage[];
    return new AIMessage("Noted.");
  });
  const history: BaseMessage[] = [];
  for (const text of ["Hello", "I keep bees.", "Thanks"]) {
    const marked = new HumanMessage({ content: [{ type: "text", text }, point] as never });
    const reply = await withMemory(bedrock, options).invoke([...history, marked]);
    history.push(new HumanMessage(text), reply);
  }
  expect(JSON.stringify(sent.map(({ content }) => content)).match(/cachePoint/g)).toHaveLength(1);
  expect(sent.at(-1)?.content.at(-1)).toEqual(point);
  expect(await recall("bees")).toContain("I keep bees");
});
