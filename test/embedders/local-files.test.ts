import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { type LocalEmbedderOptions, localEmbedder, type ModelProgress } from "tidemark";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { type Hub, startHub, tinyCommit, tinyFiles, tinyModel } from "./tiny-model.ts";
import { temporaryFolder } from "./topic-embedder.ts";

const snapshot = (cacheDir: string) => join(cacheDir, "models--test--tiny", "snapshots", tinyCommit);

function tiny(options: LocalEmbedderOptions) {
  const embedder = localEmbedder({ model: tinyModel, ...options });
  onTestFinished(() => embedder.close());
  return embedder;
}

function save(folder: string, files: Record<string, Buffer>): string {
  for (const [file, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), bytes);
  }
  return folder;
}

function runScript(body: string) {
  const script = `import { createMemory, localEmbedder } from "tidemark"; ${body}`;
  return promisify(execFile)(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", script], {
    timeout: 80_000,
  });
}

describe("downloading", { timeout: 90_000 }, () => {
  test("happens on first use, once for all embedders of a model, into Hugging Face's cache", async () => {
    const hub = await startHub();
    const home = temporaryFolder();
    vi.stubEnv("HF_HOME", home);
    vi.stubEnv("HF_TOKEN", "hf_secret");
    const progress: ModelProgress[] = [];
    const embedders = [tiny({}), tiny({ onProgress: (one) => progress.push(one) })];
    expect(hub.requests).toEqual([]);

    const [first, second] = await Promise.all(
      embedders.map((embedder) => embedder.embed(["tea"], "document")),
    );
    expect(first).toEqual(second);
    expect(hub.requests.map(({ headers }) => headers.authorization)).toEqual(
      Array(4).fill("Bearer hf_secret"),
    );
    expect(readdirSync(snapshot(join(home, "hub"))).sort()).toEqual(Object.keys(tinyFiles).sort());
    const size = tinyFiles["model.safetensors"]?.length;
    expect(progress).toContainEqual({
      model: "test/tiny",
      file: "model.safetensors",
      loadedBytes: size,
      totalBytes: size,
    });
  });

  test("fetches only what is damaged in the cache", async () => {
    const hub = await startHub();
    const cacheDir = temporaryFolder();
    save(snapshot(cacheDir), { ...tinyFiles, "model.safetensors": Buffer.from("torn") });
    await tiny({ cacheDir }).load();
    expect(hub.requests.map(({ url }) => url)).toEqual([
      `/test/tiny/resolve/${tinyCommit}/model.safetensors`,
    ]);
    expect(readFileSync(join(snapshot(cacheDir), "model.safetensors"))).toEqual(
      tinyFiles["model.safetensors"],
    );
  });

  test.each<[string, Hub["intercept"], RegExp]>([
    ["an error", (_, response) => response.writeHead(503).end(), /test\/tiny.*answered 503/],
    ["another file", (_, response) => response.end("{}"), /tokenizer.json is damaged/],
    [
      "a web page",
      (_, response) => response.writeHead(200, { "content-type": "text/html" }).end("Sign in"),
      /web page/,
    ],
    [
      "half a file",
      (_, response) => response.writeHead(200, { "content-length": 99 }).write("{", () => response.destroy()),
      /broke off/,
    ],
  ])("keeps nothing of %s", async (_, intercept, message) => {
    (await startHub()).intercept = intercept;
    const cacheDir = temporaryFolder();
    await expect(tiny({ cacheDir }).load()).rejects.toMatchObject({
      code: "unavailable",
      message: expect.stringMatching(message),
    });
    expect(readdirSync(cacheDir)).toEqual([]);
  });

  test("a branch stays at the commit it had, and then works offline", async () => {
    const hub = await startHub();
    const options = { cacheDir: temporaryFolder(), model: { ...tinyModel, revision: undefined } };
    vi.stubEnv("HF_HUB_OFFLINE", "1");
    await expect(tiny(options).load()).rejects.toThrow("HF_HUB_OFFLINE");
    expect(hub.requests).toEqual([]);
    vi.stubEnv("HF_HUB_OFFLINE", "0");
    await tiny(options).load();
    expect(readFileSync(join(options.cacheDir, "models--test--tiny/refs/main"), "utf8")).toBe(tinyCommit);
    vi.stubEnv("HF_HUB_OFFLINE", "1");
    await tiny(options).load();
  });

  test("is tried again after a failure, and needs no cache that can be written", async () => {
    const hub = await startHub();
    const embedder = tiny({ cacheDir: join(save(temporaryFolder(), { file: Buffer.of(0) }), "file") });
    hub.intercept = (_, response) => response.writeHead(503).end();
    await expect(embedder.load()).rejects.toThrow("503");
    hub.intercept = undefined;
    expect(await embedder.embed(["tea"], "query")).toHaveLength(1);
  });

  test("two processes can fill one cache, and each waits for its own call", async () => {
    await startHub();
    const cacheDir = temporaryFolder();
    const options = JSON.stringify({ cacheDir, model: tinyModel });
    const body = `console.log((await localEmbedder(${options}).embed(["tea"], "query"))[0].join());`;
    const [one, other] = await Promise.all([runScript(body), runScript(body)]);
    expect(one.stdout.split(",")).toHaveLength(16);
    expect(other).toEqual(one);
    expect(readdirSync(snapshot(cacheDir)).sort()).toEqual(Object.keys(tinyFiles).sort());
  });

  test("never holds the process open", async () => {
    const hub = await startHub();
    const folder = temporaryFolder();
    vi.stubEnv("HF_HOME", folder);
    hub.intercept = (_, response) => {
      writeFileSync(join(folder, "asked"), "");
      return response.writeHead(200, { "content-length": 1e6 }).write("{") || true;
    };
    const { stdout } = await runScript(`
      import { existsSync } from "node:fs";
      const memory = createMemory({ path: ":memory:" });
      await memory.record({ userId: "u", sessionId: "s", messages: [{ role: "user", content: "I keep bees" }] });
      const { degraded } = await memory.recall({ userId: "u", query: "bees" });
      while (!existsSync(${JSON.stringify(join(folder, "asked"))})) await new Promise((go) => setTimeout(go, 20));
      console.log(degraded[0].reason);`);
    expect(stdout).toBe("loading\n");
  });
});

