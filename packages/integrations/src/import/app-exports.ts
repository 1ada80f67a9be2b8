import { type Fields, isFields, textIn } from "./fields.ts";

/** A part is text or an attachment, and what was said in a voice chat is an attachment's `text`. */
function wordsOf(parts: unknown): string {
  if (!Array.isArray(parts)) return "";
  return parts.flatMap((part) => textIn(isFields(part) ? part.text : part) || []).join("\n");
}

/** ChatGPT's data export keeps every edited branch, in a tree. Only the one that the user last saw is read. */
function chatGptMessages(mapping: Fields, last: unknown): Fields[] {
  const branch = new Set<Fields>();
  let node = mapping[textIn(last)];
  while (isFields(node) && !branch.has(node)) {
    branch.add(node);
    node = mapping[textIn(node.parent)];
  }
  return [...branch].reverse().flatMap(({ message }) => {
    if (!isFields(message) || !isFields(message.author) || !isFields(message.content)) return [];
    const content = wordsOf(message.content.parts);
    return content ? [{ id: message.id, role: message.author.role, content, at: message.create_time }] : [];
  });
}

/** Its blocks look like the API's, but a tool's need not be complete, so only the words are read. */
function claudeMessage(message: unknown): unknown {
  if (!isFields(message)) return message;
  return { ...message, role: message.sender, content: wordsOf(message.content) || textIn(message.text) };
}

/** The messages of a conversation from the data export of ChatGPT or of Claude's apps. */
export function appExportMessages({ mapping, current_node, chat_messages }: Fields): unknown[] | undefined {
  if (isFields(mapping)) return chatGptMessages(mapping, current_node ?? Object.keys(mapping).at(-1));
  return Array.isArray(chat_messages) ? chat_messages.map(claudeMessage) : undefined;
}
