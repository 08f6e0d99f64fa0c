/** When the app is stored for use with no connection. No first visit waits for that, or starts it. */

import { signal } from "@preact/signals";
import { keptBuild } from "./reach";

export const keeping = signal<"no" | "busy" | "done" | "failed">(keptBuild() ? "done" : "no");

let begun = false;

/** Stores the app, or brings what is stored up to date. */
export async function keepApp(): Promise<void> {
  if (begun) return;
  begun = true;
  const first = keeping.peek() !== "done";
  if (first) keeping.value = "busy";
  try {
    await (await import("./device/keep")).keep();
    keeping.value = "done";
  } catch {
    begun = false;
    if (first) keeping.value = "failed";
  }
}

/** Milliseconds in which the page has the network to itself. */
const headStart = 3000;

/** `keepApp` for someone who has not asked for it, unless their browser is saving data. */
export function keepAppSoon(): void {
  const { connection } = navigator as { connection?: { saveData: boolean } };
  if (!connection?.saveData) setTimeout(keepApp, headStart);
}
