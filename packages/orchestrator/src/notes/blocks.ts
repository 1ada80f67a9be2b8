import { linesOf } from "@tidemark/core";
import MarkdownIt from "markdown-it";

/** A heading, a list item with all that is nested in it, or any other top-level block of Markdown. */
export interface Block {
  type: "heading" | "item" | "code" | "table" | "text";
  /** A heading's words; any other block's lines as they were written. */
  text: string;
  /** Its first line, from 1. */
  line: number;
  /** A heading's level. */
  level: number;
}

const types: Record<string, Block["type"] | undefined> = {
  heading_open: "heading",
  fence: "code",
  code_block: "code",
  table_open: "table",
  paragraph_open: "text",
  blockquote_open: "text",
  html_block: "text",
};

// Only the block structure is needed, and inline parsing takes most of the time. Link definitions stay text.
const parser = new MarkdownIt({ html: true }).disable(["inline", "text_join", "reference"]);
const frontMatter = /^---[ \t]*\n(?=[\w-]+:)[\s\S]*?\n---[ \t]*(?=\n|$)/;
const comment = /<!--[\s\S]*?(?:-->|$)/g;

export function blocksOf(written: string): { blocks: Block[]; frontMatter: string } {
  // Text pasted from a web page has no-break spaces, after which Markdown sees no heading or list.
  const markdown = linesOf(written).join("\n").replaceAll("\u00a0", " ");
  const head = frontMatter.exec(markdown)?.[0] ?? "";
  const body = head.replace(/[^\n]/g, "") + markdown.slice(head.length);
  const lines = body.split("\n");
  const tokens = parser.parse(body, {});
  const blocks = tokens.flatMap(({ type: name, level, map, tag }, index): Block[] => {
    const type = name === "list_item_open" && level === 1 ? "item" : level === 0 ? types[name] : undefined;
    if (!type || !map) return [];
    const line = map[0] + 1;
    if (type === "heading")
      return [{ type, line, text: tokens[index + 1]?.content ?? "", level: Number(tag.slice(1)) }];
    const source = lines
      .slice(...map)
      .map((one) => one.trimEnd())
      .join("\n")
      .trimEnd();
    const text =
      name === "html_block" ? source.replace(comment, (hidden) => hidden.replace(/[^\n]/g, "")) : source;
    return /[\p{L}\p{N}]/u.test(text) ? [{ type, line, text, level: 0 }] : [];
  });
  return { blocks, frontMatter: head };
}
