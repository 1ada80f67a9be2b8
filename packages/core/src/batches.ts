/** A batch ends with the item that brings it to `count` items, or to `size` by `sizeOf`. */
export function* batchesOf<Item>(
  items: Iterable<Item>,
  most: { count: number; size?: number },
  sizeOf: (item: Item) => number = () => 0,
): Generator<Item[]> {
  let batch: Item[] = [];
  let size = 0;
  for (const item of items) {
    batch.push(item);
    size += sizeOf(item);
    if (batch.length < most.count && size < (most.size ?? Infinity)) continue;
    yield batch;
    batch = [];
    size = 0;
  }
  if (batch.length > 0) yield batch;
}
