export { duplicatesAmong } from "./duplicates.ts";
export {
  type ForgetRequest,
  forgetRequestsOf,
  isAbout,
  isOf,
  type Topic,
  topicOf,
} from "./forget-request.ts";
export { readNote } from "./note.ts";
export { statementsOf } from "./statements.ts";
