// The view and its subject live in the URL's fragment, so links, bookmarks and the Back button all work.
import { useEffect, useState } from "preact/hooks";

export interface Route {
  readonly view: string;
  readonly query: URLSearchParams;
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = (): void => setHash(location.hash);
    addEventListener("hashchange", update);
    update();
    return () => removeEventListener("hashchange", update);
  }, []);
  const { pathname, searchParams } = new URL(`route:${hash.slice(1).replace(/^\/*/, "")}`);
  return { view: pathname, query: searchParams };
}

export function nodeLink(path: string): string {
  return `#/tree?path=${encodeURIComponent(path).replaceAll("%2F", "/")}`;
}

export function sessionLink(id: string): string {
  return `#/sessions?id=${id}`;
}
