import { storeConformance } from "tidemark/testing";
import { describe, it } from "vitest";
import { backends, onEach } from "../support/stores/index.ts";
import { sqlite } from "../support/stores/sqlite.ts";
import { oddTextTests } from "./odd-text-tests.ts";
import { remoteTests } from "./remote-tests.ts";

onEach(backends, (newSpace, backend) => {
  storeConformance({ describe, it, embeds: backend.embeds, open: async () => (await newSpace()).open() });
  oddTextTests(newSpace);
  if (backend !== sqlite) describe("across a network", () => remoteTests(newSpace, backend));
});
