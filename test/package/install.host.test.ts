import { beforeAll, describe, test } from "vitest";
import { missing } from "../support/programs.ts";
import { expectToRemember, installations, installedNode, managers, slow } from "./installing.ts";

const node24 = installedNode("node24");

describe.skipIf(missing("Git installs on Node 24", "TIDEMARK_TOOLS", node24))("from a git URL", () => {
  const installs = installations();
  let url: string;
  beforeAll(async () => {
    url = await installs.gitUrl();
  }, slow);

  test.for(managers)("installs with %s and remembers, on Node 24", { timeout: slow }, async (manager) =>
    expectToRemember(await installs.install(manager, url, node24)),
  );
});
