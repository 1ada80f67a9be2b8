import type { VNode } from "preact";
import type { Content } from "tidemark";
import type { TurnSummary } from "../../src/queries.ts";
import { Ask, Pages } from "../ask.tsx";
import { CacheChart, cacheShareOf, TokenChart } from "../charts.tsx";
import { describeContent, MessageRow } from "../messages.tsx";
import { Card, count, Empty, percent, when } from "../parts.tsx";
import { hrefOf, type Route, scopeOf } from "../route.ts";
import { Turn } from "./turn.tsx";

export function Sessions({ route }: { route: Route }): VNode {
  return (
    <Card title="Sessions">
      <Pages name="sessions" params={scopeOf(route)}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty>
              No session is in the buffer. What was remembered from expired ones is under Facts and Search.
            </Empty>
          ) : (
            items.map(({ sessionId, length, updatedAt }) => (
              <a class="item" key={sessionId} href={hrefOf({ ...scopeOf(route), session: sessionId })}>
                <span class="text">{sessionId}</span>
                <span class="muted">
                  {count(length)} messages · {when(updatedAt)}
                </span>
              </a>
            ))
          )
        }
      </Pages>
    </Card>
  );
}

function Transcript({ session }: { session: Route }): VNode {
  return (
    <Card title="Transcript">
      <Pages name="transcript" params={session}>
        {({ items }) =>
          items.map(({ id, role, name, at, content, turnId }) => (
            <div key={id} class="said">
              <MessageRow
                from={role}
                note={[name, when(at)].filter(Boolean).join(" · ")}
                text={describeContent(content as Content)}
              />
              {turnId && role === "user" && <a href={hrefOf({ ...session, turn: turnId })}>See turn</a>}
            </div>
          ))
        }
      </Pages>
    </Card>
  );
}

export function Session({ route }: { route: Route }): VNode {
  const session = { ...scopeOf(route), session: route.session };
  const routeOf = ({ turnId, call }: TurnSummary): Route => ({
    ...session,
    turn: turnId,
    call: String(call),
  });
  return (
    <Ask name="turns" params={session}>
      {(turns) => {
        const selected = route.turn
          ? turns.find(({ turnId, call }) => turnId === route.turn && call === Number(route.call ?? 0))
          : turns.at(-1);
        if (!selected || route.view === "transcript") {
          return (
            <>
              {route.turn && <p class="notice">The session's journal no longer holds this turn.</p>}
              <Transcript session={session} />
            </>
          );
        }
        const chart = { turns, selected, hrefOf: (turn: TurnSummary) => hrefOf(routeOf(turn)) };
        const cached = cacheShareOf(turns);
        const place = turns.indexOf(selected);
        const step = (label: string, turn?: TurnSummary): VNode =>
          turn ? <a href={chart.hrefOf(turn)}>{label}</a> : <span class="muted">{label}</span>;
        return (
          <>
            <div class="split">
              <Card title="Prompt tokens" aside={`Cuts: ${turns.filter((turn) => turn.cut).length}`}>
                <TokenChart {...chart} />
              </Card>
              <Card
                title="Cache hits"
                aside={cached === undefined ? undefined : `${percent(cached)} of prompt tokens`}
              >
                {cached === undefined ? (
                  <Empty>No usage was reported. The SDK wrappers report it.</Empty>
                ) : (
                  <CacheChart {...chart} />
                )}
              </Card>
            </div>
            <div class="pager">
              {step("← Previous", turns[place - 1])}
              <b>
                Call {place + 1} of {turns.length}
              </b>
              {step("Next →", turns[place + 1])}
              <a class="end" href={hrefOf({ ...session, view: "transcript" })}>
                Transcript
              </a>
            </div>
            <Turn route={routeOf(selected)} />
          </>
        );
      }}
    </Ask>
  );
}
