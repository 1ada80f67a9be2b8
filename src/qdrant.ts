export { type QdrantStoreOptions, qdrantStore } from "@tidemark/store/qdrant";
