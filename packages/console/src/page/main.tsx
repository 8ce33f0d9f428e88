import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Identity, Overview } from "../api.ts";
import { Account, ANONYMOUS } from "./account.tsx";
import { EnsembleView } from "./ensemble/view.tsx";
import { healthOf } from "./health.ts";
import { url, useLoad } from "./requests.ts";
import { useRoute } from "./route.ts";
import { SessionsView } from "./sessions.tsx";
import { ThemeSwitch } from "./theme.tsx";
import { TreeView } from "./tree/view.tsx";
import { UsageView } from "./usage.tsx";

const VIEWS = { ensemble: "Ensemble", tree: "Tree", sessions: "Sessions", usage: "Usage" };

function Console(): JSX.Element {
  const route = useRoute();
  const view = Object.hasOwn(VIEWS, route.view) ? route.view : "ensemble";
  const [identity, setIdentity] = useState<Identity>(ANONYMOUS);
  const overview = useLoad<Overview>(url("overview"), { everyMs: 1000 });
  const health = healthOf(overview);
  const server = overview.value && (overview.value.standalone ? "Standalone" : `Server ${overview.value.id}`);

  useEffect(() => {
    document.title = [health?.title, server, "Rookery"].filter(Boolean).join(" · ");
  }, [health?.title, server]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/ensemble">
          <img src="icon.svg" alt="" width="26" height="26" />
          Rookery
        </a>
        <nav aria-label="Views">
          {Object.entries(VIEWS).map(([name, label]) => (
            <a key={name} href={`#/${name}`} aria-current={name === view ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        {server && <span class={`dot ${health?.tone}`}>{server}</span>}
        <ThemeSwitch />
        <Account identity={identity} onChange={setIdentity} />
      </header>
      {/* The key drops everything that was loaded under another identity. */}
      <main key={identity}>
        {health && (view === "ensemble" || health.tone === "bad") && (
          <p class={`verdict ${health.tone}`} role="status">
            <strong class={`dot ${health.tone}`}>{health.title}</strong> <span>{health.detail}</span>
          </p>
        )}
        {view === "ensemble" && overview.value && <EnsembleView overview={overview.value} stale={!!overview.error} />}
        {view === "tree" && <TreeView path={route.query.get("path") || "/"} signedIn={identity.user !== null} />}
        {view === "sessions" && <SessionsView selected={route.query.get("id")} />}
        {view === "usage" && <UsageView />}
      </main>
    </>
  );
}

render(<Console />, document.body);
