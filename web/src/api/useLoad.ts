import { useLayoutEffect, useState } from "preact/hooks";

export interface Loaded<Value> {
  /** Undefined until the first load succeeds. It stays in place during a reload. */
  value: Value | undefined;
  error: unknown;
  reload: () => void;
}

/** Runs `load` when the component appears and whenever `key` changes. */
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
  return { value, error, reload: () => setAttempt((count) => count + 1) };
}
