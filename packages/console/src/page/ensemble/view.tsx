import type { JSX } from "preact";
import type { Election, Overview } from "../../api.ts";
import { count, dateAndTime, duration, rate, size } from "../format.ts";
import { Card, Empty, Facts } from "../widgets/card.tsx";
import { Chart } from "../widgets/chart.tsx";
import { Members } from "./members.tsx";

export function EnsembleView({ overview, stale }: { overview: Overview; stale: boolean }): JSX.Element {
  const { totals, samples, elections } = overview;
  return (
    <div class={stale ? "stack stale" : "stack"}>
      <div class="columns wide-left">
        <Card title="Members" aside={`Epoch ${overview.epoch}`}>
          <Members overview={overview} />
        </Card>
        <Card title="Elections" aside="since this server started">
          {elections.length === 0 ? <Empty>None yet.</Empty> : <Timeline elections={elections} />}
        </Card>
      </div>
      <div class="columns">
        <Chart
          title="Throughput"
          samples={samples}
          lines={{ reads: "readsPerSecond", writes: "writesPerSecond" }}
          format={rate}
        />
        <Chart
          title="Latency"
          samples={samples}
          lines={{ "read p99": "readP99Ms", "write p99": "writeP99Ms", "write p50": "writeP50Ms" }}
          format={duration}
          logarithmic
        />
      </div>
      <section class="card totals" aria-label="Totals">
        <Facts
          facts={{
            Nodes: count(totals.nodes),
            Data: size(totals.dataBytes),
            Sessions: count(totals.sessions),
            Watches: count(totals.watches),
            Memory: size(totals.memoryBytes),
            Uptime: duration(totals.uptimeMs),
          }}
        />
      </section>
    </div>
  );
}

function Timeline({ elections }: { elections: readonly Election[] }): JSX.Element {
  return (
    <ol class="timeline">
      {elections.map(({ startedMs, cause, outcome }) => (
        <li key={startedMs} class={outcome ? "" : "bad"}>
          <strong>{outcome ? `Server ${outcome.leader} leads epoch ${outcome.epoch}` : "Looking for a leader"}</strong>
          <span>Cause: {cause}</span>
          <small class="muted">
            {dateAndTime(startedMs)}
            {outcome && ` · took ${duration(outcome.durationMs)}`}
          </small>
        </li>
      ))}
    </ol>
  );
}
