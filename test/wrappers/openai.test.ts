import OpenAI, { APIPromise } from "openai";
import { ResponsesToolRunner } from "openai/helpers/responses-tool-runner";
import { zodResponseFormat, zodTextFormat } from "openai/helpers/zod";
import { responsesMemoryTools, withMemory } from "tidemark/openai";
import { describe, expect, type TestContext, test } from "vitest";
import * as z from "zod";
import { apiKey, gptModel as model } from "./hosts/host.ts";
import { ids, promptOf, setUp } from "./setup.ts";

const messages = [{ role: "user" as const, content: "I keep bees." }];
const recorded = ["user: I keep bees.", "assistant: Noted."];
const hives = z.object({ hives: z.number() });

async function wrapped(context: TestContext) {
  const setup = await setUp(context, { window: { maxMessages: 4 } });
  const client = new OpenAI({ apiKey, baseURL: `${setup.server.url}/v1` });
  return { ...setup, client, openai: withMemory(client, setup.options) };
}

describe("Chat Completions", () => {
  test("create gives an APIPromise, through withOptions too", async (context) => {
    const { openai, transcript, lastRequest } = await wrapped(context);
    const promise = openai.withOptions({ organization: "hive" }).chat.completions.create({ model, messages });
    expect(promise).toBeInstanceOf(APIPromise);
    const { data, request_id } = await promise.withResponse();
    expect([data.choices[0]?.message.content, request_id]).toEqual([
      "Noted.",
      expect.stringMatching(/^req_/),
    ]);
    expect(lastRequest().headers["openai-organization"]).toBe("hive");
    expect(await transcript()).toEqual(recorded);
  });

  test("parse and stream give the parsed output", async (context) => {
    const { openai, server, transcript } = await wrapped(context);
    server.enqueue('{"hives":3}', '{"hives":4}');
    const params = { model, messages, response_format: zodResponseFormat(hives, "hives") };
    expect((await openai.chat.completions.parse(params)).choices[0]?.message.parsed).toEqual({ hives: 3 });
    expect((await openai.chat.completions.stream(params).finalMessage()).parsed).toEqual({ hives: 4 });
    expect((await transcript()).at(-1)).toBe('assistant: {"hives":4}');
  });

  test("a raw streamed body ends recorded, with its usage", async (context) => {
    const { openai, memory, transcript, lastRequest } = await wrapped(context);
    const usages: unknown[] = [];
    memory.on("turn", ({ usage }) => usages.push(usage));
    const params = { model, messages, stream: true, stream_options: { include_usage: true } } as const;
    const response = await openai.chat.completions.create(params).asResponse();
    expect(await response.text()).toContain("data: [DONE]");
    expect(await transcript()).toEqual(recorded);
    expect(usages).toEqual([lastRequest().usage]);
  });

  test("a reader who leaves at the finish reason has the whole reply recorded", async (context) => {
    const { openai, transcript } = await wrapped(context);
    for await (const chunk of await openai.chat.completions.create({ model, messages, stream: true })) {
      if (chunk.choices[0]?.finish_reason) break;
    }
    expect(await transcript()).toEqual(recorded);
  });

  test("system and developer messages lead every request, and are not recorded", async (context) => {
    const { client, options, lastRequest, recall } = await wrapped(context);
    const openai = withMemory(client, { ...options, history: "stored" });
    for (let turn = 0; turn < 5; turn++) {
      const head = [
        { role: "system", content: "You are Pip." },
        { role: "developer", content: `It is minute ${turn}.` },
      ] as const;
      await openai.chat.completions.create({
        model,
        messages: [...head, { role: "user", content: `Question ${turn}` }],
      });
      expect(lastRequest().body.messages.slice(0, 2)).toEqual(head);
    }
    expect(await recall("Pip minute")).not.toMatch(/Pip|minute/);
  });

  test("a system message that the caller adds for one request only retracts nothing", async (context) => {
    const { openai, lastRequest, transcript } = await wrapped(context);
    const history: OpenAI.ChatCompletionMessageParam[] = [];
    for (const turn of [1, 2, 3]) {
      const question = { role: "user", content: `Question ${turn}` } as const;
      await openai.chat.completions.create({
        model,
        messages: [...history, question, { role: "system", content: `Context ${turn}` }],
      });
      expect(promptOf(lastRequest())).toContain(`Context ${turn}`);
      history.push(question, { role: "assistant", content: "Noted." });
    }
    const said = (await transcript()).filter((line) => !line.startsWith("system"));
    expect(said).toEqual(history.map(({ role, content }) => `${role}: ${content}`));
  });

  test("a speaker's name that the API would refuse stays out of the request", async (context) => {
    const { client, options, lastRequest } = await wrapped(context);
    await withMemory(client, { ...options, groupId: "hive", name: "김 민아" }).chat.completions.create({
      model,
      messages,
    });
    expect(lastRequest().body.messages[0].name).toBeUndefined();
    expect(promptOf(lastRequest())).toContain("김 민아");
  });
});

