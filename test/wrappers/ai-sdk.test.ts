import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import {
  convertToModelMessages,
  generateText,
  type ModelMessage,
  readUIMessageStream,
  stepCountIs,
  streamText,
  ToolLoopAgent,
  tool,
  type UIMessage,
  wrapLanguageModel,
} from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { aiSdkLlm, memoryMiddleware, withMemory } from "tidemark/ai-sdk";
import { expect, test } from "vitest";
import * as z from "zod";
import { apiKey, claudeModel, gptModel } from "./hosts/host.ts";
import { promptOf, setUp } from "./setup.ts";

const claudeAt = (url: string) => createAnthropic({ apiKey, baseURL: `${url}/v1` })(claudeModel);
const weather = tool({
  inputSchema: z.object({ city: z.string(), unit: z.string().default("celsius") }),
  execute: ({ city }) => {
    if (city === "Atlantis") throw new Error("No such city");
    return { city, sunny: true };
  },
});

test("the middleware serves an agent whose schema changes a call's input, and whose tool fails", async (context) => {
  const { server, options, transcript, lastRequest } = await setUp(context);
  server.enqueue({ toolCalls: ["Graz", "Atlantis"].map((city) => ({ name: "weather", input: { city } })) });
  const model = wrapLanguageModel({ model: claudeAt(server.url), middleware: memoryMiddleware(options) });

  await new ToolLoopAgent({ model, tools: { weather } }).generate({ prompt: "How is the weather?" });

  expect(await transcript()).toEqual([
    "user: How is the weather?",
    "assistant: ",
    "tool: ",
    "assistant: Noted.",
  ]);
  expect(lastRequest().body.messages[2].content).toMatchObject([
    { content: '{"city":"Graz","sunny":true}' },
    { is_error: true },
  ]);
});

test("a history that went through the chat UI and JSON aligns with the session", async (context) => {
  const { server, options, transcript } = await setUp(context);
  server.enqueue(
    {
      thinking: "Ask the tool.",
      text: "Looking.",
      toolCalls: [{ name: "weather", input: { city: "Graz" } }],
    },
    "Sunny.",
  );
  const messages: UIMessage[] = [];
  for (const text of ["How is Graz?", "Thanks"]) {
    messages.push({ id: text, role: "user", parts: [{ type: "text", text }] });
    const result = streamText({
      model: withMemory(claudeAt(server.url), options),
      messages: await convertToModelMessages(messages),
      tools: { weather },
      stopWhen: stepCountIs(3),
    });
    let reply: UIMessage | undefined;
    for await (reply of readUIMessageStream({ stream: result.toUIMessageStream() }));
    messages.push(JSON.parse(JSON.stringify(reply)));
  }
  expect((await transcript()).join("|")).toBe(
    "user: How is Graz?|assistant: Looking.|tool: |assistant: Sunny.|user: Thanks|assistant: Noted.",
  );
});

test.for(["caller", "stored"] as const)(
  "a loop that stops at a tool's result can go on (history: %s)",
  async (history, context) => {
    const { server, options, lastRequest } = await setUp(context);
    const model = withMemory(claudeAt(server.url), { ...options, history });
    server.enqueue({ thinking: "Ask the tool.", toolCalls: [{ name: "weather", input: { city: "Graz" } }] });
    const question = { role: "user", content: "How is Graz?" } as const;
    const { responseMessages } = await generateText({ model, messages: [question], tools: { weather } });

    const earlier = history === "caller" ? [question, ...responseMessages] : [];
    await generateText({
      model,
      messages: [...earlier, { role: "user", content: "Well?" }],
      tools: { weather },
    });

    expect(promptOf(lastRequest())).toMatch(
      history === "caller" ? /How is Graz.*sunny.*Well/s : /How is Graz.*Well/s,
    );
  },
);

test("a file given as bytes is sent again from the stored history", async (context) => {
  const { server, options, lastRequest } = await setUp(context);
  const model = withMemory(claudeAt(server.url), { ...options, history: "stored" });
  const file = { type: "file", mediaType: "application/pdf", data: Buffer.from("%PDF-1.7") } as const;
  await generateText({
    model,
    messages: [{ role: "user", content: [file, { type: "text", text: "Read this." }] }],
  });
  await generateText({ model, prompt: "Again." });
  expect(lastRequest().body.messages[0].content[0].source.data).toBe(file.data.toString("base64"));
});

test("with previousResponseId only the new message goes out, with its recall", async (context) => {
  const { server, options, lastRequest, tellEarlier } = await setUp(context);
  await tellEarlier("My cello teacher is Imre.");
  const model = withMemory(createOpenAI({ apiKey, baseURL: `${server.url}/v1` })(gptModel), options);
  const first = await generateText({ model, prompt: "Hello" });
  await generateText({
    model,
    prompt: "Who teaches me cello?",
    providerOptions: { openai: { previousResponseId: first.response.id } },
  });
  expect(lastRequest().body.input).toHaveLength(1);
  expect(promptOf(lastRequest())).toMatch(/Hello.*Imre/s);
});

test("a model id is refused with what to pass instead", async (context) => {
  const { options } = await setUp(context);
  expect(() => withMemory("openai/gpt-5" as never, options)).toThrow(/gateway/);
});

test("a wrapped model loses its memory when it is wrapped again or does background work", async (context) => {
  const { server, options, transcript } = await setUp(context);
  const model = withMemory(claudeAt(server.url), options);
  await generateText({ model: withMemory(model, options), prompt: "Hello" });
  await aiSdkLlm(model).generate({ system: "Summarise.", prompt: "A transcript", maxTokens: 50 });
  expect(await transcript()).toEqual(["user: Hello", "assistant: Noted."]);
});

test("an agent that is made once remembers each user through prepareCall", async (context) => {
  const { server, memory, tellEarlier, lastRequest } = await setUp(context);
  await tellEarlier("My pet is a young iguana.", "ana");
  const model = claudeAt(server.url);
  const agent = new ToolLoopAgent({
    model,
    callOptionsSchema: z.object({ userId: z.string(), sessionId: z.string() }),
    prepareCall: ({ options, ...call }) => ({ ...call, model: withMemory(model, { memory, ...options }) }),
  });
  for (const userId of ["ana", "ben"]) {
    await agent.generate({ prompt: "What is my pet?", options: { userId, sessionId: "today" } });
    expect(promptOf(lastRequest()).includes("iguana")).toBe(userId === "ana");
  }
});

test("another provider's cache marker moves with the caller's, and does not pile up", async (context) => {
  const { options } = await setUp(context);
  const usage = { inputTokens: {}, outputTokens: {} };
  const reply = { content: [{ type: "text", text: "Noted." }], finishReason: {}, usage, warnings: [] };
  const model = new MockLanguageModelV4({ doGenerate: reply as never });
  const providerOptions = { bedrock: { cachePoint: { type: "default" } } };
  const history: ModelMessage[] = [];
  for (const content of ["one", "two", "three"]) {
    const messages = [...history, { role: "user" as const, content, providerOptions }];
    await generateText({ model: withMemory(model, options), messages });
    history.push({ role: "user", content }, { role: "assistant", content: "Noted." });
  }
  const { prompt = [] } = model.doGenerateCalls.at(-1) ?? {};
  expect(JSON.stringify(prompt).match(/cachePoint/g)).toHaveLength(1);
  expect(prompt[4]?.providerOptions).toEqual(providerOptions);
});
