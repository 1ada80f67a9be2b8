import { type Json, jsonSize, limits } from "@tidemark/core";

/** A model that runs out of tokens leaves arguments that are not JSON, which stay text. So do those nested too deep to store. */
export function parseArguments(text: string): Json {
  try {
    const input = JSON.parse(text || "{}");
    if (text.length > limits.nesting) jsonSize(input, "The arguments");
    return input;
  } catch {
    return text;
  }
}

/** Keeps the text too where writing the input would not give it back: spacing is part of a cached prefix. */
export function readArguments(text: string): { input: Json; kept?: { arguments: string } } {
  const input = parseArguments(text);
  return JSON.stringify(input) === text ? { input } : { input, kept: { arguments: text } };
}
