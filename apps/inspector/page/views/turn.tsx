import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Content, SentPrompt } from "tidemark";
import { Ask, type Sent } from "../ask.tsx";
import { TokenBar, totalOf } from "../charts.tsx";
import { describeContent, MessageRow } from "../messages.tsx";
import { Breakdown, Card, count, Degraded, Empty, MemoryLine, Tag, when } from "../parts.tsx";
import type { Route } from "../route.ts";

const newestShown = 1;

/** A system prompt or a list of tools, in whatever shape its SDK gave it. */
function asText(value: unknown): string {
  if (Array.isArray(value)) return value.map(asText).join("\n");
  if (typeof value === "string" || value === undefined) return value ?? "";
  const { text } = (value ?? {}) as { text?: unknown };
  return typeof text === "string" ? text : JSON.stringify(value, null, 2);
}

function Prompt({ prompt }: { prompt?: Sent<SentPrompt> }): VNode {
  const [whole, setWhole] = useState(false);
  if (!prompt) return <Empty>The provider keeps this history, so it is not recorded here.</Empty>;
  const { system, tools, messages, exact } = prompt;
  const hidden = whole ? 0 : Math.max(0, messages.length - newestShown);
  return (
    <>
      {!exact && (
        <p class="notice">Part of this prompt has since been forgotten or edited, or was never stored.</p>
      )}
      {asText(system) && <MessageRow from="system" text={asText(system)} />}
      {asText(tools) && <MessageRow from="tools" text={asText(tools)} />}
      {hidden > 0 && (
        <button type="button" class="more" onClick={() => setWhole(true)}>
          Show {count(hidden)} earlier
        </button>
      )}
      {messages.slice(hidden).map(({ role, content }, index) => (
        <MessageRow key={hidden + index} from={role} text={describeContent(content as Content)} />
      ))}
    </>
  );
}

export function Turn({ route }: { route: Route }): VNode {
  return (
    <Ask name="turn" params={route}>
      {({ report, prompt, memories }) => {
        const memoryOf = (id: string): (typeof memories)[number] | undefined =>
          memories.find((memory) => memory.id === id);
        const timings = Object.entries(report.timings).map(([step, ms]) => `${step} ${ms.toFixed(1)} ms`);
        return (
          <div class="split">
            <Card
              title="Prompt as sent"
              aside={`${count(totalOf(report))} of ${count(report.budget)} tokens`}
            >
              <div class="meta">
                {report.cut && <Tag tone="warn">cut: {report.cut}</Tag>}
                {report.aborted && <Tag tone="warn">aborted</Tag>}
                {[when(report.at), report.model, ...timings].filter(Boolean).join(" · ")}
              </div>
              <Degraded degraded={report.degraded} />
              <TokenBar turn={report} />
              <Prompt prompt={prompt} />
            </Card>
            <div>
              <Card title="Recalled" aside={report.hits.length}>
                {report.hits.length === 0 && <Empty>Nothing was added to this prompt.</Empty>}
                {report.hits.map(({ id, score, breakdown, shared }) => (
                  <div class="row" key={id}>
                    <span class="number lead">{score.toFixed(2)}</span>
                    <div>
                      {shared ? (
                        <Empty>From an included scope. The prompt shows its text.</Empty>
                      ) : (
                        <MemoryLine memory={memoryOf(id)} />
                      )}
                      <Breakdown breakdown={breakdown} />
                    </div>
                  </div>
                ))}
              </Card>
              <Card title="Kept">
                {report.verdicts.length === 0 && <Empty>No verdict is recorded for this turn.</Empty>}
                {report.verdicts.map(({ messageId, role, verdict, score, reason }) => (
                  <div class="row" key={messageId + role}>
                    <span class="lead">
                      <Tag tone={verdict === "skip" ? "plain" : "good"}>{verdict}</Tag>
                    </span>
                    <div>
                      The {role}'s message
                      <div class="meta">
                        {reason} · {score.toFixed(2)}
                      </div>
                    </div>
                  </div>
                ))}
                {report.decisions.map(({ action, factId, retiredIds = [], reason }, index) => (
                  <div class="row" key={index}>
                    <span class="lead">
                      <Tag tone={action === "REJECT" || action === "DELETE" ? "warn" : "good"}>{action}</Tag>
                    </span>
                    <div>
                      <div class="muted">{reason}</div>
                      {[...(factId ? [factId] : []), ...retiredIds].map((id) => (
                        <MemoryLine key={id} memory={memoryOf(id)} />
                      ))}
                    </div>
                  </div>
                ))}
              </Card>
            </div>
          </div>
        );
      }}
    </Ask>
  );
}
