import { type FactRecord, relinked, retired } from "../fact.ts";
import { factsPerKey, keyFor } from "./keys.ts";

/** A working copy of some of a scope's facts, which keeps track of what must be written back. */
export class Ledger {
  readonly #facts = new Map<string, FactRecord>();
  readonly #byKey = new Map<string, string[]>();
  readonly #added = new Set<string>();
  readonly #changed = new Set<string>();
  readonly #revived = new Set<string>();

  constructor(stored: FactRecord[]) {
    for (const fact of stored.toSorted((a, b) => a.at - b.at))
      if (!this.#facts.has(fact.id)) this.#hold(fact);
  }

  #hold(record: FactRecord): void {
    this.#facts.set(record.id, record);
    for (const key of record.fact.keys?.map((key) => keyFor("current", key)) ?? []) {
      const ids = this.#byKey.get(key);
      if (ids) ids.push(record.id);
      else this.#byKey.set(key, [record.id]);
    }
  }

  get(id: string): FactRecord | undefined {
    return this.#facts.get(id);
  }

  /** The ids under a key, newest first: those that it keeps for each status, and those that they crowd out. */
  #holders(key: string): { newest: string[]; crowdedOut: string[] } {
    const room = { current: factsPerKey, past: factsPerKey };
    const holders = { newest: [] as string[], crowdedOut: [] as string[] };
    for (const id of this.#byKey.get(key)?.toReversed() ?? []) {
      const { status } = this.get(id) as FactRecord;
      (room[status]-- > 0 ? holders.newest : holders.crowdedOut).push(id);
    }
    return holders;
  }

  under(keys: string[]): FactRecord[] {
    const ids = new Set(keys.flatMap((key) => this.#holders(key).newest));
    return [...ids].reverse().map((id) => this.get(id) as FactRecord);
  }

  /** Takes these keys off the facts that newer ones crowd out, so that no store has to read those again. */
  shed(keys: Iterable<string>): void {
    for (const key of keys) {
      for (const id of this.#holders(key).crowdedOut) {
        this.update(id, ({ fact, ...record }) => ({
          ...record,
          fact: { ...fact, keys: fact.keys?.filter((held) => held !== keyFor(record.status, key)) },
        }));
      }
    }
  }

  add(record: FactRecord): void {
    this.#hold(record);
    this.#added.add(record.id);
  }

  /** Does nothing if the fact is not here. */
  update(id: string, change: (record: FactRecord) => FactRecord): void {
    const record = this.get(id);
    if (!record) return;
    const next = change(record);
    this.#facts.set(id, next);
    if (record.status === "past" && next.status === "current") this.#revived.add(id);
    if (!this.#added.has(id)) this.#changed.add(id);
  }

  /** Moves a fact into the history of its successor, which inherits its pin. */
  supersede(id: string, by: string, at: number, reason: string): void {
    const old = this.get(id);
    if (!old) return;
    for (const other of old.fact.conflictsWith ?? []) {
      this.update(other, (record) => relinked(record, "conflictsWith", { remove: [id] }));
    }
    if (old.fact.supersededBy) {
      this.update(old.fact.supersededBy, (record) => relinked(record, "supersedes", { remove: [id] }));
    }
    this.update(id, (record) => retired(record, by, at, reason));
    this.update(by, (record) => {
      const next = relinked(record, "supersedes", { add: [id] });
      if (!old.fact.pinned || next.status === "past") return next;
      return { ...next, profile: true, fact: { ...next.fact, pinned: true } };
    });
  }

  markConflict(a: string, b: string): void {
    this.update(a, (record) => relinked(record, "conflictsWith", { add: [b] }));
    this.update(b, (record) => relinked(record, "conflictsWith", { add: [a] }));
  }

  get added(): FactRecord[] {
    return [...this.#added].map((id) => this.get(id) as FactRecord);
  }

  /** The facts whose episodes may need another status. */
  get outdatedOrRevived(): FactRecord[] {
    return [...this.added, ...this.changed].filter(
      ({ id, status }) => status === "past" || this.#revived.has(id),
    );
  }

  get changed(): FactRecord[] {
    return [...this.#changed].map((id) => this.get(id) as FactRecord);
  }
}
