/** Which of the device's games some tab has on its screen. Plain HTTP has no locks, so each tab leaves a mark that fades. */

import { here } from "../address";

const prefix = "houserook-open.";

/** Milliseconds. A tab that is out of sight may be woken only once a minute. */
const [renewEvery, fadeAfter] = [4000, 75_000];

function attempt(write: () => void): void {
  try {
    write();
  } catch {
    // The game may then join the profile in mid-play, and goes on from there.
  }
}

/** Marks a game as open in this tab, until the function that it returns is called. */
export function markOpen(id: string): () => void {
  const key = `${prefix}${id}.${Math.random()}`;
  const mark = () => attempt(() => localStorage.setItem(key, String(Date.now())));
  const timer = setInterval(mark, renewEvery);
  const unmark = () => attempt(() => localStorage.removeItem(key));
  addEventListener("pagehide", unmark);
  mark();
  return () => {
    clearInterval(timer);
    removeEventListener("pagehide", unmark);
    unmark();
  };
}

/** Whether this tab's address names a game or a rule set, or any tab has marked it. */
export function isInUse(id: string): boolean {
  let marked = false;
  attempt(() => {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(prefix))) {
      if (Math.abs(Date.now() - Number(localStorage.getItem(key))) > fadeAfter) localStorage.removeItem(key);
      else marked ||= key.startsWith(prefix + id);
    }
  });
  return marked || here().href.includes(id);
}
