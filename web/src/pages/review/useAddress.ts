import { useEffect } from "preact/hooks";

/** Safari refuses a page that rewrites its address too often, as a held arrow key would. */
const settleTime = 150;

/** Keeps a page's address at what is on its board, so that a reload or a link brings that back. */
export function useAddress(address: string): void {
  useEffect(() => {
    const timer = setTimeout(() => {
      const wanted = new URL(address, location.href);
      if (wanted.pathname === location.pathname) history.replaceState(history.state, "", wanted);
    }, settleTime);
    return () => clearTimeout(timer);
  }, [address]);
}
