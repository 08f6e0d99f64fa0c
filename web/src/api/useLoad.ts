import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { mayPass } from "./http";

const retryAfter = 5000;

export interface Loaded<Value> {
  /** Undefined until the first load succeeds. It stays in place during a reload. */
  value: Value | undefined;
  error: unknown;
  reload: () => void;
}

/** Runs `load` when the component appears and whenever `key` changes. If the server is away, it goes on trying. */
export function useLoad<Value>(key: string, load: (signal: AbortSignal) => Promise<Value>): Loaded<Value> {
  const [state, setState] = useState<{ key: string; value?: Value; error?: unknown }>({ key });
  const [attempt, setAttempt] = useState(0);

  // A plain effect would wait for a frame to be painted first.
  useLayoutEffect(() => {
    const controller = new AbortController();
    load(controller.signal).then(
      (value) => controller.signal.aborted || setState({ key, value }),
      (error: unknown) => controller.signal.aborted || setState({ key, error }),
    );
    return () => controller.abort();
  }, [key, attempt]);

  const { value, error } = state.key === key ? state : { value: undefined, error: undefined };
  const reload = () => setAttempt((count) => count + 1);

  useEffect(() => {
    if (!mayPass(error)) return;
    const timer = setTimeout(reload, retryAfter);
    addEventListener("online", reload);
    return () => {
      clearTimeout(timer);
      removeEventListener("online", reload);
    };
  }, [error]);

  return { value, error, reload };
}
