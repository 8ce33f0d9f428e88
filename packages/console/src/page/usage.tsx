import type { JSX } from "preact";
import type { Activity, Quota, Subtree } from "../api.ts";
import { count, counted, rate, size } from "./format.ts";
import { url, useLoad } from "./requests.ts";
import { nodeLink, sessionLink } from "./route.ts";
import { Card, Empty, Problem } from "./widgets/card.tsx";

const QUOTA_WARNING = 0.8;

interface Bar {
  readonly label: string;
  readonly link: string;
  readonly note: string;
  readonly value: number;
  /** The value that fills the bar. Without it, the largest value does. */
  readonly limit?: number;
}

export function UsageView(): JSX.Element {
  const activity = useLoad<Activity>(url("activity"), { everyMs: 1000 });
  const quotas = useLoad<Quota[]>(url("quotas"), { everyMs: 2000 });
  const subtrees = useLoad<Subtree[]>(url("subtrees"), { everyMs: 10_000 });
  if (activity.error) return <Problem>{activity.error.message}</Problem>;

  const paths = activity.value?.paths.map(({ path, readsPerSecond, writesPerSecond }) => ({
    ...linkTo(path),
    note: `reads ${rate(readsPerSecond)} · writes ${rate(writesPerSecond)}`,
    value: readsPerSecond + writesPerSecond,
  }));
  const clients = activity.value?.clients.map(({ session, address, perSecond }) => ({
    label: address,
    link: sessionLink(session),
    note: rate(perSecond),
    value: perSecond,
  }));
  const largest = subtrees.value?.map(({ path, nodes, bytes }) => ({
    ...linkTo(path),
    note: `${counted(nodes, "node")} · ${size(bytes)}`,
    value: nodes,
  }));
  const limits = quotas.value?.map(({ path, resource, used, limit, hard }) => {
    const use =
      resource === "bytes" ? `${size(used)} of ${size(limit)}` : `${count(used)} of ${counted(limit, "node")}`;
    return { ...linkTo(path), note: `${use} · ${hard ? "hard" : "soft"}`, value: used, limit };
  });

  return (
    <div class="columns">
      <Bars title="Busiest paths" aside="sampled on this server" bars={paths} none="No requests seen yet." />
      <Bars title="Busiest clients" aside="on this server" bars={clients} none="No requests seen yet." />
      <Bars title="Largest subtrees" aside="as far as you may read" bars={largest} none="Nothing to show." />
      <Bars title="Quotas" aside="fullest first" bars={limits} none="No quotas on nodes that you may read." />
    </div>
  );
}

function linkTo(path: string): Pick<Bar, "label" | "link"> {
  return { label: path, link: nodeLink(path) };
}

function Bars(props: { title: string; aside: string; bars: readonly Bar[] | undefined; none: string }): JSX.Element {
  const { title, aside, bars, none } = props;
  const largest = Math.max(...(bars ?? []).map((bar) => bar.value));
  return (
    <Card title={title} aside={aside}>
      {!bars?.length && <Empty>{bars ? none : "Counting…"}</Empty>}
      <ul class="bars">
        {bars?.map(({ label, link, note, value, limit }, index) => {
          const full = limit ?? largest;
          const share = value >= full ? 1 : value / full;
          return (
            <li key={index} class={limit === undefined ? "" : toneOf(share)}>
              <a class="mono clipped" href={link} title={label}>
                {label}
              </a>
              <span class="muted">{note}</span>
              <progress value={share} aria-label={`${label}: ${note}`} />
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

function toneOf(share: number): string {
  if (share >= 1) return "bad";
  return share >= QUOTA_WARNING ? "warn" : "good";
}