test.for(["part", "message"])(
  "a gateway's cache marker on the last %s does not pile up",
  async (place, context) => {
    const { openai, lastRequest } = await wrapped(context);
    const cache_control = { type: "ephemeral" };
    const marked = (text: string) =>
      place === "part"
        ? { content: [{ type: "text", text, cache_control }] }
        : { content: text, cache_control };
    for (const text of ["one", "two"]) {
      await openai.chat.completions.create({ model, messages: [{ role: "user", ...marked(text) } as never] });
    }
    expect(JSON.stringify(lastRequest().body).match(/cache_control/g)).toHaveLength(1);
    expect(lastRequest().body.messages[2].content).toEqual([{ type: "text", text: "two", cache_control }]);
  },
);

test.for([
  ["longer than is indexed", { content: "word ".repeat(300_000) }],
  ["larger than can be stored", { content: "word ".repeat(7_000_000) }],
  ["with a very long name", { content: "Hello", name: "x".repeat(2000) }],
] as const)("a message %s reaches the model, and the session goes on", async ([, message], context) => {
  const { openai, lastRequest } = await wrapped(context);
  const history: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", ...message }];
  await openai.chat.completions.create({ model, messages: history });
  expect(lastRequest().messages[0]?.text.length).toBe(message.content.length);
  history.push({ role: "assistant", content: "Noted." }, ...messages);
  await openai.chat.completions.create({ model, messages: history });
  expect(lastRequest().messages.at(-1)?.text).toMatch(/I keep bees\.$/);
});

test("arguments that are nested too deep to store go back to the model as they came", async (context) => {
  const { openai, lastRequest } = await wrapped(context);
  const called = { name: "ping", arguments: "[".repeat(20_000) + "]".repeat(20_000) };
  const history: OpenAI.ChatCompletionMessageParam[] = [
    ...messages,
    { role: "assistant", content: null, tool_calls: [{ id: "a", type: "function", function: called }] },
    { role: "tool", tool_call_id: "a", content: "ok" },
  ];
  await openai.chat.completions.create({ model, messages: history });
  expect(lastRequest().body.messages).toEqual(history);
});

test.for([0, undefined])(
  "parallel calls that a server streams under the index %s stay apart",
  async (index, context) => {
    const { options, memory } = await setUp(context);
    const call = (id: string) => ({
      index,
      id,
      type: "function",
      function: { name: "ping", arguments: "{}" },
    });
    const choices = [{ delta: { tool_calls: [call("a"), call("b")] }, finish_reason: "tool_calls" }];
    const fetch = async () => new Response(`data: ${JSON.stringify({ choices })}\n\n`);
    const openai = withMemory(new OpenAI({ apiKey, baseURL: "http://127.0.0.1", fetch }), options);

    for await (const _ of await openai.chat.completions.create({ model, messages, stream: true }));

    expect((await memory.sessions.transcript(ids)).items[1]?.content).toMatchObject([
      { id: "a", input: {} },
      { id: "b", input: {} },
    ]);
  },
);

