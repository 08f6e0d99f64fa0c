import { language } from "../i18n";
import { isSite } from "./address";
import type { DeviceSocket } from "./device/link";
import { isKept, isOfflineId } from "./reach";
import { backoff } from "./retry";
import type { ClientFrame, ServerFrame } from "./types";

/** A socket that leaves one ping unanswered until the next is taken for dead. */
const pingEvery = 4000;

const onDevice = (url: string, id: string) =>
  import("./device/route").then(
    ({ socketOnDevice }) => socketOnDevice(url, id),
    () => undefined,
  );

interface Listener {
  /** The first frame of each connection. */
  hello: () => Omit<ClientFrame, "type">;
  onFrame: (frame: ServerFrame) => void;
  /** The connection was lost, or could not be made. Another will be tried. */
  onDrop: () => void;
}

/** The WebSocket of a game or a companion table. From `start` to `close` it connects again after every drop. */
export class TableSocket {
  private socket: WebSocket | DeviceSocket | undefined;
  /** Counts the connections that have been given up. */
  private hangUps = 0;
  private heard = true;
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private heartbeat: ReturnType<typeof setInterval> | undefined;
  private readonly lifetime = new AbortController();

  constructor(
    private readonly kind: "games" | "companions",
    private readonly id: string,
    private readonly listener: Listener,
  ) {}

  start(): void {
    const { signal } = this.lifetime;
    addEventListener("online", () => this.wake(), { signal });
    addEventListener("offline", () => this.socket instanceof WebSocket && this.dropped(), { signal });
    // A phone's connections die while it sleeps.
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    this.heartbeat = setInterval(() => this.ping(), pingEvery);
    this.open();
  }

  close(): void {
    this.lifetime.abort();
    clearInterval(this.heartbeat);
    this.hangUp();
  }

  isOpen(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  send(frame: ClientFrame): void {
    if (this.isOpen()) this.socket?.send(JSON.stringify(frame));
  }

  /** Makes the next tries come quickly again, as when the player has acted. */
  hurry(): void {
    this.failures = 0;
  }

  private async open(): Promise<void> {
    this.hangUp();
    const { hangUps } = this;
    const origin = location.origin.replace(/^http/, "ws");
    const path = `/api/v1/${this.kind}/${encodeURIComponent(this.id)}/socket`;
    const url = `${origin}${path}?lang=${language}`;
    const own = isKept() && (isSite || isOfflineId(this.id)) ? await onDevice(url, this.id) : undefined;
    if (hangUps !== this.hangUps) return own?.close();
    const socket = own ?? new WebSocket(url);
    this.socket = socket;
    this.heard = true;
    socket.onopen = () => this.send({ type: "hello", ...this.listener.hello() });
    socket.onmessage = (message: { data: string }) => this.hear(JSON.parse(message.data));
    socket.onclose = () => this.dropped();
  }

  private hear(frame: ServerFrame): void {
    this.heard = true;
    if (frame.type === "view") this.hurry();
    this.listener.onFrame(frame);
  }

  private hangUp(): void {
    this.hangUps++;
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private dropped(): void {
    this.hangUp();
    this.retry = setTimeout(() => this.open(), backoff(this.failures++));
    this.listener.onDrop();
  }

  private wake(): void {
    if (this.isOpen()) this.send({ type: "ping" });
    else this.open();
  }

  private ping(): void {
    if (!this.socket) return;
    if (!this.heard) {
      this.dropped();
      return;
    }
    this.heard = false;
    this.send({ type: "ping" });
  }
}
