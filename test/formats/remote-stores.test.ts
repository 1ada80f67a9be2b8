import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { migrateStore, sqliteStore } from "tidemark";
import { expect, it } from "vitest";
import { scratchMemory } from "../support/scratch.ts";
import { onEach } from "../support/stores/index.ts";
import { expectLongTermTier, fixtures, releases } from "./releases.ts";
import { remoteBackends } from "./remote-backends.ts";
import { ines, room, storyOptions } from "./story.ts";

for (const [file, backend] of Object.entries(remoteBackends)) {
  onEach([backend], (newSpace) => {
    it.each(releases)("opens what %s stored", async (release) => {
      const space = await newSpace();
      await space.restore?.(brotliDecompressSync(readFileSync(join(fixtures, release, file))).toString());
      const store = await space.open();

      const copy = sqliteStore(":memory:");
      const report = await migrateStore({ from: store, to: copy });
      await copy.close();
      expect(report).toMatchObject({
        scopes: 2,
        verified: report.memories,
        unembedded: backend.embeds ? report.memories : 0,
      });

      const memory = scratchMemory({ ...storyOptions, store, timeouts: { search: "20s" } });
      const { hits } = await memory
        .namespace("club")
        .recall({ userId: room.userId, groupId: room.groupId, query: "부산" });
      expect(hits[0]?.sources).toEqual(["busan"]);
      const filtered = await memory.recall({
        ...ines,
        query: "kayak",
        kinds: ["episode"],
        filter: { app: "travel" },
      });
      expect(filtered.hits[0]?.sources).toEqual(["kayak"]);
      await expectLongTermTier(memory);

      await memory.erase(ines);
      expect(await space.dump()).not.toMatch(/Porto|kayak|ines/);
    });
  });
}
