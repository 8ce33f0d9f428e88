import { useEffect, useState } from "preact/hooks";
import { CONSOLE_HEADER, type Failure } from "../api.ts";
import { fromText, toBase64 } from "./bytes.ts";

const TIMEOUT_MS = 30_000;

class RequestError extends Error {
  readonly code: string | undefined;

  constructor({ error, code }: Failure) {
    super(error);
    this.code = code;
  }
}

// Held in memory and sent by hand. With no cookie, there is nothing that another site could make the browser send.
let credentials: string | null = null;

export function setCredentials(userAndPassword: string | null): void {
  credentials = userAndPassword;
}

export function url(resource: string, query: Record<string, string> = {}): string {
  return `api/${resource}?${new URLSearchParams(query)}`;
}

/** Rejects only with a RequestError. */
export async function request<Reply>(method: string, address: string, body?: object): Promise<Reply> {
  const headers = new Headers({ [CONSOLE_HEADER]: "1", "content-type": "application/json" });
  if (credentials !== null) headers.set("authorization", `Basic ${toBase64(fromText(credentials))}`);
  let failure: Failure;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(address, { method, headers, signal, body: JSON.stringify(body) });
    if (response.ok) return await response.json();
    failure = await response.json();
  } catch {
    failure = { error: "The server does not answer." };
  }
  throw new RequestError(failure);
}

export interface Loaded<Value> {
  /** The last value that arrived. */
  readonly value: Value | null;
  readonly error: RequestError | null;
  /** Whether these are still for an earlier address. Showing them meanwhile avoids a flash of nothing. */
  readonly outdated: boolean;
}

/** Loads `address` whenever it or `revision` changes, and then every `everyMs` while the tab is visible. */
export function useLoad<Value>(address: string, options: { everyMs?: number; revision?: unknown } = {}): Loaded<Value> {
  const { everyMs, revision } = options;
  const [state, setState] = useState({ address, value: null as Value | null, error: null as RequestError | null });

  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    const poll = (): void => (document.hidden ? schedule() : void load());
    const schedule = (): void => {
      if (wanted && everyMs !== undefined) timer = setTimeout(poll, everyMs);
    };
    const load = async (): Promise<void> => {
      try {
        const value = await request<Value>("GET", address);
        if (wanted) setState({ address, value, error: null });
      } catch (error) {
        if (wanted) setState(({ value }) => ({ address, value, error: error as RequestError }));
      }
      schedule();
    };
    void load();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [address, everyMs, revision]);

  return { value: state.value, error: state.error, outdated: state.address !== address };
}
