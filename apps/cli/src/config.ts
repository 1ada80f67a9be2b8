import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { errorMessage, TidemarkError } from "@tidemark/core";
import type { Command } from "commander";
import type { MemoryOptions } from "tidemark";

export interface GlobalOptions {
  config?: string;
  path?: string;
  namespace?: string;
  json?: boolean;
}

const usualNames = ["mjs", "js", "cjs", "ts"].map((extension) => `tidemark.config.${extension}`);

export const machineZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** A module's default export: `createMemory`'s options, or a function that gives them. */
export async function readConfigFile(file: string): Promise<MemoryOptions> {
  if (!existsSync(file)) throw new TidemarkError("invalid_input", `There is no config file at ${file}.`);
  let options: unknown;
  try {
    const { default: exported } = await import(pathToFileURL(resolve(file)).href);
    options = await (typeof exported === "function" ? exported() : exported);
  } catch (cause) {
    throw new TidemarkError("invalid_input", `${file} could not be loaded: ${errorMessage(cause)}`, {
      cause,
    });
  }
  if (typeof options === "object" && options !== null && !("recall" in options && "flush" in options))
    return options;
  throw new TidemarkError(
    "invalid_input",
    `${file} must export createMemory's options as its default export.`,
  );
}

/** Flags outrank the file. */
export async function loadConfig(command: Command, folder = "."): Promise<MemoryOptions> {
  const { config, path, namespace } = command.optsWithGlobals<GlobalOptions>();
  const usual = usualNames.map((name) => join(folder, name)).find(existsSync);
  const file = config ?? (process.env.TIDEMARK_CONFIG || usual);
  const options = file === undefined ? {} : await readConfigFile(file);
  // Otherwise a command that was meant for a copy would act on the config's server.
  if (path !== undefined && (options.store || options.buffer))
    throw new TidemarkError(
      "invalid_input",
      `--path cannot be used with ${file}, which names a store or a buffer.`,
    );
  return { ...options, ...(path !== undefined && { path }), ...(namespace !== undefined && { namespace }) };
}
