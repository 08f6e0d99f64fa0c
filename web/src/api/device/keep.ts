/** Stores the app in the browser, so that it works with no connection. None of this is fetched until it is wanted. */

import { language } from "../../i18n";
import { isSite, root } from "../address";
import { keptBuild, noteKept, starting } from "../reach";
import { mirrorRuleSets } from "./route";

const script = `${root}offline-worker.js`;

async function install(): Promise<void> {
  const { active, installing, waiting } = await navigator.serviceWorker.register(script);
  const coming = installing ?? waiting;
  if (active || !coming) return;
  await new Promise((resolve, reject) =>
    coming.addEventListener("statechange", () => {
      if (coming.state === "activated") resolve(undefined);
      if (coming.state === "redundant") reject(new Error("The app's files could not be stored."));
    }),
  );
}

/** Plain HTTP has no service worker. The browser's own cache then lets a tab that stays open go on without the server. */
async function fillCache(): Promise<void> {
  const files: string[] = await (await fetch(`${root}files.json`)).json();
  for (const file of files.filter((name) => !name.includes("/words/") || name.includes(`/${language}/`))) {
    const response = await fetch(root + file, { priority: "low" });
    await response.blob();
    if (!response.ok) throw new Error(`${file} answered ${response.status}.`);
  }
  // A private window may have no cache, or none for a file of this size.
  const program = root + files.find((name) => name.endsWith(".xz"));
  const { ok, body } = await fetch(program, { cache: "only-if-cached", mode: "same-origin" });
  await body?.cancel();
  if (!ok) throw new Error("The browser has not kept the program.");
}

export async function keep(): Promise<void> {
  // The program is most of the files. If the page is fetching it, that must not happen twice.
  while (starting.peek()) await new Promise((resume) => setTimeout(resume, 500));
  const build = `${import.meta.url} ${language}`;
  if ("serviceWorker" in navigator) await install();
  else if (keptBuild() !== build) await fillCache();
  if (!isSite && keptBuild() !== build) await mirrorRuleSets();
  noteKept(build);
}
