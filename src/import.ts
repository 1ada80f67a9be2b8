export {
  type ImportChatLogOptions,
  type ImportedChatLog,
  importChatLog,
  type MarkdownWorkspace,
  type MarkdownWorkspaceOptions,
  markdownWorkspace,
  type WorkspaceChanges,
} from "@tidemark/integrations/import";
