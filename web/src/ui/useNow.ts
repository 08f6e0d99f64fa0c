import { useEffect, useState } from "preact/hooks";

/** The present moment, with a fresh render every so many milliseconds while `ticking`. */
export function useNow(ticking: boolean, every = 100): number {
  const [, tick] = useState(0);
  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => tick((count) => count + 1), every);
    return () => clearInterval(timer);
  }, [ticking, every]);
  return Date.now();
}
