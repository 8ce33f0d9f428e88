import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NodeData, NodeDetails } from "../../api.ts";
import { count, dateAndTime, duration, size } from "../format.ts";
import { url, useLoad } from "../requests.ts";
import { sessionLink } from "../route.ts";
import { Card, Facts } from "../widgets/card.tsx";
import { DataCard } from "./data-card.tsx";
import { CreateDialog, DeleteDialog, EditDialog } from "./edit-dialogs.tsx";
import { nameOf } from "./paths.ts";

const PERMISSIONS = ["read", "write", "create", "delete", "admin"];

interface Props {
  readonly node: NodeDetails;
  /** It can no longer be loaded. An open dialog stays, so that nothing typed is lost. */
  readonly gone: boolean;
  readonly signedIn: boolean;
  readonly onChange: () => void;
}

export function NodePanel({ node, gone, signedIn, onChange }: Props): JSX.Element {
  const { path, stat } = node;
  const [dialog, setDialog] = useState<"create" | "edit" | "delete" | null>(null);
  // The data may be a megabyte, so it is fetched only when the Stat says that it has changed.
  const content = useLoad<NodeData>(url("data", { path }), { revision: `${stat.mzxid} ${gone}` }).value;
  const onClose = (): void => {
    setDialog(null);
    onChange();
  };

  return (
    <>
      <div class="stack" hidden={gone}>
        <header class="node-title">
          <h1 class="mono">{nameOf(path)}</h1>
          <span class="tag">{node.ttlMs === null ? node.kind : `TTL ${duration(node.ttlMs)}`}</span>
          <div class="row">
            <button type="button" disabled={!content} onClick={() => setDialog("edit")}>
              Edit data
            </button>
            <button type="button" disabled={node.kind === "ephemeral"} onClick={() => setDialog("create")}>
              New child
            </button>
            <button type="button" disabled={path === "/"} onClick={() => setDialog("delete")}>
              Delete
            </button>
          </div>
        </header>
        <DataCard content={content} />
        <Card title="Stat">
          <Facts
            facts={{
              Created: stat.ctime === 0 ? "–" : dateAndTime(stat.ctime),
              Modified: stat.mtime === 0 ? "–" : dateAndTime(stat.mtime),
              Owner: node.owner === null ? "none" : <a href={sessionLink(node.owner)}>{node.owner}</a>,
              czxid: stat.czxid,
              mzxid: stat.mzxid,
              pzxid: stat.pzxid,
              version: stat.version,
              cversion: stat.cversion,
              aversion: stat.aversion,
              Size: size(stat.dataLength),
              Children: count(stat.numChildren),
            }}
          />
        </Card>
        <AclCard acl={node.acl} />
      </div>
      {dialog === "edit" && content && <EditDialog path={path} latest={content} onClose={onClose} />}
      {dialog === "create" && <CreateDialog parent={path} signedIn={signedIn} onClose={onClose} />}
      {dialog === "delete" && <DeleteDialog node={node} onClose={onClose} />}
    </>
  );
}

function AclCard({ acl }: Pick<NodeDetails, "acl">): JSX.Element {
  return (
    <Card title="ACL">
      <ul class="entries">
        {acl.map(({ scheme, id, perms }, index) => (
          <li key={index}>
            <span class="mono">
              {scheme}:{id}
            </span>
            <span class="row">
              {PERMISSIONS.filter((_, bit) => perms & (1 << bit)).map((name) => (
                <span key={name} class="tag">
                  {name}
                </span>
              ))}
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
