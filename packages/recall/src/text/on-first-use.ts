/** For a table that would otherwise add milliseconds to every import of the package. */
export function onFirstUse<Table>(build: () => Table): () => Table {
  let table: Table | undefined;
  return () => {
    table ??= build();
    return table;
  };
}
