import { isDeepStrictEqual } from "node:util";
import {
  type Analysis,
  type MemoryDraft,
  type MemoryRecord,
  type Metadata,
  type Scope,
  TidemarkError,
} from "@tidemark/core";
import { sessionKey } from "../remote/links.ts";
import { rowKey } from "../remote/row.ts";
import type { Content, Item } from "./service.ts";

/** A memory that something else put in Mem0. */
export interface ForeignMemory {
  id: string;
  text: string;
  at: number;
  author: string;
  expiresAt?: number;
  metadata?: Metadata;
}

/** The text analysis that the store needs and, as a middle package, may not import. */
export interface Reader {
  analyze(draft: MemoryDraft): Analysis;
  adopt(memory: ForeignMemory): MemoryRecord;
}

export const keyField = "tidemark_key";
export const sessionField = "tidemark_session";
export const recordField = "tidemark_record";

/** The hosted service refuses metadata past 2,000 characters, counted as JSON in ASCII with spaces. */
const hostedLimit = 1900;
/** Stands before a record that did not fit in the metadata. JSON holds no line break. */
const trailerMark = "\n\ntidemark:";

function fits(metadata: object): boolean {
  const json = JSON.stringify(metadata);
  return (
    json.length <= hostedLimit &&
    json.replace(/[^ -~]/g, "\\u0000").length + 2 * Object.keys(metadata).length <= hostedLimit
  );
}

/** Mem0 refuses blank text, and its databases refuse NUL and lone surrogates. */
export function acceptable(text: string): string {
  return text.replace(/[\0\p{Cs}]/gu, " ").trim() || "(blank)";
}

function theirMetadata({ metadata }: Pick<Item, "metadata">): [string, unknown][] {
  return Object.entries(metadata ?? {}).filter(([key]) => !key.startsWith("tidemark_"));
}

/** Anyone who can reach Mem0 can edit a memory, in its dashboard for one. */
function parseRecord(json: string, { id }: Item): object {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new TidemarkError(
      "unavailable",
      `Tidemark's details in the Mem0 memory ${id} are damaged. Delete it there.`,
      { value: id, cause },
    );
  }
}

export interface Codec {
  /** The text is the memory, so that Mem0 embeds and shows it; the rest is metadata. `earlier`'s own is kept. */
  pack(scope: Scope, record: MemoryRecord, earlier?: Item): Content;
  unpack(scope: Scope, item: Item): MemoryRecord;
}

export function codecOf({ analyze, adopt }: Reader, hosted: boolean): Codec {
  function foreign(scope: Scope, item: Item): MemoryRecord {
    const entities = { agent_id: item.agent_id ?? item.agentId, run_id: item.run_id ?? item.runId };
    const flat = [...theirMetadata(item), ...Object.entries(entities)].filter(([, value]) =>
      ["string", "number", "boolean"].includes(typeof value),
    );
    const expiry = item.expirationDate ?? item.metadata?.expiration_date;
    const lastDay = typeof expiry === "string" && /^\d{4}-/.test(expiry) && Date.parse(expiry.slice(0, 10));
    return adopt({
      id: item.id,
      text: item.memory ?? "",
      at: new Date(item.createdAt ?? 0).getTime() || 0,
      author: scope.id,
      ...(lastDay && { expiresAt: lastDay + 86_400_000 }),
      ...(flat.length > 0 && { metadata: Object.fromEntries(flat) as Metadata }),
    });
  }

  return {
    pack(scope, record, earlier = { id: "" }) {
      const text = acceptable(record.text);
      const withRecord = (json: string): Content["metadata"] => ({
        ...Object.fromEntries(theirMetadata(earlier)),
        [keyField]: rowKey(scope, record.id),
        [sessionField]: record.sessionId === undefined ? "none" : sessionKey(scope, record.sessionId),
        [recordField]: json,
      });
      const rest = { ...record, text: text === record.text ? undefined : record.text };
      const whole = withRecord(JSON.stringify(rest));
      if (!hosted || fits(whole)) return { text, metadata: whole };
      const derivable = isDeepStrictEqual(record.analysis, analyze(record));
      const json = JSON.stringify(derivable ? { ...rest, analysis: undefined } : rest);
      return fits(withRecord(json))
        ? { text, metadata: withRecord(json) }
        : { text: text + trailerMark + json, metadata: withRecord("trailer") };
    },

    unpack(scope, item) {
      let [text, json] = [item.memory ?? "", item.metadata?.[recordField]];
      if (json === "trailer") {
        const mark = text.lastIndexOf(trailerMark);
        [text, json] =
          mark < 0 ? [text, undefined] : [text.slice(0, mark), text.slice(mark + trailerMark.length)];
      }
      if (typeof json !== "string") return foreign(scope, item);
      const record = { text, ...parseRecord(json, item) } as MemoryRecord;
      record.analysis ??= analyze(record);
      return record;
    },
  };
}