describe("Responses", () => {
  test("the beta namespace remembers too", async (context) => {
    const { openai, transcript } = await wrapped(context);
    await openai.beta.responses.create({ model, input: messages });
    expect(await transcript()).toEqual(recorded);
  });

  test.for([false, true])("the tool runner runs the memory tools (stream: %s)", async (stream, context) => {
    const { openai, server, options, tellEarlier, lastRequest, transcript } = await wrapped(context);
    await tellEarlier("My cello teacher is Imre.");
    server.enqueue({
      thinking: "Look it up.",
      toolCalls: [{ name: "memory_search", input: { query: "cello" } }],
    });
    const functions = responsesMemoryTools(options).map((tool) => ({ tool, execute: tool.run }));

    await new ResponsesToolRunner({ functions }).run(openai, { model, input: "Who was it?" }, { stream });

    expect(lastRequest().messages.at(-1)).toMatchObject({
      role: "tool",
      text: expect.stringContaining("Imre"),
    });
    expect(await transcript()).toHaveLength(4);
  });

  test("a program is sent again while the tools that it called are answered", async (context) => {
    const { openai, lastRequest } = await wrapped(context);
    const input = [
      ...messages,
      { type: "program", id: "prog_1", call_id: "p", code: "await ping()", fingerprint: "x" },
      { type: "function_call", call_id: "a", name: "ping", arguments: "{}" },
      { type: "function_call_output", call_id: "a", output: "ok" },
    ] satisfies OpenAI.Responses.ResponseInput;
    await openai.responses.create({ model, input });
    expect(lastRequest().body.input).toEqual(input);
  });

  test("a compaction is refused, as the window would send its trigger again and again", async (context) => {
    const { openai } = await wrapped(context);
    const request = openai.responses.create({ model, input: [...messages, { type: "compaction_trigger" }] });
    await expect(request).rejects.toMatchObject({ code: "unsupported" });
  });

  test("parse takes a string as input", async (context) => {
    const { openai, server, transcript } = await wrapped(context);
    server.enqueue('{"hives":3}');
    const response = await openai.responses.parse({
      model,
      input: "I keep bees.",
      text: { format: zodTextFormat(hives, "hives") },
    });
    expect(response.output_parsed).toEqual({ hives: 3 });
    expect(await transcript()).toEqual(["user: I keep bees.", 'assistant: {"hives":3}']);
  });

  test.for(["previous_response_id", "conversation"])(
    "with %s it adds recall and records, and leaves the window alone",
    async (kind, context) => {
      const { openai, server, tellEarlier, lastRequest, transcript, recall } = await wrapped(context);
      await tellEarlier("My cello teacher is Imre.");
      let previous: string | undefined;
      async function send(input: OpenAI.Responses.ResponseCreateParams["input"]) {
        const link =
          kind === "conversation" ? { conversation: "conv_1" } : { previous_response_id: previous };
        previous = (await openai.responses.create({ model, input, ...link })).id;
        expect(lastRequest().body.input).toHaveLength(1);
      }

      for (const text of ["I keep bees.", "yes", "yes"]) await send(text);
      server.enqueue({
        thinking: "A tool knows.",
        toolCalls: [{ id: "call_1", name: "calendar", input: {} }],
      });
      await send("When do I see my cello teacher?");
      expect(lastRequest().messages.at(-1)?.text).toContain("Imre");
      await send([{ type: "function_call_output", call_id: "call_1", output: "Monday" }]);

      expect(lastRequest().messages).toHaveLength(9);
      expect(await transcript()).toHaveLength(10);
      expect(await recall("bees")).toContain("I keep bees");
    },
  );
});

test("a client of another SDK is refused by name", async (context) => {
  const { options } = await setUp(context);
  expect(() => withMemory({ messages: {} } as never, options)).toThrow(/an OpenAI client/);
});
