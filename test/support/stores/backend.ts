import type { Store } from "tidemark";

/** Sees each request on its way to the backend. It may hold it, or have it refused as one too many. */
export type Gate = () => Promise<"pass" | "throttle">;

/** An empty collection, schema or project of a running backend. */
export interface Space {
  /** A store on a client of its own, as another process would have. */
  open(gate?: Gate): Promise<Store>;
  /** Everything that the backend's own client can still read there. */
  dump(): Promise<string>;
  /** Fills it from another space's `dump`, with the backend's own client alone. */
  restore?(dump: string): Promise<void>;
  /** Marks it as a later release would. */
  setFormat?(format: number): Promise<void>;
  /** Puts another program's data there, under the names that the store would use. */
  occupy?(): Promise<void>;
}

/** Stands in a dump for the name of its space. */
export const dumpedName = "tidemark-dump";

export interface Running {
  space(): Promise<Space>;
  /** Frees the spaces and clients made so far. */
  clear(): Promise<void>;
  stop(): Promise<void>;
}

export interface Backend {
  name: string;
  /** What must be installed, and whether it is. */
  needs: string;
  found: unknown;
  embeds?: boolean;
  start(): Promise<Running>;
}

export type Defer = (cleanUp: () => unknown) => void;

/** What `space` defers is done by `clear`, last first. */
export function running(space: (defer: Defer) => Promise<Space>, stop: () => Promise<void>): Running {
  const deferred: (() => unknown)[] = [];
  async function clear(): Promise<void> {
    for (const cleanUp of deferred.splice(0).reverse()) await cleanUp();
  }
  return {
    space: () => space((cleanUp) => deferred.push(cleanUp)),
    clear,
    stop: () => clear().finally(stop),
  };
}

/** For a client that speaks no HTTP: its `methods` go through the gate, and a refusal is `throttled`. */
export function gated<Client extends object>(
  client: Client,
  methods: string[],
  gate: Gate,
  throttled: object,
): Client {
  const through =
    (method: string) =>
    async (...values: unknown[]) => {
      if ((await gate()) === "throttle") throw Object.assign(new Error("Too many requests"), throttled);
      return Reflect.apply(Reflect.get(client, method) as () => unknown, client, values);
    };
  return Object.fromEntries(methods.map((method) => [method, through(method)])) as Client;
}
