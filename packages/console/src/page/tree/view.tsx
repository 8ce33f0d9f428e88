import type { JSX } from "preact";
import { useReducer, useRef } from "preact/hooks";
import type { NodeDetails } from "../../api.ts";
import { url, useLoad } from "../requests.ts";
import { nodeLink } from "../route.ts";
import { Problem } from "../widgets/card.tsx";
import { ChildList } from "./child-list.tsx";
import { NodePanel } from "./node-panel.tsx";
import { childOf, parentOf } from "./paths.ts";

export function TreeView({ path, signedIn }: { path: string; signedIn: boolean }): JSX.Element {
  const [revision, refresh] = useReducer<number, void>((edits) => edits + 1, 0);
  const { value: node, error, outdated } = useLoad<NodeDetails>(url("node", { path }), { everyMs: 1000, revision });

  // A leaf is listed among its siblings. Until the new node has arrived, the list stays as it is.
  const folder = useRef<string | null>(null);
  if (!outdated && (node || error)) folder.current = !error && node?.stat.numChildren ? path : parentOf(path);

  return (
    <div class="stack">
      <PathBar path={path} />
      <div class="columns wide-right">
        {folder.current !== null && <ChildList folder={folder.current} selected={path} revision={revision} />}
        <div class="stack">
          {error && <Problem>{error.message}</Problem>}
          {node && (!error || (node.path === path && error.code !== "NoAuth")) && (
            <NodePanel key={node.path} node={node} gone={!!error} signedIn={signedIn} onChange={refresh} />
          )}
        </div>
      </div>
    </div>
  );
}

function PathBar({ path }: { path: string }): JSX.Element {
  let reached = "/";
  const steps = path
    .split("/")
    .filter(Boolean)
    .map((name) => {
      reached = childOf(reached, name);
      return { name, link: nodeLink(reached) };
    });

  const go = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get("path"));
    location.hash = nodeLink(`/${typed.split("/").filter(Boolean).join("/")}`);
    event.currentTarget.reset();
  };

  return (
    <div class="path-bar">
      <nav aria-label="Path">
        <a href={nodeLink("/")}>root</a>
        {steps.map(({ name, link }) => (
          <a key={link} href={link}>
            {name}
          </a>
        ))}
      </nav>
      <form onSubmit={go}>
        <input name="path" aria-label="Go to path" placeholder="Go to path" spellcheck={false} autocomplete="off" />
      </form>
    </div>
  );
}
