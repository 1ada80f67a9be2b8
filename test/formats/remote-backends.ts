import { chroma } from "../support/stores/chroma.ts";
import { hostedMem0, openSourceMem0 } from "../support/stores/mem0.ts";
import { postgres } from "../support/stores/postgres.ts";
import { qdrant } from "../support/stores/qdrant.ts";
import { storyOptions } from "./story.ts";

/** By the name of its fixture. */
export const remoteBackends = {
  "postgres.sql.br": postgres,
  "qdrant.json.br": qdrant,
  "chroma.json.br": chroma,
  "mem0.json.br": openSourceMem0(storyOptions.embedder),
  "mem0-hosted.json.br": hostedMem0(storyOptions.embedder),
};
