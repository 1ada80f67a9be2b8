import { type JsonLine, type MessageInput, TidemarkError, type Time } from "@tidemark/core";
import { appExportMessages } from "./app-exports.ts";
import { isResponseItem, readMessage } from "./chat-message.ts";
import { type Fields, idIn, isFields, textIn, timeIn } from "./fields.ts";

export interface Conversation {
  id?: string;
  at?: Time;
  messages: MessageInput[];
}

function sessionIn({ sessionId, session_id, conversation_id, conversationId }: Fields): string | undefined {
  return idIn({ id: sessionId ?? session_id ?? conversation_id ?? conversationId });
}

/** An agent's log also holds what nobody said in the conversation: settings, summaries and sub-agents' turns. */
function isEvent({ type, role, message, isMeta, isSidechain, isCompactSummary }: Fields): boolean {
  if (isMeta || isSidechain || isCompactSummary) return true;
  if (isFields(message))
    return type === "message" && /^(?:bashExecution|custom|\w+Summary)$/.test(textIn(message.role));
  return (
    role === undefined && typeof type === "string" && !/^(?:user|human|assistant|ai|message)$/.test(type)
  );
}

/** Finds the message in a log's envelope or in a provider's response. */
function messagesIn(entry: unknown, where: string): MessageInput[] {
  if (!isFields(entry))
    throw new TidemarkError("invalid_input", `${where} is neither a message nor a conversation.`);
  if (!isResponseItem(entry) && isEvent(entry)) return [];
  const inner = Array.isArray(entry.choices) ? entry.choices[0]?.message : entry.message;
  return isFields(inner) ? readMessage(inner, where, entry) : readMessage(entry, where);
}

function listIn(fields: Fields): unknown[] | undefined {
  if (fields.role !== undefined || isResponseItem(fields)) return undefined;
  const { messages, input, output } = fields;
  if (Array.isArray(messages)) return messages;
  if (!Array.isArray(input) && !Array.isArray(output)) return appExportMessages(fields);
  return [typeof input === "string" ? { role: "user", content: input } : (input ?? []), output ?? []].flat();
}

/** Each entry is a conversation or a message. Loose messages form one conversation for each session that they name. */
export function conversationsOf(entries: JsonLine[]): Conversation[] {
  const whole: Conversation[] = [];
  const loose = new Map<string | undefined, Conversation>();
  for (const { value, where } of entries) {
    const fields = isFields(value) ? value : {};
    const list = Array.isArray(value) ? value : listIn(fields);
    if (list) {
      const messages = list.flatMap((entry, index) => messagesIn(entry, `${where}, message ${index + 1}`));
      whole.push({
        id: sessionIn(fields) ?? idIn(fields),
        at: timeIn(fields, where),
        messages,
      });
      continue;
    }
    const id = sessionIn(fields);
    const conversation = loose.get(id) ?? { id, messages: [] };
    conversation.messages.push(...messagesIn(value, where));
    loose.set(id, conversation);
  }
  return [...whole, ...loose.values()].filter(({ messages }) => messages.length > 0);
}
