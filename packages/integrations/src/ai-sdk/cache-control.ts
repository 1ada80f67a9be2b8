import type { SharedV4ProviderOptions } from "@ai-sdk/provider";
import type { JsonObject } from "@tidemark/core";
import type { CacheMarker } from "../loop/index.ts";

interface HasOptions {
  providerOptions?: SharedV4ProviderOptions;
}

/** One that the caller placed, for any provider. One that was added is Anthropic's `cacheControl` itself. */
export interface GivenMarker extends CacheMarker {
  given?: SharedV4ProviderOptions;
  /** It stood on the message, where some providers alone look for it. */
  onMessage?: true;
}

/** Were they stored, the markers that a caller moves to each new message would pile up past the provider's limit. */
const markerFields = new Set(["cacheControl", "cache_control", "cachePoint", "promptCacheBreakpoint"]);

/** The options that are markers, or else those that are not. */
function optionsOf({ providerOptions }: HasOptions, markers: boolean): SharedV4ProviderOptions | undefined {
  const providers = Object.entries(providerOptions ?? {}).flatMap(([provider, options]) => {
    const fields = Object.entries(options ?? {}).filter(
      ([key, value]) => markers === (markerFields.has(key) && Boolean(value)),
    );
    return fields.length > 0 ? [[provider, Object.fromEntries(fields)]] : [];
  });
  return providers.length > 0 ? Object.fromEntries(providers) : undefined;
}

export function cacheControlOf(holder: HasOptions): GivenMarker | undefined {
  const given = holder.providerOptions && optionsOf(holder, true);
  const { cacheControl, cache_control } = given?.anthropic ?? {};
  return given && { ttl: ((cacheControl ?? cache_control) as CacheMarker | undefined)?.ttl, given };
}

export function withoutCacheControl<Holder extends HasOptions>(holder: Holder): Holder {
  return cacheControlOf(holder) ? { ...holder, providerOptions: optionsOf(holder, false) } : holder;
}

export function withCacheControl<Holder extends HasOptions>(
  holder: Holder,
  marker: GivenMarker | undefined,
): Holder {
  if (!marker) return holder;
  const providerOptions = { ...holder.providerOptions };
  const added = marker.given ?? { anthropic: { cacheControl: marker as JsonObject } };
  for (const [provider, fields] of Object.entries(added)) {
    providerOptions[provider] = { ...providerOptions[provider], ...fields };
  }
  return { ...holder, providerOptions };
}

export function withLastCached<Holder extends object>(
  holders: Holder[],
  marker: GivenMarker | undefined,
): Holder[] {
  return holders.map((holder, index) =>
    index === holders.length - 1 ? withCacheControl(holder, marker) : holder,
  );
}
