#!/usr/bin/env node
import module from "node:module";
import { runCli } from "./run.ts";

// From Node 22.8 on, this saves compiling the library again at every start.
(module as { enableCompileCache?(): void }).enableCompileCache?.();

// A closed pipe, as after `| head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});

const code = await runCli(process.argv.slice(2));
// Clients that a config file opened would otherwise keep the process alive.
process.stdout.write("", () => process.stderr.write("", () => process.exit(code)));
