export { duplicatesAmong } from "./duplicates.ts";
export {
  type ForgetRequest,
  forgetRequestsOf,
  isOf,
  type Mentions,
  mentionsOf,
  type Topic,
  topicOf,
} from "./forget-request.ts";
export { readNote } from "./note.ts";
export { statementsOf } from "./statements.ts";
