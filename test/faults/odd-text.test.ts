import fc from "fast-check";
import { expect, test } from "vitest";
import { onEachBuffer } from "../support/buffers.ts";
import { assistant, user } from "../window/support.ts";

// Each pair would collide in a backend that ends text at NUL or replaces half a surrogate pair.
const oddities = ["", "\0", "\0x", "\ud800", "\ud801", "\udfff\ud800", "\ufffd", "\n", '"\\', "__proto__"];
const odd = fc
  .array(fc.constantFrom(...oddities, "a", "한"), { minLength: 1, maxLength: 4 })
  .map((parts) => `${parts.join("")}_`);

onEachBuffer("NUL and lone surrogates", (deploy) => {
  test.each(["namespace", "userId", "groupId", "sessionId", "id"])("keep each %s apart", async (field) => {
    const memory = deploy().open();
    const places = oddities.map((oddity, at) => {
      const { namespace, id, ...ids } = {
        namespace: "n",
        userId: "u",
        sessionId: "s",
        id: "m",
        [field]: `a${oddity}`,
      };
      return { tenant: memory.namespace(namespace), id, ids, input: `The locker holds item${at}.` };
    });
    for (const { tenant, id, ids, input } of places) await tenant.turn({ ...ids, id, input }, () => []);
    await memory.flush();

    for (const { tenant, id, ids, input } of places) {
      const { items } = await tenant.sessions.transcript(ids);
      expect(items).toHaveLength(field === "id" ? places.length : 1);
      expect(items).toContainEqual(expect.objectContaining({ id, content: input }));
      const { sessionId, ...scope } = ids;
      const { hits } = await tenant.recall({ ...scope, query: input });
      expect(hits[0]).toMatchObject({ text: input, sources: [id], sessionId });
      if (field !== "id" && field !== "sessionId") expect(hits).toHaveLength(1);
    }
  });

  test("come back as they were from every text of a turn, and are erased", async () => {
    const { open, holding } = deploy();
    const [memory, other] = [open(), open()];
    await fc.assert(
      fc.asyncProperty(odd, odd, async (id, text) => {
        const ids = { userId: id, groupId: id, sessionId: id };
        const call = assistant([{ type: "tool_call", id, name: text, input: { [text]: text } }]);
        const result = user([{ type: "tool_result", callId: id, content: text }]);
        const question = user(`I keep a quokka ${text}`);
        const options = { ...ids, name: text, model: text, system: text, metadata: { [id]: text } };
        await (await memory.begin({ ...options, messages: [question] })).finish([call]);
        const next = await other.begin({ ...options, messages: [question, call, result] });
        expect(next.messages.slice(1)).toEqual([call, result]);
        expect((await next.finish([assistant(text)])).degraded).toEqual([]);
        await memory.sessions.state.set({ ...ids, state: { [id]: text } });
        expect(await other.sessions.state.get(ids)).toEqual({ [id]: text });
        expect((await other.sessions.transcript(ids)).items).toMatchObject([
          question,
          call,
          result,
          assistant(text),
        ]);
        expect((await other.sessions.end(ids)).handover).toContain("quokka");
        expect(await memory.flush()).toEqual({ pending: 0, parked: 0 });
        const found = await other.recall({
          userId: id,
          groupId: id,
          query: `quokka ${text}`,
          filter: { [id]: text },
        });
        expect(found.hits.map((hit) => hit.text)).toContain(question.content);

        await other.erase({ userId: id });
        expect(await holding("quokka")).toEqual([]);
        await other.erase({ groupId: id });
      }),
      { seed: 9, numRuns: 12 },
    );
  });
});