describe("a folder", () => {
  test("needs no hub, and reads JSON as Windows saves it", async () => {
    const hub = await startHub();
    const model = { ...tinyModel, sha256: undefined };
    const config = Buffer.from(
      `\ufeff${JSON.stringify(JSON.parse(String(tinyFiles["config.json"])), null, 2).replaceAll("\n", "\r\n")}`,
    );
    const embedder = tiny({
      model,
      folder: save(temporaryFolder(), { ...tinyFiles, "config.json": config }),
    });
    const [vector] = await embedder.embed(["tea"], "document");
    expect(Math.hypot(...(vector ?? []))).toBeCloseTo(1);
    expect(embedder.id).toBe(localEmbedder({ model }).id);
    expect(hub.requests).toEqual([]);
  });

  test.each<[string, Record<string, Buffer>, RegExp]>([
    [
      "a Git LFS pointer",
      { "model.safetensors": Buffer.from("version https://git-lfs.github.com/spec/v1\n") },
      /Git LFS/,
    ],
    [
      "half a file",
      { "model.safetensors": tinyFiles["model.safetensors"]?.subarray(0, 9000) as Buffer },
      /cut short/,
    ],
    ["another architecture", { "config.json": Buffer.from('{"model_type":"mpnet"}') }, /mpnet.*ONNX/],
    ["broken JSON", { "tokenizer.json": Buffer.from("{") }, /tokenizer.json/],
  ])("that holds %s says so", async (_, files, message) => {
    const folder = save(temporaryFolder(), { ...tinyFiles, ...files });
    await expect(tiny({ folder, model: { ...tinyModel, sha256: undefined } }).load()).rejects.toThrow(
      message,
    );
  });
});

describe("running", () => {
  test("a query goes ahead of a long batch, and an aborted batch stops", async () => {
    const embedder = tiny({ folder: save(temporaryFolder(), tinyFiles) });
    await embedder.load();
    const controller = new AbortController();
    const batch = embedder.embed(Array(3000).fill("tea kayak ".repeat(100)), "document", controller.signal);
    expect(await Promise.race([batch, embedder.embed(["tea"], "query")])).toHaveLength(1);
    controller.abort(new Error("enough"));
    await expect(batch).rejects.toThrow("enough");
    expect(await embedder.embed(["violin"], "document")).toHaveLength(1);
  });

  test("closing one user of a model leaves it to the others", async () => {
    const embedder = tiny({ folder: save(temporaryFolder(), tinyFiles) });
    const pending = embedder.embed(["tea", "", "\0\ud83d", "x".repeat(1e6)], "document");
    await embedder.close();
    expect((await pending).flatMap((vector) => [...vector]).every(Number.isFinite)).toBe(true);
  });

  test("a runtime that is not installed is named", async () => {
    const embedder = tiny({ folder: save(temporaryFolder(), tinyFiles), runtime: "onnxruntime-absent" });
    await expect(embedder.load()).rejects.toThrow(/"onnxruntime-absent" is not installed/);
  });
});

test.each<[unknown, string]>([
  [{ model: "klingon" }, "multilingual"],
  [{ folders: "x" }, "folders"],
  [{ model: { repository: "a/b" } }, "dimensions"],
  [{ model: { ...tinyModel, repository: "../../etc" } }, "repository"],
  [{ model: { ...tinyModel, file: "../model.onnx" } }, "file"],
  [{ model: { ...tinyModel, revision: "a/../../b" } }, "revision"],
])("bad options %# are refused at once", (options, named) => {
  expect(() => localEmbedder(options as never)).toThrow(named);
});

test("what changes the vectors changes the id", () => {
  const changes = [
    {},
    { maxTokens: 64 },
    { pooling: "cls" as const },
    { queryPrefix: "q: " },
    { revision: "v2" },
  ];
  expect(
    new Set(changes.map((change) => localEmbedder({ model: { ...tinyModel, ...change } }).id)).size,
  ).toBe(5);
});
