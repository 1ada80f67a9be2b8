import { hash, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { errorMessage, isTidemarkError, limits } from "@tidemark/core";
import { type Memory, redact } from "tidemark";
import { type Answers, queriesFor } from "./queries.ts";

export interface Inspector {
  /** With the token in its fragment, which a browser sends to no server. */
  url: string;
  close(): Promise<void>;
}

interface Answer {
  status: number;
  type: string;
  body: string | Buffer;
}

const files: Record<string, [name: string, type: string]> = {
  "/": ["index.html", "text/html; charset=utf-8"],
  "/page.js": ["page.js", "text/javascript; charset=utf-8"],
  "/page.css": ["page.css", "text/css; charset=utf-8"],
};

const headers = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "cache-control": "no-store",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
};

/** Room for the longest query, percent-encoded. */
const maxHeaderSize = 10 * limits.query;

const json = (status: number, value: unknown): Answer => ({
  status,
  type: "application/json",
  body: JSON.stringify(value),
});
const refusal = (status: number, error: string): Answer => json(status, { error });
const sameSecret = (a: string, b: string): boolean =>
  timingSafeEqual(hash("sha256", a, "buffer"), hash("sha256", b, "buffer"));

function failure(error: unknown): Answer {
  const wrongRequest = isTidemarkError(error, "invalid_input") || isTidemarkError(error, "limit_exceeded");
  return refusal(
    isTidemarkError(error, "not_found") ? 404 : wrongRequest ? 400 : 500,
    redact(errorMessage(error)),
  );
}

/** Serves the built page in `folder`, and read-only answers about `memory`, on loopback. Port 0 takes a free one. */
export async function startInspector(
  memory: Memory,
  { folder, port }: { folder: URL; port: number },
): Promise<Inspector> {
  const token = randomBytes(24).toString("base64url");

  async function answer({
    method,
    url = "/",
    headers: { host = "", origin, authorization = "" },
  }: IncomingMessage): Promise<Answer> {
    // Any port passes, so that an SSH tunnel works; a name that an attacker resolves to loopback does not.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host))
      return refusal(403, "The inspector answers only as 127.0.0.1 or localhost.");
    if (origin !== undefined && origin !== `http://${host}`)
      return refusal(403, "The inspector answers only its own page.");
    if (method !== "GET") return refusal(405, "The inspector is read-only.");
    if (!url.startsWith("/")) return refusal(404, "There is no such page.");
    const { pathname, searchParams } = new URL(`http://localhost${url}`);
    const file = files[pathname];
    if (file) return { status: 200, type: file[1], body: await readFile(new URL(file[0], folder)) };
    if (!sameSecret(authorization, `Bearer ${token}`))
      return refusal(401, "Open the address that `tidemark inspect` printed, with its token.");
    const queries = queriesFor(memory, Object.fromEntries(searchParams));
    const name = pathname.replace(/^\/api\//, "");
    return Object.hasOwn(queries, name)
      ? json(200, await queries[name as keyof Answers]())
      : refusal(404, "There is no such page.");
  }

  const server = createServer({ maxHeaderSize }, async (request, response) => {
    const { status, type, body } = await answer(request).catch(failure);
    response.writeHead(status, { ...headers, "content-type": type }).end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/#token=${token}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
