export { type ImportChatLogOptions, type ImportedChatLog, importChatLog } from "./import-chat-log.ts";
export {
  type MarkdownWorkspace,
  type MarkdownWorkspaceOptions,
  markdownWorkspace,
  type WorkspaceChanges,
} from "./markdown-workspace.ts";
