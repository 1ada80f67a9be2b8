import { type JsonLine, jsonLines, TidemarkError } from "@tidemark/core";
import { isFields } from "./fields.ts";

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `JSON.parse` does not always say where it failed, and quotes the text when it does not. */
async function refuseDocument(text: string, file: string): Promise<never> {
  const { visit } = await import("jsonc-parser");
  function onError(_code: number, _offset: number, _length: number, line: number, column: number): never {
    throw new TidemarkError(
      "invalid_input",
      `${file}:${line + 1} is not valid JSON, from column ${column + 1}.`,
    );
  }
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    // Nesting can be too deep for it to reach the fault.
    if (!(error instanceof RangeError)) throw error;
  }
  throw new TidemarkError("invalid_input", `${file} is not valid JSON.`);
}

/** The items of a JSON document's list, or the lines of JSON Lines, which is often saved as .json too. */
export async function logEntries(text: string, file: string): Promise<JsonLine[]> {
  const document = tryParse(text);
  if (document === undefined) {
    const [firstLine = ""] = text.trim().split(/[\r\n]/, 1);
    const isLines =
      /\.(?:jsonl|ndjson)$/i.test(file) || firstLine === "" || tryParse(firstLine) !== undefined;
    return isLines ? [...jsonLines(text, file)] : refuseDocument(text, file);
  }
  const list = isFields(document) ? (document.conversations ?? document.data) : document;
  if (!Array.isArray(list)) return [{ value: document, where: file }];
  return list.map((value, index) => ({ value, where: `${file}, item ${index + 1}` }));
}
