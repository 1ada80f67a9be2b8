export { readAnswer } from "./answer.ts";
export { type Exchange, extractionRequest, shownLength } from "./prompt.ts";
