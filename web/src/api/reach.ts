/** Whether there is a server to ask, and whether this browser can do without one. */

import { signal } from "@preact/signals";
import { isSite, root } from "./address";

/** Set while the server can't be reached and the device answers in its place. */
export const away = signal(false);

/** Set while the device's program is being fetched or started. */
export const starting = signal(false);

/** It is no `houserook.` key, since those go when the device moves to another profile. */
const keptKey = `houserook-kept ${root}`;

/** Which build of the app has been stored for use with no connection, if any. */
export function keptBuild(): string | null {
  try {
    return localStorage.getItem(keptKey);
  } catch {
    return null;
  }
}

export const noteKept = (build: string) => localStorage.setItem(keptKey, build);

/** Whether the device may answer. Until then none of its code is even fetched. */
export const isKept = () => isSite || !!keptBuild() || !!globalThis.navigator?.serviceWorker?.controller;

/** Whether a game, rule set or lab run was begun with no server. It may have joined the profile since. */
export const isOfflineId = (id: string) => id.startsWith("0");
