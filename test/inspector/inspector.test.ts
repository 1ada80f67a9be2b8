import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import fc from "fast-check";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findProgram, missing } from "../support/programs.ts";
import { root } from "../support/run-program.ts";
import { markup, seed } from "./seed.ts";

const folder = mkdtempSync(join(tmpdir(), "tidemark-inspector-"));
const executablePath = findProgram("chromium");
let server: ReturnType<typeof spawn>;
let url: URL;

beforeAll(async () => {
  await seed(join(folder, "memory.db"));
  writeFileSync(
    join(folder, "tidemark.config.mjs"),
    'export default { path: "memory.db", embedder: false };',
  );
  server = spawn(process.execPath, [join(root, "dist/cli/main.mjs"), "inspect", "--json"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  url = new URL(JSON.parse((await once(server.stdout, "data"))[0]).url);
}, 180_000);

afterAll(async () => {
  server.kill();
  const [code] = await once(server, "exit");
  rmSync(folder, { recursive: true });
  expect(code).toBe(0);
});

test("answers only its own page, on loopback, with the token", async () => {
  const authorization = `Bearer ${url.hash.replace("#token=", "")}`;
  const status = async (headers, path = "/api/scopes", method = "GET") =>
    (await once(get(url.origin + path, { headers, method }), "response"))[0].resume().statusCode;
  expect(url.hostname).toBe("127.0.0.1");
  expect(await status({ authorization })).toBe(200);
  expect(await status({})).toBe(401);
  expect(await status({ authorization: "Bearer guess" })).toBe(401);
  expect(await status({ authorization, host: "rebound.example" })).toBe(403);
  expect(await status({ authorization, origin: "http://elsewhere.example" })).toBe(403);
  expect(await status({ authorization }, "/api/scopes", "POST")).toBe(405);
  expect(await status({ authorization }, "/api/constructor")).toBe(404);
  expect(await status({ authorization }, "/api/facts")).toBe(400);
  expect(
    await status({ authorization }, encodeURI(`/api/search?user=ines&query=${"한".repeat(20_000)}`)),
  ).toBe(200);
});

test("any request is answered or refused, and none is a failure of the server", async () => {
  const headers = { authorization: `Bearer ${url.hash.replace("#token=", "")}` };
  const value = fc.oneof(
    fc.constantFrom(
      "ines",
      "first-chat",
      "all",
      "",
      "-1",
      "1e99",
      "NaN",
      "\0",
      "__proto__",
      "x".repeat(2000),
    ),
    fc.string({ unit: "binary" }),
  );
  const names = ["namespace", "user", "group", "session", "turn", "call", "id", "query", "status", "cursor"];
  const views = "scopes sessions turns turn transcript facts conflicts history search explain jobs".split(
    " ",
  );
  const asked = fc
    .tuple(fc.constantFrom(...views), fc.dictionary(fc.constantFrom(...names), value, { maxKeys: 3 }))
    .map(
      ([view, params]) =>
        `/api/${view}?${new URLSearchParams({ user: "ines", session: "first-chat", ...params })}`,
    );
  const odd = fc.constantFrom("//", "//[", "/%", "/api/facts?user=%ff", "/../package.json", "*");
  await fc.assert(
    fc.asyncProperty(fc.oneof({ arbitrary: asked, weight: 9 }, odd), async (path) => {
      const [response] = await once(get(url, { path, headers }), "response");
      expect([200, 400, 404], await text(response)).toContain(response.statusCode);
    }),
    { seed: 1, numRuns: 300 },
  );
});

describe.skipIf(missing("The inspector's page", "chromium", executablePath))(
  "in Chromium",
  { timeout: 90_000 },
  () => {
    let browser: Awaited<ReturnType<typeof chromium.launch>>;
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath });
    }, 120_000);
    afterAll(() => browser.close());

    /** Set TIDEMARK_SCREENSHOTS to a folder to keep a picture of each view. */
    async function visit(colorScheme = "light") {
      const page = await browser.newPage({ viewport: { width: 1360, height: 900 }, colorScheme });
      page.setDefaultTimeout(20_000);
      const errors = [];
      page
        .on("pageerror", (error) => errors.push(error))
        .on("console", (line) => line.type() === "error" && errors.push(line.text()));
      await page.goto(url.href);
      const click = (name) => page.getByRole("link", { name }).first().click();
      async function shows(view, ...texts) {
        for (const text of texts)
          await page.locator("main").getByText(text).filter({ visible: true }).first().waitFor();
        await page.locator(".loading").first().waitFor({ state: "detached" });
        expect(errors).toEqual([]);
        expect(await page.title()).toBe("Tidemark inspector");
        expect(await page.locator("body img, body script").count()).toBe(0);
        if (process.env.TIDEMARK_SCREENSHOTS)
          await page.screenshot({
            path: join(process.env.TIDEMARK_SCREENSHOTS, `${view}-${colorScheme}.png`),
          });
      }
      async function type(label, text) {
        await page.getByLabel(label).fill(text);
        await page.keyboard.press("Enter");
      }
      return { page, click, shows, type };
    }

    test.each(["light", "dark"])(
      "shows a turn with its prompt, hits, verdict, decisions and charts, in %s",
      async (scheme) => {
        const { page, click, shows } = await visit(scheme);
        await click("ines");
        expect(page.url()).not.toContain("token");
        await shows("sessions", "first-chat", "summer-trip");
        await click("summer-trip");
        await shows(
          "turn",
          "You are a travel assistant",
          "이름 기억해?",
          "UPDATE",
          "I live in Porto.",
          "of prompt tokens",
        );
        expect(await page.locator("line.cut").count()).toBeGreaterThan(0);
        await page.locator("svg a:has(line.cut)").first().click();
        await shows("cut", /^cut: /);
      },
    );

    test("renders stored markup as text", async () => {
      const { click, shows } = await visit();
      for (const name of ["ines", "first-chat", "Transcript"]) await click(name);
      await shows("transcript", markup, "보리, 예쁜 이름이네요!");
      await click("book-club");
      await shows("group", markup);
      await click("Background jobs");
      await shows("jobs", `The classifier failed on ${markup}`);
    });

    test("shows facts with their history, sources and conflicts", async () => {
      const { page, click, shows } = await visit("dark");
      for (const name of ["ines", "Facts", /Graz/]) await click(name);
      await shows("facts", "I live in Porto.", "In first-chat", "In summer-trip");
      expect(await page.locator(".card", { hasText: "Conflicts to review" }).textContent()).toMatch(
        /nurse.*teacher/,
      );
    });

    test("searches, and says why a memory was not recalled", async () => {
      const { page, click, shows, type } = await visit();
      for (const name of ["ines", "Search"]) await click(name);
      await type("Ask as the user would", "고양이 이름");
      await shows("search", "보리야", "in the prompt");
      await type("Words from the memory", "peanuts");
      await click(/allergic/);
      await shows("why", "Terms it lacks");
      expect(await page.locator(".verdict").textContent()).toMatch(
        /^(It is a hit, but|It is not|Others rank|Nothing)/,
      );
    });

    test("says so when the token is missing", async () => {
      const page = await browser.newPage();
      await page.goto(url.origin);
      expect(await page.getByRole("alert").textContent()).toContain("with its token");
    });
  },
);
