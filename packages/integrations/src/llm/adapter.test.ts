import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { jsonSchemaOf } from "@tidemark/core";
import { type ModelServer, startModelServer } from "@tidemark/testing/model-server";
import OpenAI from "openai";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import * as z from "zod";
import { withMemory } from "../anthropic/index.ts";
import { aiSdkLlm, anthropicLlm, type LlmOptions, openaiLlm } from "./index.ts";

let server: ModelServer;
beforeEach(async () => {
  server = await startModelServer();
});
afterEach(() => server.close());

const model = "claude-haiku-4-5";
const root = () => ({ apiKey: "test", baseURL: server.url, maxRetries: 0 });
const v1 = () => ({ ...root(), baseURL: `${server.url}/v1` });
const adapters = {
  Anthropic: (options?: LlmOptions) => anthropicLlm(new Anthropic(root()), { model, ...options }),
  OpenAI: (options?: LlmOptions) => openaiLlm(new OpenAI(v1()), { model: "small", ...options }),
  "AI SDK, Anthropic": (options?: LlmOptions) => aiSdkLlm(createAnthropic(v1())(model), options),
  "AI SDK, OpenAI": (options?: LlmOptions) => aiSdkLlm(createOpenAI(v1())("gpt-4.1"), options),
};
const task = { system: "Extract facts.", prompt: "저는 서울에 살아요.", maxTokens: 321 };
const schema = jsonSchemaOf(z.object({ facts: z.array(z.object({ replaces: z.number().nullable() })) }));
const sent = () => JSON.stringify(server.requests[0]?.body);

describe.each(Object.entries(adapters))("%s", (_, create) => {
  it("sends the task and returns the text without the thinking", async () => {
    server.enqueue({ text: "Lives in Seoul.", thinking: "Hmm." });
    expect(await create().generate(task)).toBe("Lives in Seoul.");
    expect(server.requests).toMatchObject([
      { system: task.system, messages: [{ role: "user", text: task.prompt }] },
    ]);
    expect(sent()).toContain('tokens":321');
  });

  it("asks for structured output in a form that providers accept", async () => {
    server.enqueue('{"facts":[]}');
    expect(await create().generate({ ...task, schema })).toBe('{"facts":[]}');
    expect(sent()).toContain('"json_schema"');
    expect(sent()).toContain('"additionalProperties":false');
    expect(sent()).not.toMatch(/\$schema/);
  });

  it("can describe the schema in the prompt, and unwraps the answer", async () => {
    server.enqueue('<think>Seoul?</think>\n```json\n{"facts":[]}\n```');
    const llm = create({ structuredOutput: false, maxTokens: 999 });
    expect(await llm.generate({ ...task, schema })).toBe('{"facts":[]}');
    expect(server.requests[0]?.system).toContain('"replaces"');
    expect(sent()).not.toContain("json_schema");
    expect(sent()).toContain('tokens":999');
  });

  it("throws for a provider's error and for an empty answer", async () => {
    server.enqueue({ status: 429 }, " ");
    await expect(create().generate(task)).rejects.toMatchObject({
      code: "unavailable",
      cause: expect.any(Error),
    });
    await expect(create().generate(task)).rejects.toMatchObject({ code: "bad_model_output" });
  });

  it("stops when it is aborted", async () => {
    server.enqueue({ text: "Late.", hold: new Promise(() => {}) });
    const controller = new AbortController();
    const answer = create().generate({ ...task, signal: controller.signal });
    await vi.waitFor(() => expect(server.requests).toHaveLength(1));
    controller.abort(new Error("closing"));
    await expect(answer).rejects.toThrow(/^closing$/);
  });
});

describe("a reply that stops early", () => {
  const stopping = (stop_reason: string) => {
    const fetch = async () => Response.json({ content: [{ type: "text", text: "Lives in" }], stop_reason });
    return anthropicLlm(new Anthropic({ ...root(), fetch }), { model });
  };

  it("is kept as prose and refused as JSON", async () => {
    expect(await stopping("max_tokens").generate(task)).toBe("Lives in");
    await expect(stopping("max_tokens").generate({ ...task, schema })).rejects.toThrow(/321 output tokens/);
  });

  it("is never kept after a refusal", async () => {
    await expect(stopping("refusal").generate(task)).rejects.toThrow(/refused/);
  });
});

it("uses OpenAI's strict mode, and passes params on", async () => {
  const llm = openaiLlm(new OpenAI(v1()), { model: "small", params: { max_tokens: 50, temperature: 0 } });
  await llm.generate({ ...task, schema });
  expect(server.requests[0]?.body).toMatchObject({
    max_tokens: 50,
    temperature: 0,
    response_format: { json_schema: { strict: true } },
  });
  expect(sent()).not.toContain("max_completion_tokens");
});

it("goes around withMemory when it is given a wrapped client", async () => {
  const begin = vi.fn();
  const wrapped = withMemory(new Anthropic(root()), { memory: { begin }, userId: "u", sessionId: "s" });
  expect(await anthropicLlm(wrapped, { model }).generate(task)).toBe("Noted.");
  expect(begin).not.toHaveBeenCalled();
});

it("names what is wrong with its arguments", () => {
  expect(() => anthropicLlm(new OpenAI(v1()) as never, { model })).toThrow(/an Anthropic client/);
  expect(() => openaiLlm(new OpenAI(v1()), {} as never)).toThrow(/model/);
  expect(() => aiSdkLlm("openai/gpt-4.1" as never)).toThrow(/gateway/);
});
