import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { TidemarkError } from "./errors.ts";

/** UTF-8, or what a byte order mark names, as the Encoding Standard has it. */
export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new TidemarkError("invalid_input", `${file} is not UTF-8 text. Save it as UTF-8.`, { cause });
  }
}

/** Files that were joined keep their byte order marks, at the start of a line. */
export function linesOf(text: string): string[] {
  return text.split(/\r{0,2}\n|\r/).map((line) => line.replace(/^\uFEFF/, ""));
}

export interface JsonLine {
  value: unknown;
  /** Its file and line, for errors. */
  where: string;
}

/** Passes over empty lines. The error for a bad line quotes none of it. */
export function* jsonLines(text: string, file: string): Generator<JsonLine> {
  for (const [index, line] of linesOf(text).entries()) {
    if (line.trim() === "") continue;
    const where = `${file}:${index + 1}`;
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch {
      throw new TidemarkError("invalid_input", `${where} is not valid JSON.`);
    }
    yield { value, where };
  }
}
