import { Agent, OpenAIProvider, Runner, RunState, system, tool, user } from "@openai/agents";
import OpenAI from "openai";
import { withMemory as withClientMemory } from "tidemark/openai";
import { withMemory } from "tidemark/openai-agents";
import { expect, test } from "vitest";
import * as z from "zod";
import { apiKey, gptModel as model } from "./hosts/host.ts";
import { runnerFor } from "./hosts/openai-agents.ts";
import { promptOf, setUp } from "./setup.ts";

const pip = new Agent({ name: "Pip", model, instructions: "You are Pip." });

test("the session keeps the history of runs that give only their input", async (context) => {
  const { server, options, lastRequest, recall } = await setUp(context);
  const runner = runnerFor(server);
  for (const input of ["I keep bees.", "yes", "yes"]) await runner.run(pip, input, withMemory({}, options));
  expect(lastRequest().messages.map(({ text }) => text)).toEqual([
    "I keep bees.",
    "Noted.",
    "yes",
    "Noted.",
    "yes",
  ]);

  const { session } = withMemory({}, options);
  expect(await session.getItems()).toHaveLength(6);
  expect(await session.getItems(2)).toMatchObject([{ role: "user", content: "yes" }, { role: "assistant" }]);

  await session.clearSession();
  expect([await session.getItems(), await recall("bees")]).toEqual([[], ""]);
  await session.addItems([{ role: "user", content: "I keep wasps." }]);
  expect(await recall("wasps")).toContain("I keep wasps");
});

test("popItem takes back one item at a time, with what was remembered from it", async (context) => {
  const { server, options, lastRequest, recall } = await setUp(context);
  const ping = tool({ name: "ping", description: "Pings", parameters: z.object({}), execute: () => "ok" });
  const run = (input: string) =>
    runnerFor(server).run(pip.clone({ tools: [ping] }), input, withMemory({}, options));
  const { session } = withMemory({}, options);
  await run("I keep bees.");
  server.enqueue({ thinking: "Ping first.", text: "Wait.", toolCalls: [{ name: "ping", input: {} }] });
  await run("I own a sailboat.");
  expect(await recall("sailboat")).toContain("sailboat");

  const items = await session.getItems();
  expect(items).toHaveLength(8);
  while (items.length > 2) {
    expect(await session.popItem()).toEqual(items.pop());
    expect(await session.getItems()).toEqual(items);
  }
  expect(await recall("sailboat")).not.toContain("sailboat");
  await run("I own a kayak.");
  expect(lastRequest().messages.map(({ text }) => text)).toEqual([
    "I keep bees.",
    "Noted.",
    expect.stringMatching(/kayak\.$/),
  ]);

  for (let left = 4; left > 0; left--) expect(await session.popItem()).toBeDefined();
  expect(await session.popItem()).toBeUndefined();
});

test("a system message after the input is not taken for a reply", async (context) => {
  const { server, options, lastRequest } = await setUp(context);
  const ping = tool({ name: "ping", description: "Pings", parameters: z.object({}), execute: () => "ok" });
  server.enqueue({ toolCalls: [{ name: "ping", input: {} }] });
  const input = [user("Ping it."), system("It is Monday.")];
  await runnerFor(server).run(pip.clone({ tools: [ping] }), input, withMemory({}, options));
  expect(lastRequest().messages.map(({ role }) => role)).toEqual(["user", "system", "assistant", "tool"]);
});

test("a handoff stays within the turn", async (context) => {
  const { server, options, lastRequest, tellEarlier, transcript } = await setUp(context);
  await tellEarlier("My invoice number is INV-20931.");
  const billing = new Agent({ name: "Billing", model, instructions: "You handle invoices." });
  const triage = new Agent({ name: "Triage", model, handoffs: [billing] });
  server.enqueue({ toolCalls: [{ name: "transfer_to_Billing", input: {} }] }, "It is paid.");

  await runnerFor(server).run(triage, "Is my invoice paid?", withMemory({}, options));

  expect(lastRequest().system).toBe("You handle invoices.");
  expect(promptOf(lastRequest())).toContain("INV-20931");
  expect(await transcript()).toEqual([
    "user: Is my invoice paid?",
    "assistant: ",
    "tool: ",
    "assistant: It is paid.",
  ]);
});

test.for([false, true])(
  "a run that waits for approval resumes from its saved state (stream: %s)",
  async (stream, context) => {
    const { server, options, transcript } = await setUp(context);
    const pay = tool({
      name: "pay",
      description: "Pays",
      parameters: z.object({}),
      needsApproval: true,
      execute: () => "Paid",
    });
    const agent = pip.clone({ tools: [pay] });
    const runner = runnerFor(server);
    async function run(input: Parameters<typeof runner.run>[1]) {
      if (!stream) return runner.run(agent, input, withMemory({}, options));
      const result = await runner.run(agent, input, withMemory({ stream }, options));
      await result.completed;
      return result;
    }
    server.enqueue({ toolCalls: [{ name: "pay", input: {} }] }, "Done.");

    const state = await RunState.fromString(agent, (await run("Pay it.")).state.toString());
    for (const interruption of state.getInterruptions()) state.approve(interruption);
    await run(state);

    expect(await transcript()).toEqual(["user: Pay it.", "assistant: ", "tool: ", "assistant: Done."]);
  },
);

test("what an input guardrail blocks is not remembered", async (context) => {
  const { server, options, transcript } = await setUp(context);
  const guardrail = { name: "never", execute: async () => ({ tripwireTriggered: true, outputInfo: {} }) };
  const run = runnerFor(server).run(
    pip.clone({ inputGuardrails: [guardrail] }),
    "I keep bees.",
    withMemory({}, options),
  );
  await expect(run).rejects.toThrow(/guardrail/);
  expect(await transcript()).toEqual([]);
});

test("the caller's own filter runs first", async (context) => {
  const { server, options, lastRequest, transcript } = await setUp(context);
  const callModelInputFilter = () => ({ input: [{ role: "user" as const, content: "My PIN is hidden." }] });
  await runnerFor(server).run(pip, "My PIN is 1234.", withMemory({ callModelInputFilter }, options));
  expect([lastRequest().system, promptOf(lastRequest())]).toEqual(["You are Pip.", "My PIN is hidden."]);
  expect(await transcript()).toEqual(["user: My PIN is hidden.", "assistant: Noted."]);
});

test("with history on the server, a wrapped OpenAI client does the remembering", async (context) => {
  const { server, options, lastRequest, tellEarlier, transcript } = await setUp(context);
  await tellEarlier("My cello teacher is Imre.");
  const openAIClient = withClientMemory(new OpenAI({ apiKey, baseURL: `${server.url}/v1` }), options);
  const runner = new Runner({ modelProvider: new OpenAIProvider({ openAIClient }) });

  const { lastResponseId } = await runner.run(pip, "Hello");
  await runner.run(pip, "Who teaches me cello?", { previousResponseId: lastResponseId });

  expect(promptOf(lastRequest())).toMatch(/Hello.*Imre/s);
  expect(await transcript()).toHaveLength(4);
});

test("a second keeper of the history is refused by name", async (context) => {
  const { options } = await setUp(context);
  expect(() => withMemory({ conversationId: "conv_1" }, options)).toThrow(/leave out "conversationId"/);
});

test("a run that gets the session alone is told what is missing", async (context) => {
  const { server, options } = await setUp(context);
  const { session } = withMemory({}, options);
  await expect(runnerFor(server).run(pip, "Hello", { session })).rejects.toThrow(/callModelInputFilter/);
});
