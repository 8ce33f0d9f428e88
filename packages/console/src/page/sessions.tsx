import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SessionDetails, SessionList } from "../api.ts";
import { count, counted, dateAndTime, duration } from "./format.ts";
import { url, useLoad } from "./requests.ts";
import { nodeLink, sessionLink } from "./route.ts";
import { Card, Empty, Facts, Problem } from "./widgets/card.tsx";

const REFRESH = { everyMs: 2000 };

export function SessionsView({ selected }: { selected: string | null }): JSX.Element {
  const [contains, setContains] = useState("");
  const { value, error } = useLoad<SessionList>(url("sessions", { contains }), REFRESH);
  if (error) return <Problem>{error.message}</Problem>;
  const { sessions = [], matches = 0 } = value ?? {};
  const shown = sessions.length < matches ? `the first ${sessions.length} of ` : "";

  return (
    <div class="columns wide-left">
      <Card title="Sessions" aside={value && shown + counted(matches, "session")}>
        <input
          type="search"
          aria-label="Filter sessions"
          placeholder="Filter by session id or address"
          onInput={(event) => setContains(event.currentTarget.value.trim())}
        />
        <div class="scrolling">
          <table>
            <thead>
              <tr>
                <th>Session</th>
                <th>Client</th>
                <th class="number">Timeout</th>
                <th class="number">Ephemerals</th>
                <th class="number">Watches</th>
              </tr>
            </thead>
            <tbody>
              {sessions.map(({ id, connection, timeoutMs, ephemerals }) => (
                <tr key={id} aria-current={id === selected}>
                  <td class="mono">
                    <a href={sessionLink(id)}>{id}</a>
                  </td>
                  <td>{connection?.address ?? <span class="muted">not on this server</span>}</td>
                  <td class="number">{duration(timeoutMs)}</td>
                  <td class="number">{count(ephemerals)}</td>
                  <td class="number">{connection ? count(connection.watches) : "–"}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        {value && matches === 0 && <Empty>No sessions.</Empty>}
      </Card>
      {selected === null ? (
        <Empty>Choose a session to see its ephemerals and watches.</Empty>
      ) : (
        <SessionPanel key={selected} id={selected} />
      )}
    </div>
  );
}

function SessionPanel({ id }: { id: string }): JSX.Element | null {
  const { value, error } = useLoad<SessionDetails>(url("session", { id }), REFRESH);
  if (error) return <Problem>{error.message}</Problem>;
  if (!value) return null;
  const { connection, ephemerals } = value.session;

  return (
    <div class="stack">
      <Card title={`Session ${id}`}>
        {connection ? (
          <Facts facts={{ Client: connection.address, Connected: dateAndTime(connection.sinceMs) }} />
        ) : (
          <p class="muted">It is not connected to this server. Only the server that it is on knows its watches.</p>
        )}
      </Card>
      <Paths title="Ephemerals" total={ephemerals} entries={value.ephemerals} />
      {connection && <Paths title="Watches" total={connection.watches} entries={value.watches} />}
    </div>
  );
}

function Paths(props: {
  title: string;
  total: number;
  entries: readonly { path: string; kind?: string }[];
}): JSX.Element {
  const { title, total, entries } = props;
  return (
    <Card title={title} aside={entries.length < total && `${count(entries.length)} of ${count(total)} shown`}>
      {total === 0 && <Empty>None.</Empty>}
      <ul class="entries">
        {entries.map(({ path, kind }) => (
          <li key={`${kind}${path}`}>
            <a class="mono" href={nodeLink(path)}>
              {path}
            </a>
            {kind && <span class="tag">{kind}</span>}
          </li>
        ))}
      </ul>
    </Card>
  );
}
