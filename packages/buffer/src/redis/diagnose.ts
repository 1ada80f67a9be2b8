import { errorMessage, type Finding, TidemarkError, withDeadline } from "@tidemark/core";
import type { RedisClient, RedisNode } from "./client.ts";

/** The fields of INFO, and `appendfsync` if the server gives it away. */
type Settings = Record<string, string | undefined>;

function persistence({ aof_enabled, aof_last_write_status, appendfsync }: Settings): Finding {
  const fix = "Set appendonly yes and appendfsync always.";
  if (aof_enabled === "0") {
    return {
      level: "problem",
      message: "appendonly is off: a restart loses every turn since the last snapshot.",
      fix,
    };
  }
  if (aof_last_write_status === "err") {
    return {
      level: "problem",
      message: "the append-only file cannot be written.",
      fix: "Check the server's disk.",
    };
  }
  if (aof_enabled === undefined || appendfsync === undefined) {
    return { level: "warning", message: "the server does not show how it persists writes.", fix };
  }
  if (appendfsync === "always")
    return { level: "ok", message: "every write is synced to the append-only file." };
  const lost = appendfsync === "everysec" ? "the last second or two of" : "up to 30 seconds of";
  return {
    level: "warning",
    message: `appendfsync is ${appendfsync}: a power cut can lose ${lost} turns.`,
    fix,
  };
}

function eviction({ maxmemory, maxmemory_policy: policy }: Settings): Finding {
  const fix = "Set maxmemory-policy noeviction.";
  if (policy === "noeviction" || maxmemory === "0") return { level: "ok", message: "no key is evicted." };
  if (policy === undefined)
    return { level: "warning", message: "the server does not show its eviction policy.", fix };
  const lost = policy.startsWith("volatile")
    ? "sessions before their time"
    : "sessions and turns that are not indexed yet";
  return {
    level: "problem",
    message: `maxmemory-policy is ${policy}: when memory is full it drops ${lost}.`,
    fix,
  };
}

function headroom({ maxmemory, used_memory }: Settings): Finding[] {
  const used = Number(used_memory) / Number(maxmemory);
  if (!Number.isFinite(used) || used < 0.8) return [];
  const message = `${Math.round(used * 100)}% of maxmemory is in use.`;
  return [
    {
      level: used < 1 ? "warning" : "problem",
      message,
      fix: "Raise maxmemory, or shorten sessionTtl.",
    },
  ];
}

function findingsOf(settings: Settings): Finding[] {
  return [persistence(settings), eviction(settings), ...headroom(settings)];
}

async function readSettings(node: Pick<RedisNode, "call">): Promise<Settings> {
  const info = String(await node.call("INFO"));
  const settings: Settings = Object.fromEntries(info.split("\r\n").map((line) => line.split(":")));
  // Hosted services often disable CONFIG, which `persistence` then reports.
  const config = await node.call("CONFIG", "GET", "appendfsync").catch(() => []);
  // A list of name and value in RESP2, and possibly a map in RESP3.
  return { ...settings, appendfsync: Object.values(config as object).at(-1) };
}

export async function diagnose(client: RedisClient, timeoutMs: number): Promise<Finding[]> {
  const findings = await withDeadline("Reading Redis's settings", timeoutMs, async () => {
    // A cluster client knows its nodes only once it has connected.
    await client.call("PING");
    const nodes = client
      .nodes?.("master")
      .map((node) => ({ node, name: `Redis ${node.options.host}:${node.options.port}` }));
    return Promise.all(
      (nodes ?? [{ node: client, name: "Redis" }]).map(async ({ node, name }) =>
        findingsOf(await readSettings(node)).map((finding) => ({
          ...finding,
          message: `${name}: ${finding.message}`,
        })),
      ),
    );
  }).catch((cause: unknown) => {
    throw new TidemarkError("unavailable", `Redis failed: ${errorMessage(cause)}`, { cause });
  });
  return findings.flat();
}
