import { batch, type Signal, signal } from "@preact/signals";
import { askTable, readGame, socketAddress, type TableBody, type TableRequest } from "../../../api/games";
import { ApiError, mayPass } from "../../../api/http";
import type { OpenedGame } from "../../../api/openGame";
import type { ClientFrame, FrameView, Option, ServerFrame, View } from "../../../api/types";
import { mergeView } from "./merge";
import { backoff, persist } from "./retry";

/** A socket that leaves one ping unanswered until the next is taken for dead. */
const pingEvery = 4000;
/** An outage shorter than this goes unmentioned. */
const quietOutage = 2000;

/** A second takeback would go further back, and a message would be said twice. */
const unrepeatable: TableRequest[] = ["takeback", "chat"];

interface Pending {
  id: number;
  seq: number;
  option: Option;
}

/**
 * Keeps one seat's view current over a socket. After a drop it connects again, catches up, and repeats the action that
 * was not acknowledged. While there is no socket it asks by HTTP, so a game goes on behind a proxy that allows none.
 */
export class Connection {
  readonly id: string;
  readonly token: string | undefined;
  readonly view: Signal<View>;
  /** When the view came, by performance.now: the clocks count down from then. */
  receivedAt: number;
  readonly offline = signal(false);
  /** Why the game can no longer be reached at all. */
  readonly failure = signal<ApiError | undefined>(undefined);
  /** The action that was sent and has not yet shown in a view. */
  readonly pending = signal<Pending | undefined>(undefined);

  private socket: WebSocket | undefined;
  private heard = true;
  private attempts = 0;
  private nextId = 1;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private patience: ReturnType<typeof setTimeout> | undefined;
  private heartbeat: ReturnType<typeof setInterval> | undefined;
  private readonly lifetime = new AbortController();

  constructor(
    { ticket, view, receivedAt }: OpenedGame,
    private readonly onRefusal: (error: unknown) => void,
  ) {
    this.id = ticket.id;
    this.token = ticket.token || undefined;
    this.view = signal(view);
    this.receivedAt = receivedAt;
  }

  /** Opens the socket, and keeps one open until `close`. */
  start(): void {
    const { signal } = this.lifetime;
    addEventListener("online", () => this.wake(), { signal });
    addEventListener("offline", () => this.dropped(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    this.heartbeat = setInterval(() => this.ping(), pingEvery);
    this.open();
  }

  close(): void {
    this.lifetime.abort();
    clearInterval(this.heartbeat);
    clearTimeout(this.patience);
    this.hangUp();
  }

  act(option: Option): void {
    if (this.pending.peek()) return;
    this.attempts = 0;
    this.pending.value = { id: this.nextId++, seq: this.view.peek().seq, option };
    if (this.isOpen()) this.sendPending();
    else void this.poll();
  }

  /** Makes one of the table's requests, and reports whether it was granted. */
  async ask<Request extends TableRequest>(request: Request, body?: TableBody<Request>): Promise<boolean> {
    const { signal } = this.lifetime;
    const send = () => askTable(this.id, this.token, request, body);
    let repeated = false;
    const onFailure = () => {
      repeated = true;
      this.doubt();
    };
    try {
      this.receiveWhole(await (unrepeatable.includes(request) ? send() : persist(send, signal, onFailure)));
      return true;
    } catch (error) {
      // The first try may have been granted, and only its reply lost.
      const late = repeated && error instanceof ApiError && error.status === 409;
      if (!late && !signal.aborted) this.onRefusal(error);
      return false;
    } finally {
      if (repeated && this.isOpen()) this.reassure();
    }
  }

  private isOpen(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  private open(): void {
    this.hangUp();
    const socket = new WebSocket(socketAddress(this.id));
    this.socket = socket;
    this.heard = true;
    socket.onopen = () => this.send({ type: "hello", token: this.token, since: this.view.peek().seq });
    socket.onmessage = (message) => this.handle(JSON.parse(message.data));
    socket.onclose = () => this.dropped();
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private dropped(): void {
    this.hangUp();
    void this.poll();
    this.tryLater(() => this.open());
  }

  private tryLater(again: () => void): void {
    this.doubt();
    clearTimeout(this.retry);
    this.retry = setTimeout(again, backoff(this.attempts++));
  }

  /** Counts the connection as lost unless it is heard from soon: a request into a dead network can hang for minutes. */
  private doubt(): void {
    this.patience ??= setTimeout(() => (this.offline.value = true), quietOutage);
  }

  private reassure(): void {
    clearTimeout(this.patience);
    this.patience = undefined;
    this.offline.value = false;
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

  private send(frame: ClientFrame): void {
    if (this.isOpen()) this.socket?.send(JSON.stringify(frame));
  }

  private sendPending(): void {
    const pending = this.pending.peek();
    if (pending) this.send({ type: "action", id: pending.id, seq: pending.seq, action: pending.option.action });
  }

  private handle(frame: ServerFrame): void {
    this.heard = true;
    if (frame.view) this.receive(frame.view);
    if (frame.type === "view") {
      this.attempts = 0;
      this.sendPending();
    }
    if (!frame.error || !frame.ack || frame.ack !== this.pending.peek()?.id) return;
    const error = new ApiError(frame.error.status, frame.error.detail);
    if (mayPass(error)) this.tryLater(() => this.sendPending());
    else this.refuse(error);
  }

  private async poll(): Promise<void> {
    const pending = this.pending.peek();
    const action = pending && { seq: pending.seq, action: pending.option.action };
    try {
      this.receiveWhole(
        await (action ? askTable(this.id, this.token, "actions", action) : readGame(this.id, this.token)),
      );
    } catch (error) {
      if (!(error instanceof ApiError) || this.isOpen()) return;
      if (error.status === 401 || error.status === 404) {
        this.failure.value = error;
        this.close();
      } else if (action && !mayPass(error)) this.refuse(error);
    }
  }

  private refuse(error: ApiError): void {
    this.reassure();
    this.pending.value = undefined;
    this.onRefusal(error);
  }

  /** An open socket's updates each build on the one before, so nothing else may come between them. */
  private receiveWhole(view: View): void {
    if (!this.isOpen() && view.version >= this.view.peek().version) this.receive(view);
  }

  private receive(news: FrameView): void {
    this.receivedAt = performance.now();
    batch(() => {
      this.view.value = mergeView(this.view.peek(), news);
      this.reassure();
      if (news.seq !== this.pending.peek()?.seq || news.status === "over") this.pending.value = undefined;
    });
  }
}
