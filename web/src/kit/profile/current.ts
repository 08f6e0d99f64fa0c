/** Who this device is in, and what a tab does when that changes under it. */

import { signal } from "@preact/signals";
import type { Profile } from "./api";

/** Undefined until the server has been asked, which is soon after the page loads. */
export const profile = signal<Profile | undefined>(undefined);

/** A profile has no name but those that it has in clubs. */
export const nameOf = (who: Profile | undefined) => who?.clubs[0]?.you.name;

/** How many games wait for this profile's move, besides any on the screen. */
export const waitingGames = signal(0);

/** Names the device and the profile that this browser's storage belongs to. */
export const ownerKey = "houserook.owner";

/** Drops the seats and drafts that the tab held for someone else, and reports whether it did. */
export function claimTab(): boolean {
  try {
    const [owner, before] = [localStorage, sessionStorage].map((storage) => storage.getItem(ownerKey));
    const changed = !!owner && !!before && owner !== before;
    if (changed) sessionStorage.clear();
    if (owner) sessionStorage.setItem(ownerKey, owner);
    return changed;
  } catch {
    return false;
  }
}
