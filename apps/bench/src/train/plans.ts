import { everydayHistories, sizes } from "../everyday/histories.ts";
import { type History, readSet } from "../recall/sets.ts";

export interface SetPlan {
  set: string;
  /** Of each question, so that no set drowns the others. */
  weight: number;
  /** In the gate, where it differs. */
  gateWeight?: number;
  keywordQuestions: number;
  /** How many unrelated requests its histories are asked. */
  unrelated: number;
}

export const plans: SetPlan[] = [
  { set: "locomo", weight: 2, gateWeight: 1.5, keywordQuestions: 400, unrelated: 1500 },
  { set: "longmemeval", weight: 2.5, keywordQuestions: 500, unrelated: 234 },
  { set: "prefeval", weight: 0.5, keywordQuestions: 100, unrelated: 160 },
  { set: "korquad", weight: 0.5, keywordQuestions: 0, unrelated: 0 },
  { set: "everyday", weight: 0.25, gateWeight: 1.6, keywordQuestions: 0, unrelated: 0 },
];

export function historiesOf({ set }: SetPlan, data: string): History[] {
  if (set !== "everyday") return readSet(data, set);
  return ["english", "korean", "mixed"].flatMap((file) =>
    sizes.flatMap((size) => everydayHistories(data, file, size)),
  );
}
