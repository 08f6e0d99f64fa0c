import { claimTab, ownerKey } from "./current";

/** Starts keeping in step with the profile, once. If the connection is lost, the next visit makes it good. */
export function followProfile(): void {
  import("./background").catch(() => undefined);
}

/** Has the tab start afresh when another tab moves the device. Call it before anything reads the tab's storage. */
export function watchOwner(): void {
  const follow = () => claimTab() && location.replace("/");
  claimTab();
  addEventListener("storage", ({ key }) => key === ownerKey && follow());
  // Back may bring a page out of the browser's cache as it was, having missed that event.
  addEventListener("pageshow", follow);
  // A full-screen page, such as a game that is only watched, needs no profile until something is stored.
  addEventListener("stored", followProfile);
}
