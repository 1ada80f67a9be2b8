import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startModelServer } from "@tidemark/testing/model-server";
import { expect, onTestFinished, test } from "vitest";
import { missing } from "../support/programs.ts";
import { redisPrograms, startRedis } from "../support/redis.ts";
import { root, runCli } from "../support/run-program.ts";
import { said, scratchFolder, scratchMemory } from "../support/scratch.ts";

const slow = { timeout: 90_000 };

/** A folder with a config file, and a memory that has had two turns. */
async function project(config = "export default { embedder: false };") {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "tidemark.config.mjs"), config);
  // A worker here would race the commands for their jobs, with another config.
  const memory = scratchMemory({ path: join(cwd, ".tidemark/memory.db"), worker: false });
  await memory.turn({ userId: "ines", sessionId: "one", input: "I live in Porto." }, () => "Noted.");
  await memory.turn({ userId: "ines", sessionId: "two", input: "I moved to Graz." }, () => "Noted.");
  await memory.flush();
  const run = (line, options?) => runCli(line.split(" "), { cwd, ...options });
  async function json(line) {
    const { code, stdout, stderr } = await run(`${line} --json`);
    expect(code, stdout + stderr).toBe(0);
    return JSON.parse(stdout);
  }
  return { cwd, memory, run, json };
}

test("demo runs with no key or model, says that it is scripted, and takes a question", slow, async () => {
  const cwd = scratchFolder();
  // Nothing listens on port 1, so the model cannot be downloaded.
  const env = {
    HF_ENDPOINT: "http://127.0.0.1:1",
    HF_HOME: cwd,
    HF_HUB_CACHE: cwd,
    XDG_CACHE_HOME: cwd,
    HOME: cwd,
  };
  const { code, stdout } = await runCli(["demo", "What am I allergic to?"], { cwd, env });
  expect(code).toBe(0);
  expect(stdout).toMatch(/lines are scripted.*keywords only.*UPDATE/s);
  expect(stdout.split("Your question")[1]).toMatch(/recalled .*allergic to peanuts.*prompt +\d+ tokens/s);
});

test("chat remembers across processes", slow, async () => {
  const server = await startModelServer({ script: () => "Lovely." });
  onTestFinished(() => server.close());
  const { run } = await project();
  const chat = (input) =>
    run(`chat --base-url ${server.url}`, { input, env: { ANTHROPIC_API_KEY: "", ANTHROPIC_AUTH_TOKEN: "" } });
  expect(await chat("I keep bees.\nThanks\n")).toMatchObject({ code: 0, stdout: "Lovely.\nLovely.\n" });
  await chat("What do I keep?\n");
  expect(server.requests.map((request) => request.messages.length)).toEqual([1, 3, 1]);
  expect(server.requests[2].messages[0].text).toContain("I keep bees.");
});

test("search breaks scores down, and says why a memory is left out", slow, async () => {
  const { memory, run, json } = await project();
  await memory.record({ userId: "ines", sessionId: "three", messages: [said("The boiler \u001B[2J hums")] });
  await memory.flush();
  const { stdout } = await run("search -u ines --explain boiler");
  expect(stdout).toMatch(/^\*.*The boiler .*\n.*\n.* \+\d\.\d\d/);
  expect(stdout).not.toContain("\u001B");
  const [boiler] = (await json("search -u ines boiler")).hits;
  expect(await json(`search -u ines Porto --why ${boiler.id}`)).toMatchObject({
    outcome: "not_found",
    missingTerms: ["porto"],
  });
});

test("facts are listed, undone, edited and pinned", slow, async () => {
  const { json } = await project();
  const [graz] = await json("facts -u ines");
  expect(graz.text).toBe("I moved to Graz.");
  const [porto] = await json(`facts undo ${graz.id} -u ines`);
  const edited = await json(`facts edit ${porto.id} I live in Braga. -u ines`);
  await json(`facts pin ${edited.id} -u ines`);
  expect(await json("facts list -u ines")).toMatchObject([{ text: "I live in Braga.", pinned: true }]);
});

test("forget and erase change nothing until they are confirmed", slow, async () => {
  const { memory, run } = await project();
  const known = async () => (await memory.recall({ userId: "ines", query: "Porto Graz" })).text;
  expect((await run("forget Graz -u ines")).stdout).toContain("Add --yes");
  expect((await run("erase -u ines")).code).toBe(2);
  expect(await known()).toContain("Graz");
  await run("forget Graz -u ines --yes");
  expect(await known()).not.toContain("Graz");
  expect(await known()).toContain("Porto");
  await run("erase -u ines --yes");
  expect(await known()).toBe("");
});

test("context and stats add up the turn records", slow, async () => {
  const { json } = await project();
  const context = await json("context -u ines -s two --prompt");
  expect(context.total).toBe(Object.values(context.tokens).reduce((a, b) => a + b));
  expect(context.prompt).toMatchObject({ exact: true, messages: [{ role: "user" }] });
  expect(await json("stats")).toMatchObject({
    scopes: 1,
    activeSessions: 2,
    calls: 2,
    peakTokens: context.total,
    compactions: 0,
  });
});

test("probe passes, cleans up, and names the step that fails", slow, async () => {
  const { cwd, run, json } = await project();
  expect((await json("probe")).checks.map(({ check }) => check)).toEqual([
    "written",
    "stored",
    "found",
    "placed",
    "cleaned",
  ]);
  expect((await json("stats")).scopes).toBe(1);

  writeFileSync(
    join(cwd, "skips.mjs"),
    'export default { embedder: false, classifier: { classify: () => ({ verdict: "skip", score: 0, reason: "" }) } };',
  );
  expect(await run("probe --config skips.mjs")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/problem +stored/),
  });
});

