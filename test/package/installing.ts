import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { afterAll, expect } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { findProgram } from "../support/programs.ts";
import { root, runProgram } from "../support/run-program.ts";

export const slow = 400_000;
export const managers = ["npm", "pnpm"] as const;
export const tool = (name: string) => join(root, "node_modules/.bin", name);

/** A Node that `.ci/run` has installed, such as "node24". */
export const installedNode = (name: string) => process.env.TIDEMARK_TOOLS && findProgram("node", name);

/** What `npm test` sets would make a nested npm act on this checkout, or use its tools. */
function userEnvironment(node: string): NodeJS.ProcessEnv {
  const inherited = Object.keys(process.env).filter((key) =>
    /^npm_(package|lifecycle|config_local_prefix)/.test(key),
  );
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));
  return {
    ...Object.fromEntries(inherited.map((key) => [key, undefined])),
    PATH: [dirname(node), ...path].join(delimiter),
    NODE_PATH: undefined,
    npm_config_update_notifier: "false",
    npm_config_audit: "false",
  };
}

/** A folder, with programs that run in it on one Node and have to succeed. */
export function shellIn(folder: string, node = process.execPath) {
  return {
    folder,
    async run(program: string, args: string[], env: NodeJS.ProcessEnv = {}) {
      const result = await runProgram(program, args, {
        cwd: folder,
        env: { ...userEnvironment(node), ...env },
      });
      expect(result.code, result.stdout + result.stderr).toBe(0);
      return result;
    },
  };
}

export type Shell = ReturnType<typeof shellIn>;

/** Packs, clones and installs this checkout, in a folder that lasts as long as the test file. */
export function installations() {
  const parent = mkdtempSync(join(tmpdir(), "tidemark-install-"));
  afterAll(() => rmSync(parent, { recursive: true, force: true }), slow);

  return {
    /** As `npm run pack`, without building again. */
    async tarball() {
      const options = ["--config.ignore-scripts=true", "--pack-destination", parent];
      await shellIn(root).run(tool("pnpm"), ["pack", ...options]);
      return join(parent, `tidemark-${manifest.version}.tgz`);
    },

    /** The URL of a repository whose one commit holds the working tree. */
    async gitUrl() {
      const repository = shellIn(join(parent, "repository"));
      const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
      for (const file of (await shellIn(root).run("git", listing)).stdout.split("\0")) {
        if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository.folder, file));
      }
      const author = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
      for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Snapshot"]])
        await repository.run("git", args);
      const { stdout: commit } = await repository.run("git", ["rev-parse", "HEAD"]);
      return `git+file://${repository.folder}#${commit.trim()}`;
    },

    /** A new application, with the README's install line run in it. */
    async install(manager: (typeof managers)[number], source: string, node?: string) {
      const app = shellIn(mkdtempSync(join(parent, "app-")), node);
      writeFileSync(join(app.folder, "package.json"), '{ "type": "module" }');
      const allowBuild = source.startsWith("git+") ? [`--allow-build=tidemark@${source}`] : [];
      const { stdout, stderr } = await (manager === "npm"
        ? app.run("npm", ["install", source])
        : app.run(tool("pnpm"), ["add", ...allowBuild, source]));
      return { ...app, output: stdout + stderr };
    },
  };
}

const job = `
  createMemory({ embedder: false })
    .turn({ userId: "ines", sessionId: process.argv[2], input: process.argv[3] }, ({ messages }) => JSON.stringify(messages))
    .then(({ reply }) => console.log(reply));`;

/** What is said to an ES module is recalled by a CommonJS one, and by the command. */
export async function expectToRemember({ folder, run }: Shell) {
  rmSync(join(folder, ".tidemark"), { recursive: true, force: true });
  writeFileSync(join(folder, "job.mjs"), `import { createMemory } from "tidemark";${job}`);
  writeFileSync(join(folder, "job.cjs"), `const { createMemory } = require("tidemark");${job}`);
  const remembered = { stdout: expect.stringContaining("I live in Porto."), stderr: "" };
  expect(await run("node", ["job.mjs", "one", "I live in Porto."])).toMatchObject({ stderr: "" });
  expect(await run("node", ["job.cjs", "two", "Where do I live?"])).toMatchObject(remembered);
  expect(await run("node_modules/.bin/tidemark", ["export", "--user", "ines"])).toMatchObject(remembered);
  expect(existsSync(join(folder, "node_modules/tidemark/dist/index.d.mts"))).toBe(true);
}
