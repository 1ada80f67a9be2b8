import { setImmediate as breathe } from "node:timers/promises";
import { batchesOf } from "@tidemark/core";

const batchSize = 250;

/** Keeps each call to a backend small, and lets replies and lease renewals run in between. */
export async function inBatches<Item>(
  items: Item[],
  work: (batch: Item[]) => Promise<unknown>,
): Promise<void> {
  for (const batch of batchesOf(items, { count: batchSize })) {
    await work(batch);
    if (items.length > batchSize) await breathe();
  }
}
