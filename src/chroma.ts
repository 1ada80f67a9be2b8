export { type ChromaStoreOptions, chromaStore } from "@tidemark/store/chroma";
