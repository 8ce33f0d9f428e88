import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CHILDREN_PER_PAGE, type Child, type ChildPage } from "../../api.ts";
import { count, counted, size } from "../format.ts";
import { url, useLoad } from "../requests.ts";
import { nodeLink } from "../route.ts";
import { Card, Empty } from "../widgets/card.tsx";
import { Icon } from "../widgets/icon.tsx";
import { childOf, nameOf, parentOf } from "./paths.ts";

const REFRESH_MS = 1000;
const CHILDREN_PER_REFRESH = 100_000;

interface Position {
  readonly folder: string;
  readonly contains: string;
  /** The last name of each earlier page. */
  readonly passed: readonly string[];
}

/** One page of a node's children. The server sorts and filters, so the size of the parent does not matter here. */
export function ChildList(props: { folder: string; selected: string; revision: number }): JSX.Element {
  const { folder, selected, revision } = props;
  const [position, move] = useState<Position | null>(null);
  const { contains, passed } = position?.folder === folder ? position : { contains: "", passed: [] };
  const address = url("children", { path: folder, contains, after: passed.at(-1) ?? "" });
  const [everyMs, setEveryMs] = useState(REFRESH_MS);
  const { value, error, outdated } = useLoad<ChildPage>(address, { everyMs, revision });
  const page = error ? null : value;
  // Each refresh is a pass over all the children, so a huge parent is asked for less often.
  const passes = Math.ceil((page?.total || 1) / CHILDREN_PER_REFRESH);
  useEffect(() => setEveryMs(passes * REFRESH_MS), [passes]);

  const list = useRef<HTMLUListElement>(null);
  const keepFocus = useRef(false);
  useLayoutEffect(() => {
    if (outdated) return;
    list.current?.scrollTo(0, 0);
    // Opening a folder removes the link that had the focus.
    if (keepFocus.current && document.activeElement === document.body) list.current?.querySelector("a")?.focus();
    keepFocus.current = false;
  }, [address, outdated]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const links = [...(list.current?.querySelectorAll("a") ?? [])];
    const at = links.indexOf(event.target as HTMLAnchorElement);
    keepFocus.current = true;
    const actions: Record<string, () => void> = {
      ArrowDown: () => links[at + 1]?.focus(),
      ArrowUp: () => links[at - 1]?.focus(),
      Home: () => links[0]?.focus(),
      End: () => links.at(-1)?.focus(),
      ArrowRight: () => links[at]?.click(),
      ArrowLeft: () => location.assign(nodeLink(parentOf(folder))),
    };
    const action = actions[event.key];
    if (!action || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  };

  // The list is one tab stop, and the arrow keys move inside it.
  const stop = page?.children.find(({ name }) => childOf(page.path, name) === selected) ?? page?.children[0];
  const first = passed.length * CHILDREN_PER_PAGE;

  return (
    <Card
      title="Children"
      aside={
        <span class="clipped">
          of <code>{nameOf(folder)}</code>
        </span>
      }
    >
      <div class="row">
        {folder !== "/" && (
          <a class="button" href={nodeLink(parentOf(folder))} aria-label="Up one level" title="Up one level">
            <Icon name="up" />
          </a>
        )}
        <input
          type="search"
          aria-label="Filter children"
          placeholder="Filter by name"
          value={contains}
          onInput={(event) => move({ folder, contains: event.currentTarget.value, passed: [] })}
        />
      </div>
      <ul class="children" ref={list} onKeyDown={onKeyDown}>
        {page?.children.map((child) => {
          const path = childOf(page.path, child.name);
          return (
            <li key={path}>
              <a href={nodeLink(path)} aria-current={path === selected} tabIndex={child === stop ? 0 : -1}>
                <ChildLabel child={child} />
              </a>
            </li>
          );
        })}
      </ul>
      {error && <Empty>Nothing to list.</Empty>}
      {page?.children.length === 0 && <Empty>{contains ? "No name matches." : "No children."}</Empty>}
      {page && (page.more || passed.length > 0) && (
        <footer>
          <span class="muted">
            {count(first + 1)}–{count(first + page.children.length)} of {count(page.matches)}
          </span>
          <button
            type="button"
            disabled={passed.length === 0}
            onClick={() => move({ folder, contains, passed: passed.slice(0, -1) })}
          >
            Previous
          </button>
          <button
            type="button"
            disabled={!page.more}
            onClick={() => outdated || move({ folder, contains, passed: [...passed, page.children.at(-1)!.name] })}
          >
            Next
          </button>
        </footer>
      )}
    </Card>
  );
}

function ChildLabel({ child: { name, summary } }: { child: Child }): JSX.Element {
  const [icon, note] = describe(summary);
  return (
    <>
      <Icon name={icon} />
      <span class="mono clipped" title={name}>
        {name}
      </span>
      {summary && summary.kind !== "persistent" && <span class="tag">{summary.kind}</span>}
      <small class="muted">{note}</small>
    </>
  );
}

function describe(summary: Child["summary"]): [icon: "lock" | "folder" | "leaf", note: string] {
  if (summary === null) return ["lock", "no access"];
  if (summary.children > 0) return ["folder", counted(summary.children, "child", "children")];
  return ["leaf", size(summary.bytes)];
}
