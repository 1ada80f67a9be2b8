import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { missing } from "../support/programs.ts";
import { root } from "../support/run-program.ts";
import {
  expectToRemember,
  installations,
  installedNode,
  managers,
  shellIn,
  slow,
  tool,
} from "./installing.ts";

const installs = installations();
let tarball: string;
beforeAll(async () => {
  tarball = await installs.tarball();
}, slow);

test("every entry point is exported", () => {
  const entries = readdirSync(join(root, "src")).map((file) =>
    `./${file.replace(/\.ts$/, "")}`.replace("./index", "."),
  );
  expect(Object.keys(manifest.exports).sort()).toEqual([...entries, "./package.json"].sort());
});

test("publint and attw pass", { timeout: slow }, async () => {
  await shellIn(root).run(tool("publint"), ["run", "--strict", tarball]);
  await shellIn(root).run(tool("attw"), [tarball]);
});

describe.each(managers)("from the tarball, with %s", { timeout: slow }, (manager) => {
  let app: Awaited<ReturnType<typeof installs.install>>;
  beforeAll(async () => {
    app = await installs.install(manager, tarball);
  }, slow);

  test("warns of nothing, installs no vendor SDK, and has a command", async () => {
    expect(app.output).not.toMatch(/install-scripts|build scripts|deprecated|EBADENGINE|peer/i);
    for (const peer of Object.keys(manifest.peerDependencies))
      expect(existsSync(join(app.folder, "node_modules", peer)), peer).toBe(false);
    const { stdout } = await app.run("node_modules/.bin/tidemark", ["demo", "--keywords"]);
    expect(stdout).toContain("I moved to Graz");
  });

  test("remembers, on this Node", () => expectToRemember(app));

  const [node22, node24] = ["node22", "node24"].map(installedNode);
  test.skipIf(missing("The package on Node 22", "TIDEMARK_TOOLS", node22))("remembers, on Node 22", () =>
    expectToRemember(shellIn(app.folder, node22)),
  );
  test.skipIf(missing("The package on Node 24", "TIDEMARK_TOOLS", node24))(
    "installs and remembers, on Node 24",
    async () => expectToRemember(await installs.install(manager, tarball, node24)),
  );

  test.each([
    ["nodenext", "nodenext"],
    ["preserve", "bundler"],
  ])("has types that need no other package, with %s and %s", async (module, resolution) => {
    const program = `import { createMemory } from "tidemark";
      export const text: Promise<string> = createMemory().recall({ userId: "u", query: "q" }).then((found) => found.text);
      declare const maybe: string | undefined;
      const memory = createMemory({ path: maybe, timeZone: maybe });
      memory.facts.list({ userId: "u", groupId: maybe, cursor: maybe });
      memory.turn({ userId: "u", sessionId: "s", input: "i", id: maybe, name: maybe }, () => "r");
      // @ts-expect-error A query is needed.
      createMemory().recall({ userId: "u" });`;
    const files = ["use.mts", "use.cts"];
    for (const file of files) writeFileSync(join(app.folder, file), program);
    const options = ["--noEmit", "--strict", "--exactOptionalPropertyTypes"];
    options.push("--module", module, "--moduleResolution", resolution);
    await app.run(tool("tsc"), [...options, ...files]);
  });
});

// Each of these builds the package. The same on Node 24 is in install.host.test.ts.
describe("from a git URL", { timeout: slow }, () => {
  let url: string;
  beforeAll(async () => {
    url = await installs.gitUrl();
  }, slow);

  test.each(managers)("installs with %s and remembers, on this Node", async (manager) =>
    expectToRemember(await installs.install(manager, url)),
  );
});
