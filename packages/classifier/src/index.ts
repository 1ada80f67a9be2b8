export { type ClassifierOptions, createClassifier } from "./create-classifier.ts";
export { redact } from "./redaction/redact.ts";
export { redactMetadata } from "./redaction/redact-metadata.ts";
export type { ClassifierRule } from "./rules.ts";
