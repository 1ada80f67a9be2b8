import { original, unwrap } from "./wrapped.ts";

// Anthropic's and OpenAI's SDKs come from one generator. In both, a client has resources that reach it
// through `_client`, and every helper (`stream`, `parse`, the tool runners) ends in a resource's `create`.

export interface SdkClient {
  withOptions(options: never): SdkClient;
  request(options: never): unknown;
}

/**
 * A client with some resources replaced, and the same for its `withOptions` copies. It shares all else
 * with the original, which is not changed. A view of a view replaces it.
 */
export function clientView<Client extends SdkClient>(
  given: Client,
  resources: (client: Client, view: Client) => Partial<Record<keyof Client, unknown>>,
): Client {
  const client = unwrap(given);
  const view: Client = new Proxy(client, {
    get(target, key) {
      if (Object.hasOwn(replaced, key)) return replaced[key];
      const value = Reflect.get(target, key);
      // Methods read private fields, which a proxy does not have.
      const isMethod = typeof value === "function" && key !== "constructor" && !Object.hasOwn(target, key);
      return isMethod ? value.bind(target) : value;
    },
    set: (target, key, value) => Reflect.set(target, key, value),
  });
  const replaced: Record<PropertyKey, unknown> = {
    ...resources(client, view),
    [original]: client,
    withOptions: (options: never) => clientView(client.withOptions(options) as Client, resources),
  };
  return view;
}

/** A resource whose helpers call `members` and the view, rather than the originals. */
export function resourceView<Resource extends object>(
  resource: Resource,
  view: SdkClient,
  members: object,
): Resource {
  return Object.assign(Object.create(resource), { _client: view }, members);
}
