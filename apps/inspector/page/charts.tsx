import type { VNode } from "preact";
import type { TurnSummary as Turn } from "../src/queries.ts";
import { count, percent } from "./parts.tsx";

interface ChartProps {
  turns: Turn[];
  selected?: Turn;
  hrefOf(turn: Turn): string;
}

const parts = ["system", "tools", "summary", "window", "recall"] as const;
const fewestSlots = 30;

export const totalOf = ({ tokens }: Turn): number => parts.reduce((sum, part) => sum + tokens[part], 0);

/** A stacked bar for each call, each a link to it. Segments are shares of the chart's height. */
function Bars({
  turns,
  selected,
  hrefOf,
  top,
  height,
  segments,
  describe,
}: ChartProps & {
  top: string;
  height: number;
  segments(turn: Turn): [name: string, share: number][];
  describe(turn: Turn): string;
}): VNode {
  return (
    <div class="chart">
      <div class="axis">
        <span>{top}</span>
        <span>0</span>
      </div>
      <svg
        viewBox={`0 0 ${Math.max(turns.length, fewestSlots)} 1`}
        preserveAspectRatio="none"
        height={height}
        aria-label="A bar for each model call"
      >
        {turns.map((turn, x) => {
          let y = 1;
          return (
            <a key={hrefOf(turn)} href={hrefOf(turn)} class={turn === selected ? "selected" : undefined}>
              <title>{describe(turn)}</title>
              <rect class="column" x={x} width={1} height={1} />
              {segments(turn).map(([name, share]) => {
                y -= share;
                return (
                  share > 0 && <rect key={name} class={name} x={x + 0.12} width={0.76} y={y} height={share} />
                );
              })}
              {turn.cut && <line class="cut" x1={x} x2={x} y1={0} y2={1} />}
            </a>
          );
        })}
      </svg>
    </div>
  );
}

export function TokenChart(props: ChartProps): VNode {
  const top = Math.max(1, ...props.turns.map(totalOf));
  return (
    <>
      <Bars
        {...props}
        top={count(top)}
        height={120}
        segments={({ tokens }) => parts.map((part) => [part, tokens[part] / top])}
        describe={(turn) => `${count(totalOf(turn))} tokens${turn.cut ? `, after a cut (${turn.cut})` : ""}`}
      />
      <div class="legend">
        {parts.map((part) => (
          <span key={part}>
            <i class={part} />
            {part}
          </span>
        ))}
        <span>
          <i class="cut" />
          cut
        </span>
      </div>
    </>
  );
}

export function cacheShareOf(turns: Turn[]): number | undefined {
  const input = turns.reduce((sum, { usage }) => sum + (usage?.inputTokens ?? 0), 0);
  return input > 0
    ? turns.reduce((sum, { usage }) => sum + (usage?.cacheReadTokens ?? 0), 0) / input
    : undefined;
}

export function CacheChart(props: ChartProps): VNode {
  const shareOf = (turn: Turn): number => cacheShareOf([turn]) ?? 0;
  return (
    <Bars
      {...props}
      top="100%"
      height={120}
      segments={(turn) => [["cached", shareOf(turn)]]}
      describe={(turn) => `${percent(shareOf(turn))} read from the cache`}
    />
  );
}

/** One prompt's tokens by part. */
export function TokenBar({ turn }: { turn: Turn }): VNode {
  return (
    <>
      <div class="stack">
        {parts.map((part) => (
          <i key={part} class={part} style={{ flexGrow: turn.tokens[part] }} />
        ))}
      </div>
      <div class="legend">
        {parts.map((part) => (
          <span key={part}>
            <i class={part} />
            {part} <b>{count(turn.tokens[part])}</b>
          </span>
        ))}
      </div>
    </>
  );
}
