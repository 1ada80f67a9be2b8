import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Script } from "@tidemark/testing/model-server";
import { startModelServer } from "tidemark/testing";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { postgresProgram, startPostgres } from "../support/postgres.ts";
import { missing } from "../support/programs.ts";
import { redisPrograms, startRedis } from "../support/redis.ts";
import { root } from "../support/run-program.ts";
import { apiKey } from "../wrappers/hosts/host.ts";
import { promptOf } from "../wrappers/setup.ts";
import { installations, type Shell, slow, tool } from "./installing.ts";

const examples = ["korean-assistant.ts", "group-chat.ts", "support-bot.ts"];
const installs = installations();
let app: Shell;

beforeAll(async () => {
  app = await installs.install("npm", await installs.tarball());
  for (const file of examples) cpSync(join(root, "examples", file), join(app.folder, file));
  // Linked, since installing them would take longer than all the rest.
  for (const name of ["@anthropic-ai/sdk", "openai", "ioredis", "pg", "@types/pg"]) {
    const link = join(app.folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(root, "examples/node_modules", name)), link);
  }
}, slow);

/** Runs an example on the installed package, and gives what the model saw with the last message that ends in some words. */
async function run(name: string, env: Record<string, string> = {}, script: Script = () => "OK") {
  const server = await startModelServer({ script });
  onTestFinished(() => server.close());
  const urls = { ANTHROPIC_BASE_URL: server.url, OPENAI_BASE_URL: `${server.url}/v1` };
  const keys = { ANTHROPIC_API_KEY: apiKey, OPENAI_API_KEY: apiKey };

  await app.run(tool("tsx"), [`${name}.ts`], { ...urls, ...keys, ...env });

  expect(server.requests.flatMap(({ violation }) => violation ?? [])).toEqual([]);
  return (words: string): string => {
    const prompt = server.requests.map(promptOf).findLast((text) => text.endsWith(words));
    if (prompt === undefined) throw new Error(`No request ends in "${words}"`);
    return prompt;
  };
}

test("the examples compile against the installed types", { timeout: slow }, async () => {
  const strict = ["--strict", "--exactOptionalPropertyTypes", "--noUncheckedIndexedAccess"];
  const node = ["--module", "nodenext", "--typeRoots", join(root, "node_modules/@types"), "--types", "node"];
  await app.run(tool("tsc"), ["--noEmit", ...strict, ...node, ...examples]);
});

test("the README's first program remembers from one process to the next", async () => {
  const [, friday] = /```ts\n(.*?)```/s.exec(readFileSync(join(root, "README.md"), "utf8")) as string[];
  const monday = friday.replace('"friday"', '"monday"').replace("What should I cook?", "I'm vegetarian.");
  for (const [day, program] of Object.entries({ monday, friday }))
    writeFileSync(join(app.folder, `${day}.ts`), program);

  await run("monday");
  expect((await run("friday"))("What should I cook?")).toContain("I'm vegetarian.");
});

// The default model stays out of Korean, so the prompts are the same whether or not it is in the cache.
test("the Korean assistant keeps up with five weeks of a life", async () => {
  const seenWith = await run("korean-assistant", { HF_HUB_OFFLINE: "1" });

  expect(seenWith("무슨 일정 있지?")).toContain("(about 2026-03-10): 다음 주 화요일에 동물병원");
  expect(seenWith("조심할 거 있어?")).toContain("땅콩 알레르기");
  expect(seenWith("뭐가 좋을까?")).toContain("난초");
  expect(seenWith("뭐가 좋을까?")).not.toContain("땅콩");
  expect(seenWith("어디 살지?")).toMatch(/광주로 이사했어.*outdated\)[^\n]*대전/s);
  expect(seenWith("마실 거 추천해 줘")).toContain("커피 끊었어");
  expect(seenWith("커피 끊었어")).not.toContain("4821");
  expect(seenWith("이름 기억해?")).toContain("반말로 짧게");
  expect(seenWith("이름 기억해?")).not.toContain("보리");
});

test("the group bot knows who said what, and nothing private or erased", async () => {
  const seenWith = await run("group-chat");

  expect(seenWith("what should we pack?")).toContain("Ana: I'm vegetarian");
  expect(seenWith("planned after it?")).toMatch(/Ana.*: The Gerês hike moved to May 30/);
  expect(seenWith("planned after it?")).not.toMatch(/surprise|Pending/);
  expect(seenWith("where does Ben live?")).toContain("Ben (partly outdated): I live in Braga");
  expect(seenWith("for the picnic?")).toContain("민수: 저는 새우 알레르기가 있어요");
  expect(seenWith("who has a van?")).toMatch(/Profile:\n.*in kilometres/);
  expect(seenWith("who has a van?")).not.toMatch(/seats|Braga|Aveiro/);
});

test.skipIf(
  missing("The support bot example", "Redis and PostgreSQL", redisPrograms.redis7 && postgresProgram),
)("the support bot remembers across tickets, and not across shops", async () => {
  const [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
  onTestFinished(async () => void (await Promise.all([redis.stop(), postgres.stop()])));
  const script: Script = ({ messages }) =>
    messages.at(-1)?.text.endsWith("Basic plan.")
      ? { toolCalls: [{ name: "find_order", input: { id: "A-20931" } }] }
      : "OK";
  const seenWith = await run("support-bot", { REDIS_URL: redis.url, DATABASE_URL: postgres.url }, script);

  expect(seenWith("When will it arrive?")).toContain("Never promise a delivery date.");
  const atAcme = seenWith("for A-20931? And which shipping address do you have?");
  for (const words of ["30 days", "held at customs", "48 Quay Street", "by email"])
    expect(atAcme).toContain(words);
  expect(atAcme).not.toMatch(/hunter2|14 days/);
  const atGlobex = seenWith("refund? And which shipping address do you have?");
  expect(atGlobex).toContain("14 days");
  expect(atGlobex).not.toMatch(/30 days|Quay|Alder/);
  expect(seenWith("Which shipping address do you have?")).not.toMatch(/Quay|Alder/);
});
