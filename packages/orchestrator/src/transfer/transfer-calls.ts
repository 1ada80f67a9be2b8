import { decodeText, limits, parse, type ScopeOptions, scopeShape, TidemarkError } from "@tidemark/core";
import * as z from "zod";
import type { ApiContext } from "../api-context.ts";
import { withScopeLock } from "../scope-lock.ts";
import { rehome } from "./rehome.ts";
import { type Imported, restoreSnapshot } from "./restore-snapshot.ts";
import { takeSnapshot } from "./take-snapshot.ts";

type Chunk = string | Uint8Array;

export interface ImportOptions extends ScopeOptions {
  /** An export's content: whole, or as a stream such as a file's or `export`'s own. */
  data: Chunk | AsyncIterable<Chunk>;
  /** Names it in errors. */
  file?: string;
}

export interface TransferCalls {
  /** A scope's long-term memory as JSON Lines, each line with its line end. */
  export(options: ScopeOptions): AsyncGenerator<string>;
  /** Adds an export to this or any other scope. A bad file changes nothing, and a repeat adds nothing. */
  import(options: ImportOptions): Promise<Imported>;
}

const isChunk = (value: unknown): value is Chunk => typeof value === "string" || value instanceof Uint8Array;
const exportSchema = z.strictObject(scopeShape);
const importSchema = z.strictObject({
  ...scopeShape,
  data: z.custom<ImportOptions["data"]>(
    (value) => isChunk(value) || Symbol.asyncIterator in Object(value),
    "expected text, bytes or a stream",
  ),
  file: z.string().default("the export"),
});

async function readAll(data: ImportOptions["data"], file: string): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of isChunk(data) ? [data] : data) {
    size += chunk.length;
    if (size > limits.importBytes)
      throw new TidemarkError("limit_exceeded", `${file} is larger than ${limits.importBytes} bytes.`);
    chunks.push(typeof chunk === "string" ? Buffer.from(chunk) : chunk);
  }
  return decodeText(Buffer.concat(chunks), file);
}

export function transferCalls(api: ApiContext): TransferCalls {
  const { runtime } = api;
  return {
    async *export(options) {
      const scope = api.scope(parse(exportSchema, options, "export options"));
      const { writeSnapshot } = await import("./format.ts");
      yield* writeSnapshot(await api.call(() => takeSnapshot(runtime, scope)), runtime.now());
    },
    import: (options) =>
      api.call(async () => {
        const { data, file, ...ids } = parse(importSchema, options, "import options");
        const scope = api.scope(ids);
        const { readSnapshot } = await import("./format.ts");
        const snapshot = rehome(readSnapshot(await readAll(data, file), file), scope, ids.userId);
        return withScopeLock(runtime, scope, () => restoreSnapshot(runtime, snapshot));
      }),
  };
}
