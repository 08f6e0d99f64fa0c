import { useEffect, useRef } from "preact/hooks";
import { ApiError } from "../../api/http";
import { useLoad } from "../../api/useLoad";

const pause = 1000;

/**
 * Loads a value again and again for as long as it is live. While the server can't be reached, as during a restart, it
 * keeps the last value and goes on trying.
 */
export function useLive<Value>(
  key: string,
  load: (signal: AbortSignal) => Promise<Value>,
  isLive: (value: Value) => boolean,
) {
  const { value: fresh, error, reload } = useLoad(key, load);
  const last = useRef({ key, value: fresh });
  const isGone = error instanceof ApiError && error.status === 404;
  if (fresh !== undefined || isGone || last.current.key !== key) last.current = { key, value: fresh };
  const { value } = last.current;

  useEffect(() => {
    if (value === undefined || !isLive(value)) return;
    const timer = setTimeout(reload, pause);
    return () => clearTimeout(timer);
  }, [value, error]);

  return { value, error, reload };
}
