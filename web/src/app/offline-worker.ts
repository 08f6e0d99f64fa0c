/**
 * The service worker of the installed app. It keeps one build's files, so that without its server the app still opens:
 * the clock works, and the other pages say what is wrong. The build compiles it alone, and puts `files` before it.
 */

declare const files: string[];

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const on = (name: string, handle: (event: WorkerEvent) => void) => addEventListener(name, handle as EventListener);

/** The names of the files change with their contents, so they name the build. */
const build = files.join();

async function kept(path: string): Promise<Response | undefined> {
  return (await caches.open(build)).match(path, { ignoreVary: true });
}

async function forgetOtherBuilds(): Promise<void> {
  for (const name of await caches.keys()) if (name !== build) await caches.delete(name);
}

on("install", (event) => event.waitUntil(caches.open(build).then((cache) => cache.addAll(files))));
on("activate", (event) => event.waitUntil(forgetOtherBuilds()));

// The server is always asked first, so that nobody is left with an old page.
on("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const path = request.mode === "navigate" && !pathname.startsWith("/api/") ? "/" : pathname;
  if (files.includes(path)) event.respondWith(fetch(request).catch(async () => (await kept(path)) ?? Response.error()));
});
