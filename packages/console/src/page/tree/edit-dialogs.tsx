import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NewNode, NodeData, NodeDetails } from "../../api.ts";
import { fromBase64, fromHex, fromText, isEditable, toBase64, toHex, toText } from "../bytes.ts";
import { request, url } from "../requests.ts";
import { nodeLink } from "../route.ts";
import { FormDialog } from "../widgets/form-dialog.tsx";
import { childOf, parentOf } from "./paths.ts";

export function EditDialog(props: { path: string; latest: NodeData; onClose: () => void }): JSX.Element {
  const { path, latest, onClose } = props;
  const [original] = useState(latest);

  const save = async (form: FormData): Promise<void> => {
    const version = Number(form.get("overwrite") ?? original.version);
    await request("PUT", url("data", { path }), { data: dataIn(form), version } satisfies NodeData);
  };
  return (
    <FormDialog title="Edit data" action="Save" submit={save} onClose={onClose}>
      <p class="muted">
        <code>{path}</code> is saved only if it is still at version {original.version}.
      </p>
      <DataField initial={original.data ?? ""} />
      {latest.version !== original.version && (
        <label class="check warn" key={latest.version}>
          <input type="checkbox" name="overwrite" value={latest.version} />
          It has been changed meanwhile. Overwrite version {latest.version}.
        </label>
      )}
    </FormDialog>
  );
}

export function CreateDialog(props: { parent: string; signedIn: boolean; onClose: () => void }): JSX.Element {
  const { parent, signedIn, onClose } = props;
  const create = async (form: FormData): Promise<void> => {
    const node: NewNode = {
      data: dataIn(form),
      sequential: form.has("sequential"),
      acl: form.get("acl") as NewNode["acl"],
    };
    const address = url("node", { path: childOf(parent, String(form.get("name"))) });
    location.hash = nodeLink((await request<{ path: string }>("POST", address, node)).path);
  };
  return (
    <FormDialog title="New child" action="Create" submit={create} onClose={onClose}>
      <p class="muted">
        Under <code>{parent}</code>
      </p>
      <label>
        Name
        <input name="name" class="mono" required pattern="[^\/]+" title="A name has no slash." autocomplete="off" />
      </label>
      <label class="check">
        <input type="checkbox" name="sequential" />
        Append a sequence number
      </label>
      <DataField initial="" />
      <label>
        ACL
        <select name="acl">
          <option value="parent">The same as its parent</option>
          <option value="open">Open to everyone</option>
          {signedIn && <option value="creator">Only me</option>}
        </select>
      </label>
    </FormDialog>
  );
}

export function DeleteDialog({ node, onClose }: { node: NodeDetails; onClose: () => void }): JSX.Element {
  const { path, owner } = node;
  const [version] = useState(node.stat.version);
  const remove = async (): Promise<void> => {
    await request("DELETE", url("node", { path }), { version });
    location.hash = nodeLink(parentOf(path));
  };
  return (
    <FormDialog title="Delete this node?" action="Delete" dangerous submit={remove} onClose={onClose}>
      <p>
        <code>{path}</code> and its data will be gone. This cannot be undone.
      </p>
      {owner !== null && <p class="warn">Session {owner} owns it, and may go on believing that it holds a lock.</p>}
    </FormDialog>
  );
}

/** Data that would not survive as text starts out as hex. */
function DataField({ initial }: { initial: string }): JSX.Element {
  const [start] = useState(() => {
    const bytes = fromBase64(initial);
    const text = toText(bytes);
    return isEditable(text) ? { hex: false, text } : { hex: true, text: toHex(bytes) };
  });
  return (
    <>
      <label>
        Data
        <textarea name="data" class="mono" rows={9} spellcheck={false} defaultValue={start.text} />
      </label>
      <label class="check">
        <input type="checkbox" name="hex" defaultChecked={start.hex} />
        This is written in hex
      </label>
    </>
  );
}

function dataIn(form: FormData): string {
  const typed = String(form.get("data"));
  return toBase64(form.has("hex") ? fromHex(typed) : fromText(typed));
}
