import { useEffect } from "preact/hooks";
import { here, showAddress } from "../../api/address";

/** Safari refuses a page that rewrites its address too often, as a held arrow key would. */
const settleTime = 150;

/** Keeps a page's address at what is on its board, so that a reload or a link brings that back. */
export function useAddress(address: string): void {
  useEffect(() => {
    const timer = setTimeout(() => {
      const wanted = new URL(address, here());
      if (wanted.pathname === here().pathname) showAddress(wanted.href);
    }, settleTime);
    return () => clearTimeout(timer);
  }, [address]);
}
