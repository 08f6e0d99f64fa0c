/**
 * The service worker. It keeps one build's files, so that the app opens with no connection. The API is not its business:
 * the page has a worker of its own for that. The build compiles it alone, and puts `files` and `build` before it.
 */

/** From the app's folder. */
declare const files: string[];
/** Changes with any of the files. */
declare const build: string;
declare const registration: { scope: string };
declare const clients: { claim(): Promise<void> };

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const on = (name: string, handle: (event: WorkerEvent) => void) => addEventListener(name, handle as EventListener);

const { scope } = registration;
/** Other sites may share the host, and its caches. */
const family = `houserook ${scope} `;
/** Milliseconds for which the page is awaited from a network that may be dead. */
const patience = 3000;

const isHashed = (file: string) => file.startsWith("assets/");

async function keepFiles(): Promise<void> {
  const cache = await caches.open(family + build);
  const queue = [...files];
  // Only a few at once, so that the page's own requests get through. An update fetches only what has changed.
  const work = async () => {
    for (let file = queue.pop(); file !== undefined; file = queue.pop()) {
      const known = isHashed(file) && (await caches.match(scope + file, { ignoreVary: true }));
      const request = new Request(scope + file, { cache: isHashed(file) ? "default" : "no-cache", priority: "low" });
      await (known ? cache.put(request, known) : cache.add(request));
    }
  };
  await Promise.all([work(), work(), work()]);
}

async function takeOver(): Promise<void> {
  // Earlier versions named a cache by the list of its files.
  const isOld = (name: string) =>
    (name.startsWith(family) && name !== family + build) || name.startsWith("/,/icon.svg,");
  for (const name of await caches.keys()) if (isOld(name)) await caches.delete(name);
  await clients.claim();
}

const kept = (file: string) => caches.match(scope + file, { cacheName: family + build, ignoreVary: true });

/** The network is asked first, so that nobody is left with an old page. */
async function freshOrKept(request: Request, file: string): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, patience));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  return response && response.status < 500 ? response : ((await kept(file)) ?? fresh);
}

on("install", (event) => event.waitUntil(keepFiles()));
on("activate", (event) => event.waitUntil(takeOver()));

on("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || !(origin + pathname).startsWith(scope)) return;
  const file = (origin + pathname).slice(scope.length);
  // A newer build's cache may have it, while that build waits for the old tabs to close.
  if (isHashed(file))
    event.respondWith(caches.match(scope + file, { ignoreVary: true }).then((response) => response ?? fetch(request)));
  else if (files.includes(file)) event.respondWith(freshOrKept(request, file));
  else if (request.mode === "navigate" && !file.startsWith("api/")) event.respondWith(freshOrKept(request, ""));
});
