export { type ModelServer, startModelServer } from "./model-server.ts";
export { scriptedApi } from "./scripted-api.ts";
export type { ModelRequest, Script, ScriptedReply } from "./types.ts";
