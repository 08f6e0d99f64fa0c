/**
 * Asks for the first page's own files while the app's are still on their way. It is part of the script that fetches the
 * words, and the build lists the files in the page: see first-visit.plugin.ts.
 */

import "../i18n/messages";

declare const loadWords: (file: string) => Promise<unknown>;

const script = import.meta.url;
const listed = document.querySelector<HTMLMetaElement>('meta[name="first-pages"]')?.content ?? "{}";
const pages: Record<string, string[]> = JSON.parse(listed);

for (const file of pages[location.pathname.split("/")[1] ?? ""] ?? []) {
  const kind = file.endsWith(".js") ? { rel: "modulepreload" } : { rel: "preload", as: "style", crossOrigin: "" };
  if (file.endsWith(".json")) loadWords(file).catch(() => undefined);
  else document.head.append(Object.assign(document.createElement("link"), kind, { href: new URL(file, script).href }));
}
