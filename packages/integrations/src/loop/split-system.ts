/** Parts the system prompt, in hosts that keep it at the head of the list, from the conversation. */
export function splitSystem<Item>(
  items: readonly Item[],
  isSystem: (item: Item) => boolean,
): [system: Item[], conversation: Item[]] {
  const first = items.findIndex((item) => !isSystem(item));
  return first === -1 ? [[...items], []] : [items.slice(0, first), items.slice(first)];
}

export function hasSystemRole(item: object): boolean {
  return "role" in item && (item.role === "system" || item.role === "developer");
}
