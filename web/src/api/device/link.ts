/** The page's end of its worker, which answers requests and sockets as a server would. It starts when first needed. */

import { t } from "../../i18n";
import { inFolder, isSite, root, siteRules } from "../address";
import { ApiError } from "../call";
import { starting } from "../reach";
import { Disk } from "./disk";
import type { Asked, Fault, FromWorker, Start, ToWorker } from "./messages";

/** The build gives the names of the program's files, which are empty if it has none. */
declare const PROGRAM_FILES: { program: string; script: string };

/** Two sites on one host may be of different versions, so each has its own. */
const database = `houserook ${root}`;

/** The page only looks at which keys there are, to know whether the worker is needed. */
export const disk = new Disk(database);

function startMessage(): Start {
  const home = location.origin + root;
  const onThisComputer = /^(localhost|127\.[\d.]+|\[::1])$/.test(location.hostname);
  const url = isSite ? inFolder(home, "/").replace(/\/$/, "") : location.origin;
  return {
    kind: "start",
    program: home + PROGRAM_FILES.program,
    script: home + PROGRAM_FILES.script,
    database,
    settings: {
      about: { url, shareable: isSite || !onThisComputer },
      edition: PROGRAM_FILES.program,
      featured: siteRules ?? "",
      home,
    },
  };
}

function errorOf(fault: Fault): ApiError {
  const texts = {
    unfetched: t("network.unreachable"),
    unsupported: t("offline.unsupported"),
    storage: t("offline.storage"),
    crashed: t("offline.crashed"),
  };
  return new ApiError(0, texts[fault]);
}

/** Who is waiting for the messages of each request and socket. */
const hearers = new Map<number, (message: FromWorker) => void>();
let lastId = 0;
let running: Promise<Worker> | undefined;

/** After a failure, the next request starts a new worker. All that it had acknowledged is on the disk. */
function worker(): Promise<Worker> {
  running ??= new Promise<Worker>((resolve, reject) => {
    starting.value = true;
    const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    let ready = false;
    const fail = (fault: Fault) => {
      started.terminate();
      [running, starting.value] = [undefined, false];
      reject(errorOf(fault));
      for (const hear of [...hearers.values()]) hear({ kind: "failed", fault });
    };
    started.onerror = () => fail(ready ? "crashed" : "unfetched");
    started.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "failed") fail(data.fault);
      else if (data.kind !== "ready") hearers.get(data.id)?.(data);
      else {
        [ready, starting.value] = [true, false];
        resolve(started);
      }
    };
    started.postMessage(startMessage());
  });
  return running;
}

const tell = (to: Worker, message: ToWorker) => to.postMessage(message);

function asked(url: string, method = "GET", headers = new Headers(), body = new ArrayBuffer(0)): Asked {
  const { pathname, search } = new URL(url);
  return { id: ++lastId, method, url: pathname + search, headers: [...headers], body: new Uint8Array(body) };
}

/** `fetch`, of the device. */
export async function askDevice(request: Request): Promise<Response> {
  const { url, method, headers, signal } = request;
  const [device, body] = await Promise.all([worker(), request.arrayBuffer()]);
  signal.throwIfAborted();
  const message = asked(url, method, headers, body);
  const { id } = message;
  return new Promise<Response>((resolve, reject) => {
    signal.addEventListener("abort", () => {
      tell(device, { kind: "cancel", id });
      reject(signal.reason);
    });
    hearers.set(id, (reply) => {
      if (reply.kind === "failed") reject(errorOf(reply.fault));
      // The program's own words for this are about a server's database.
      else if (reply.kind !== "response" || reply.status === 503) reject(errorOf("storage"));
      else resolve(new Response(reply.body.length ? reply.body : null, reply));
    });
    tell(device, { kind: "request", ...message });
  }).finally(() => hearers.delete(id));
}

/** As much of a WebSocket as a table needs, to a game on the device. */
export class DeviceSocket {
  readyState: number = WebSocket.CONNECTING;
  onopen: (() => void) | null = null;
  onmessage: ((message: { data: string }) => void) | null = null;
  onclose: (() => void) | null = null;

  private readonly request: Asked;
  private device: Worker | undefined;

  /** `onEnd` is called when it closes, for whatever reason. */
  constructor(
    url: string,
    game: string,
    private readonly onEnd: () => void,
  ) {
    this.request = asked(url);
    worker().then(
      // As with a WebSocket, nothing happens before its maker has had time to listen.
      (device) => setTimeout(() => this.open(device, game)),
      () => setTimeout(() => this.lost()),
    );
  }

  send(text: string): void {
    if (this.device) tell(this.device, { kind: "frame", id: this.request.id, text });
  }

  close(): void {
    const { id } = this.request;
    this.readyState = WebSocket.CLOSED;
    hearers.delete(id);
    this.onEnd();
    if (this.device) tell(this.device, { kind: "close", id });
  }

  private open(device: Worker, game: string): void {
    if (this.readyState === WebSocket.CLOSED) return;
    [this.device, this.readyState] = [device, WebSocket.OPEN];
    hearers.set(this.request.id, (message) =>
      message.kind === "frame" ? this.onmessage?.({ data: message.text }) : this.lost(),
    );
    tell(device, { kind: "open", game, ...this.request });
    this.onopen?.();
  }

  private lost(): void {
    this.close();
    this.onclose?.();
  }
}