test("doctor finds a changed embedder, and reembed mends it", slow, async () => {
  const config = (id) =>
    `export default { embedder: { id: "${id}", dimensions: 2, embed: async (texts) => texts.map(() => Float32Array.of(1, 0)) } };`;
  const { cwd, run, json } = await project(config("old"));
  await json("reembed");
  writeFileSync(join(cwd, "tidemark.config.mjs"), config("new"));
  expect(await run("doctor")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/problem +embedder.*old.*new.*tidemark reembed/s),
  });
  expect((await json("reembed")).embedded).toBeGreaterThan(0);
  expect((await json("doctor")).ok).toBe(true);
});

test("jobs names the tenants whose jobs are parked", slow, async () => {
  const { cwd, json } = await project();
  const classifier = { classify: () => Promise.reject(new Error("It broke.")) };
  const tenant = scratchMemory({ path: join(cwd, ".tidemark/memory.db"), namespace: "acme", classifier });
  await tenant.record({ userId: "bo", sessionId: "one", messages: [said("I keep bees.")] });
  await tenant.flush();
  await tenant.close();
  expect(await json("jobs")).toMatchObject({ parked: [], otherNamespaces: ["acme"] });
  expect((await json("jobs -n acme")).parked).toMatchObject([
    { error: expect.stringContaining("It broke.") },
  ]);
  expect(await json("jobs retry -n acme")).toEqual({ retried: 1 });
});

test("doctor finds a damaged page that its own queries do not read", slow, async () => {
  const { cwd, memory, run } = await project();
  await memory.close();
  const path = join(cwd, ".tidemark/memory.db");
  const file = readFileSync(path);
  const page = 4096 * Math.floor(file.indexOf("Noted.") / 4096);
  writeFileSync(path, file.fill(0xff, page, page + 4096));
  expect(await run("doctor")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/problem +buffer.*damaged/),
  });
});

test.skipIf(missing("The CLI on Redis", "redis-server", redisPrograms.redis7))(
  "doctor, probe and worker run on Redis",
  slow,
  async () => {
    const redis = await startRedis({ config: { maxmemory: "100mb", "maxmemory-policy": "allkeys-lru" } });
    onTestFinished(() => redis.stop());
    const { run, json } = await project(`
    import { createRequire } from "node:module";
    const require = createRequire(${JSON.stringify(join(root, "test/"))});
    const { Redis } = require("ioredis");
    export default {
      buffer: require("../dist/redis.cjs").redisBuffer(new Redis("${redis.url}")),
      store: require("../dist/index.cjs").sqliteStore("store.db"),
      embedder: false,
    };`);
    expect(await run("doctor")).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/problem +buffer.*allkeys-lru/),
    });
    expect((await json("probe")).ok).toBe(true);
    expect(await json("worker --once")).toEqual({ pending: 0, parked: 0 });
  },
);

test("search does not fetch the default model for a store without vectors", slow, async () => {
  const { cwd, run } = await project("export default {};");
  const env = { HF_ENDPOINT: "http://127.0.0.1:1", HF_HUB_CACHE: cwd };
  const { stdout } = await run("search -u ines Graz --json", { env });
  expect(JSON.parse(stdout)).toMatchObject({ text: expect.stringContaining("Graz"), degraded: [] });
});

test("search waits for a store that is slower than a turn would allow", slow, async () => {
  const { json } = await project(`
    const store = (await import(${JSON.stringify(join(root, "dist/index.mjs"))})).sqliteStore(".tidemark/memory.db");
    const search = (...args) => new Promise((go) => setTimeout(go, 100)).then(() => store.search(...args));
    export default { store: { ...store, search }, embedder: false, timeouts: { search: 20 } };`);
  expect(await json("search -u ines Graz")).toMatchObject({
    text: expect.stringContaining("Graz"),
    degraded: [],
  });
});

test("export overwrites no file, and leaves none when it fails", slow, async () => {
  const { cwd, run } = await project();
  expect(await run("export -u ines -o tidemark.config.mjs")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("never overwritten"),
  });
  expect((await run("export -u  -o broken.jsonl")).code).toBe(2);
  expect(existsSync(join(cwd, "broken.jsonl"))).toBe(false);
});

test("mcp does not run a config file in the folder where its client starts it", slow, async () => {
  const { run } = await project('throw new Error("This was run.");');
  const home = scratchFolder();
  writeFileSync(join(home, "tidemark.config.mjs"), "export default { embedder: false };");
  expect(await run("mcp -u ines", { env: { HOME: home } })).toMatchObject({ code: 0, stderr: "" });
});

test("wrong use gets a message and an exit code", slow, async () => {
  const cwd = scratchFolder();
  const run = (line, env?) => runCli(line.split(" "), { cwd, env });
  writeFileSync(join(cwd, "wrong.mjs"), 'export default { path: ":memory:", windw: 1 };');
  expect(await run("search bees")).toMatchObject({ code: 2, stderr: expect.stringContaining("--user") });
  expect(await run("stats")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("There is no memory at"),
  });
  expect(await run("stats -c wrong.mjs")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("windw"),
  });
  writeFileSync(join(cwd, "server.mjs"), "export default { store: {}, buffer: {} };");
  expect(await run("erase -u ines --yes -c server.mjs --path copy.db")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--path cannot be used"),
  });
  const noKey = { ANTHROPIC_API_KEY: "", ANTHROPIC_AUTH_TOKEN: "", ANTHROPIC_BASE_URL: "" };
  expect(await run("chat", noKey)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("ANTHROPIC_API_KEY"),
  });
});
