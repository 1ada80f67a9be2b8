import { withinLimit } from "@tidemark/buffer";
import { type Content, functionSchema, type Message, messageSchema, type Part, parse } from "@tidemark/core";
import * as z from "zod";
import type { ApiContext } from "../api-context.ts";
import { type Call, checkBegin, checkTurn } from "./call.ts";
import { openTurn } from "./open-turn.ts";
import type { BeginOptions, Infer, OpenTurn, Reply, TurnOptions, TurnResult } from "./types.ts";

export interface TurnCalls {
  /** The whole loop for any model: reads the session, recalls, calls `infer`, and records the turn. */
  turn<Given extends Reply>(
    options: TurnOptions,
    infer: (request: Parameters<Infer>[0]) => Given | Promise<Given>,
  ): Promise<TurnResult<Given>>;
  /** The same for one call of a loop that keeps its own history. The wrappers are built on it. */
  begin(options: BeginOptions): Promise<OpenTurn>;
}

/** How long `close` waits for a turn that `begin` opened, since a stream that no one reads never ends. */
const openTurnGraceMs = 5000;

const inferSchema = functionSchema<Infer>();
const replySchema = z.array(messageSchema);

/** Gives the messages as they came, since the write has its own way with one that is too large. */
function checkReply(reply: Reply): Message[] {
  if (typeof reply === "string") return [{ role: "assistant", content: reply }];
  const messages = [reply].flat();
  const small = messages.map((message) => withinLimit(message, "The reply"));
  parse(replySchema, small, "reply: infer must give text, a message or a list of messages");
  return messages;
}

function copyOfPart(part: Part): Part {
  return part.type === "text" && !part.native ? { ...part } : structuredClone(part);
}

/** The window is shared with later turns, and a caller may well add to a message or mark a part. */
function copyOf(message: Message): Message {
  const content: Content =
    typeof message.content === "string" ? message.content : message.content.map(copyOfPart);
  return { ...message, content };
}

export function turnCalls(api: ApiContext): TurnCalls {
  const open = (check: () => Call, graceMs: number): Promise<OpenTurn> =>
    api.call(async () => openTurn(api.runtime, check(), api.hold(graceMs)));

  return {
    async turn(options, infer) {
      parse(inferSchema, infer, "infer");
      const turn = await open(() => checkTurn(api, options), Number.POSITIVE_INFINITY);
      try {
        const messages = turn.messages.map(copyOf);
        const sent = new Set<unknown>(messages);
        const reply = await turn.infer(() => infer({ messages }));
        // Agent loops often give the whole conversation back, of which only the end is new.
        const added = Array.isArray(reply) ? reply.filter((message) => !sent.has(message)) : reply;
        return { ...(await turn.finish(checkReply(added))), reply };
      } catch (error) {
        turn.fail(error);
        throw error;
      }
    },
    begin: (options) => open(() => checkBegin(api, options), openTurnGraceMs),
  };
}
