/** Runs Houserook's Go program beside the page, and gives it a disk, the other tabs, and the page's messages. */

import { XzReadableStream } from "xz-decompress";
import { Disk } from "./disk";
import type { Fault, FromWorker, Start, ToWorker } from "./messages";

/** From Go's own script. */
declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };

const post = (message: FromWorker) => postMessage(message);

/** Resolves once the messages that are waiting have been handled. A timer would take four milliseconds at the least. */
function pauser(): () => Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  const waiting: ((value: unknown) => void)[] = [];
  port1.onmessage = () => waiting.shift()?.(null);
  return () => new Promise((resume) => port2.postMessage(waiting.push(resume)));
}

/** What to blame if the program ends now. */
let fault: Fault = "unfetched";

async function load({ program, script }: Start): Promise<WebAssembly.Module> {
  const [packed] = await Promise.all([fetch(program), import(/* @vite-ignore */ script)]);
  if (!packed.ok || !packed.body) throw new Error(`${program} answered ${packed.status}`);
  const bytes = await new Response(new XzReadableStream(packed.body)).arrayBuffer();
  fault = "unsupported";
  return WebAssembly.compile(bytes);
}

async function run(start: Start): Promise<void> {
  const disk = new Disk(start.database);
  const program = await load(start);
  const go = new Go();
  const instance = await WebAssembly.instantiate(program, go.importObject);
  fault = "storage";
  const tabs = new BroadcastChannel(start.database);
  const houserook = {
    settings: JSON.stringify(start.settings),
    read: async (from: string, to: string) => JSON.stringify(await disk.read(from, to)),
    write: (text: string) => disk.write(JSON.parse(text)),
    announce: (text: string) => tabs.postMessage(text),
    pause: pauser(),
    post,
    ready(receive: (message: ToWorker) => void) {
      fault = "crashed";
      self.onmessage = ({ data }) => receive(data);
      tabs.onmessage = ({ data }) => receive({ kind: "notice", text: data });
      post({ kind: "ready" });
    },
  };
  Object.assign(globalThis, { houserook });
  await go.run(instance);
}

self.onmessage = ({ data }: MessageEvent<Start>) =>
  run(data)
    .catch(console.error)
    .then(() => post({ kind: "failed", fault }));
