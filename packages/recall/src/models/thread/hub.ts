import type { HubSource, ModelProgress } from "../protocol.ts";

// @huggingface/hub 2.17 would not do: its cache download reports no progress, has no limit on silence, writes
// to the console, and has processes that race share one partial file.

/** A slow download may go on for as long as it takes, but not a silent one. */
const silenceMs = 30_000;
const progressEveryMs = 100;

export async function resolveCommit(source: HubSource): Promise<string> {
  const signal = AbortSignal.timeout(silenceMs);
  const response = await request(source, source.revision, "config.json", { method: "HEAD", signal });
  const commit = response.headers.get("x-repo-commit") ?? "";
  if (!/^[0-9a-f]{40}$/.test(commit)) throw new Error(`the hub names no commit for "${source.revision}"`);
  return commit;
}

export async function download(
  source: HubSource,
  commit: string,
  file: string,
  onProgress: (progress: ModelProgress) => void,
): Promise<Buffer> {
  const controller = new AbortController();
  const silence = setTimeout(() => controller.abort(new Error("the server stalled")), silenceMs);
  try {
    const response = await request(source, commit, file, { signal: controller.signal });
    const totalBytes = Number(response.headers.get("content-length")) || undefined;
    const chunks: Uint8Array[] = [];
    let loadedBytes = 0;
    let reportedAt = Number.NEGATIVE_INFINITY;
    for await (const chunk of bodyOf(response, file)) {
      silence.refresh();
      if (performance.now() - reportedAt >= progressEveryMs) {
        reportedAt = performance.now();
        onProgress({ model: source.repository, file, loadedBytes, totalBytes });
      }
      chunks.push(chunk);
      loadedBytes += chunk.length;
    }
    onProgress({ model: source.repository, file, loadedBytes, totalBytes: loadedBytes });
    return Buffer.concat(chunks);
  } finally {
    clearTimeout(silence);
  }
}

async function* bodyOf(response: Response, file: string): AsyncGenerator<Uint8Array> {
  try {
    yield* response.body ?? [];
  } catch (error) {
    throw new Error(`the download of ${file} broke off: ${(error as Error).message}`);
  }
}

async function request(
  source: HubSource,
  revision: string,
  file: string,
  init: RequestInit,
): Promise<Response> {
  if (source.offline) throw new Error(`${file} is not in ${source.cacheDir}, and HF_HUB_OFFLINE is set`);
  const url = `${source.endpoint}/${source.repository}/resolve/${encodeURIComponent(revision)}/${file}`;
  const headers = {
    "accept-encoding": "identity",
    ...(source.token && { authorization: `Bearer ${source.token}` }),
  };
  const response = await fetch(url, { ...init, headers }).catch((error: Error) => {
    throw new Error(`${url} cannot be reached: ${((error.cause ?? error) as Error).message}`);
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  // A network's sign-in page must not end up in the cache.
  if (response.headers.get("content-type")?.startsWith("text/html"))
    throw new Error(`${url} answered with a web page`);
  return response;
}
