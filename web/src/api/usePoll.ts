import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { mayPass } from "./http";

/** Milliseconds between requests from a tab that is out of sight. */
const whileHidden = 10_000;

/** An outage of fewer requests than this goes unmentioned. */
const quietFailures = 2;

export interface Polled<Value> {
  /** It stays while the server is away, and goes if the server refuses. */
  value: Value | undefined;
  /** When it came, by Date.now. */
  received: number;
  /** Why there is no value. */
  error: unknown;
  /** The value is old, since the server can't be reached. */
  offline: boolean;
  /** Asks at once. A reply that was already on its way is dropped, so that nothing from before a change shows after it. */
  reload: () => Promise<void>;
}

interface State<Value> {
  key: string;
  value?: Value | undefined;
  received?: number | undefined;
  error?: unknown;
  offline?: boolean;
}

/** Runs the latest `load` again and again, `every` milliseconds after each reply, and afresh when `key` changes. */
export function usePoll<Value>(
  key: string,
  every: number,
  load: (signal: AbortSignal) => Promise<Value>,
): Polled<Value> {
  const [state, setState] = useState<State<Value>>({ key });
  const latest = useRef({ load, every, ask: async () => {} });
  Object.assign(latest.current, { load, every });

  useLayoutEffect(() => {
    const lifetime = new AbortController();
    let request: AbortController | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let failures = 0;
    const stop = () => {
      request?.abort();
      clearTimeout(timer);
    };

    async function ask() {
      stop();
      if (lifetime.signal.aborted) return;
      request = new AbortController();
      const { signal } = request;
      try {
        const value = await latest.current.load(signal);
        if (signal.aborted) return;
        failures = 0;
        setState({ key, value, received: Date.now() });
      } catch (error) {
        if (signal.aborted) return;
        if (!mayPass(error)) return setState({ key, error });
        const offline = ++failures >= quietFailures;
        setState((old) => (old.key === key && old.value ? { ...old, offline } : { key, error }));
      }
      timer = setTimeout(ask, Math.max(latest.current.every, document.hidden ? whileHidden : 0));
    }

    latest.current.ask = ask;
    void ask();
    addEventListener("online", ask, { signal: lifetime.signal });
    document.addEventListener("visibilitychange", () => document.hidden || ask(), { signal: lifetime.signal });
    return () => {
      lifetime.abort();
      stop();
    };
  }, [key]);

  const { value, received = 0, error, offline = false }: State<Value> = state.key === key ? state : { key };
  return { value, received, error, offline, reload: () => latest.current.ask() };
}
