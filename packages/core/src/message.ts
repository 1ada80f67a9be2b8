import type { Json, JsonObject } from "./json.ts";

/**
 * What a host's message or part holds beyond the fields here, under the host's name, so that the
 * integration that read it can write it back unchanged.
 */
export type Native = Record<string, JsonObject>;

export interface TextPart {
  type: "text";
  text: string;
  native?: Native;
}

export interface ImagePart {
  type: "image";
  /** Base64 bytes. */
  data?: string;
  url?: string;
  mediaType?: string;
  native?: Native;
}

export interface ToolCallPart {
  type: "tool_call";
  id: string;
  name: string;
  input: Json;
  native?: Native;
}

export interface ToolResultPart {
  type: "tool_result";
  callId: string;
  content: Content;
  isError?: boolean;
  native?: Native;
}

/** The model's reasoning; its signature, if any, is in `native`. */
export interface ThinkingPart {
  type: "thinking";
  text: string;
  native?: Native;
}

export interface UnknownPart {
  type: "unknown";
  native: Native;
}

export type Part = TextPart | ImagePart | ToolCallPart | ToolResultPart | ThinkingPart | UnknownPart;
export type Content = string | Part[];
export type Role = "system" | "user" | "assistant" | "tool";

/** Tool results may sit in a `tool` or a `user` message, whichever the host uses. */
export interface Message {
  role: Role;
  content: Content;
  name?: string | undefined;
  native?: Native | undefined;
}

/** A message as callers hand it over. */
export interface MessageInput extends Message {
  /** The same id twice in a session is stored once. */
  id?: string | undefined;
  /** When it was said; now by default. */
  at?: Date | string | number | undefined;
}

export function partsOf(content: Content): Part[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

/** The words alone: no thinking, tool calls or tool results. */
export function textOf(content: Content): string {
  if (typeof content === "string") return content;
  return content.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
}

export function hasPart({ content }: Message, type: Part["type"]): boolean {
  return typeof content === "string" ? type === "text" : content.some((part) => part.type === type);
}

/** A person's message that opens a turn, as opposed to one that carries tool results. */
export function opensTurn(message: Message): boolean {
  return message.role === "user" && !hasPart(message, "tool_result");
}
