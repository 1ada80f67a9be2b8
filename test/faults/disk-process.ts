// The process of disk.test.ts, whose disk fails. It prints what each call said, before and after the repair.
import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { dirname } from "node:path";
import { createMemory } from "tidemark";

const [fault, path] = process.argv.slice(2);
const ids = { userId: "ann", sessionId: "monday" };
const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${process.pid}`, `--fsize=${bytes}:`]);

// A turn on another file loads all the code, which may be out of reach afterwards.
const rehearsal = createMemory({ path: ":memory:", embedder: false });
await rehearsal.turn({ ...ids, input: "I keep bees." }, () => "Noted.");
await rehearsal.close();

const isRoot = process.geteuid() === 0;
if (fault === "full") limitFiles(1_000_000);
else if (isRoot) process.seteuid("nobody");

const memory = createMemory({ path, embedder: false });
const acknowledged = [];
async function turn(number) {
  const input = `The crate numbered c${number} was shipped.`;
  const result = await memory.turn({ ...ids, id: `m${number}`, input }, () => "Noted.");
  if (!result.degraded.some(({ step }) => step === "write")) acknowledged.push(input);
  await new Promise(setImmediate);
  return result;
}

let failed = await turn(0);
for (let number = 1; failed.degraded.length === 0; number++) failed = await turn(number);
const messages = [{ role: "user", content: "x".repeat(500_000) }];
const refusal = await memory.record({ ...ids, messages }).catch(({ code, message }) => ({ code, message }));

if (fault === "full") limitFiles("unlimited");
else if (isRoot) process.seteuid(0);
else chmodSync(dirname(path), 0o700);

const repaired = await turn(9999);
const left = await memory.flush();
await memory.close();
process.stdout.write(JSON.stringify({ failed, refusal, repaired, left, acknowledged }));
