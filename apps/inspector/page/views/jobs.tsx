import type { VNode } from "preact";
import { Ask } from "../ask.tsx";
import { Card, count, Empty, Tag, Text, when } from "../parts.tsx";
import type { Route } from "../route.ts";

export function Jobs({ route }: { route: Route }): VNode {
  return (
    <Ask name="jobs" params={{ namespace: route.namespace }}>
      {({ backlog, parked }) => (
        <>
          <Card
            title="Waiting"
            aside={
              backlog.oldestEnqueuedAt &&
              `The oldest since ${when(new Date(backlog.oldestEnqueuedAt).toISOString())}`
            }
          >
            <div class="figures">
              {Object.entries(backlog.waiting).map(([lane, jobs]) => (
                <div key={lane}>
                  <b>{count(jobs)}</b> to {lane}
                </div>
              ))}
            </div>
          </Card>
          <Card
            title="Parked"
            aside={
              parked.length > 0 && (
                <>
                  Mend the cause, then run <code>tidemark jobs retry</code>
                </>
              )
            }
          >
            {backlog.parked === 0 && <Empty>No job keeps failing.</Empty>}
            {backlog.parked > parked.length && (
              <Empty>
                {count(backlog.parked - parked.length)} are not listed here. <code>tidemark jobs</code> names
                the namespaces that have some.
              </Empty>
            )}
            {parked.map(({ id, type, scope, error = "", attempts, enqueuedAt }) => (
              <div class="row" key={id}>
                <span class="lead">
                  <Tag tone="warn">{type}</Tag>
                </span>
                <div>
                  <Text text={error} />
                  <div class="meta">
                    {scope.type} {scope.id} · {attempts} attempts · {when(enqueuedAt)} · <code>{id}</code>
                  </div>
                </div>
              </div>
            ))}
          </Card>
        </>
      )}
    </Ask>
  );
}
