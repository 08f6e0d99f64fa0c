import { batch, type Signal, signal } from "@preact/signals";
import { askTable, readGame, type TableBody, type TableRequest } from "../../../api/games";
import { ApiError, mayPass } from "../../../api/http";
import type { OpenedGame } from "../../../api/openGame";
import { backoff, persist } from "../../../api/retry";
import { TableSocket } from "../../../api/socket";
import type { FrameView, Option, ServerFrame, View } from "../../../api/types";
import { mergeView } from "./merge";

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

  private readonly socket: TableSocket;
  /** How often the server has failed to take the pending action. */
  private failures = 0;
  private nextId = 1;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private patience: ReturnType<typeof setTimeout> | undefined;
  private readonly lifetime = new AbortController();

  constructor(
    { ticket, view, receivedAt }: OpenedGame,
    private readonly onRefusal: (error: unknown) => void,
  ) {
    this.id = ticket.id;
    this.token = ticket.token || undefined;
    this.view = signal(view);
    this.receivedAt = receivedAt;
    this.socket = new TableSocket("games", this.id, {
      hello: () => ({ token: this.token, since: this.view.peek().seq }),
      onFrame: (frame) => this.handle(frame),
      onDrop: () => {
        clearTimeout(this.retry);
        this.doubt();
        void this.poll();
      },
    });
  }

  /** Opens the socket, and keeps one open until `close`. */
  start(): void {
    this.socket.start();
  }

  close(): void {
    this.lifetime.abort();
    clearTimeout(this.retry);
    clearTimeout(this.patience);
    this.socket.close();
  }

  act(option: Option): void {
    if (this.pending.peek()) return;
    this.failures = 0;
    this.socket.hurry();
    this.pending.value = { id: this.nextId++, seq: this.view.peek().seq, option };
    if (this.socket.isOpen()) this.sendPending();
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
      if (repeated && this.socket.isOpen()) this.reassure();
    }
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

  private sendPending(): void {
    const pending = this.pending.peek();
    if (pending) this.socket.send({ type: "action", id: pending.id, seq: pending.seq, action: pending.option.action });
  }

  private handle(frame: ServerFrame): void {
    if (frame.view) this.receive(frame.view);
    if (frame.type === "view") this.sendPending();
    if (!frame.error || !frame.ack || frame.ack !== this.pending.peek()?.id) return;
    const error = new ApiError(frame.error.status, frame.error.detail);
    if (mayPass(error)) this.sendLater();
    else this.refuse(error);
  }

  private sendLater(): void {
    this.doubt();
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.sendPending(), backoff(this.failures++));
  }

  private async poll(): Promise<void> {
    const pending = this.pending.peek();
    const action = pending && { seq: pending.seq, action: pending.option.action };
    try {
      this.receiveWhole(
        await (action ? askTable(this.id, this.token, "actions", action) : readGame(this.id, this.token)),
      );
    } catch (error) {
      if (!(error instanceof ApiError) || this.socket.isOpen()) return;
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
    if (!this.socket.isOpen() && view.version >= this.view.peek().version) this.receive(view);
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
