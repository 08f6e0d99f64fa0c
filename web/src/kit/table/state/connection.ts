import { batch, type Signal, signal } from "@preact/signals";
import { askTable, readGame, sendAction, type TableBody, type TableRequest } from "../../../api/games";
import { ApiError, mayPass } from "../../../api/http";
import type { OpenedGame } from "../../../api/openGame";
import { backoff, persist } from "../../../api/retry";
import { TableSocket } from "../../../api/socket";
import type { FrameView, Option, ServerFrame, View } from "../../../api/types";
import { t } from "../../../i18n";
import { mergeView } from "./merge";

/** An outage shorter than this goes unmentioned. */
const quietOutage = 2000;

/** What the page reports by itself. Nobody has asked for these, so their failure goes unmentioned. */
const reports: TableRequest[] = ["read", "cover"];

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
  /** The player's requests that have had no answer yet. */
  readonly asking = signal<string[]>([]);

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
    const warn = (event: Event) => this.hasUnsent() && event.preventDefault();
    addEventListener("beforeunload", warn, { signal: this.lifetime.signal });
  }

  close(): void {
    if (this.hasUnsent() && !this.failure.peek()) this.onRefusal(t("game.left-unsent"));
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
    this.doubt();
    if (this.socket.isOpen()) this.sendPending();
    else void this.poll();
  }

  /** Makes one of the table's requests, and reports whether it was granted. The server applies a repeat once. */
  async ask<Request extends TableRequest>(request: Request, body?: TableBody<Request>): Promise<boolean> {
    const { signal } = this.lifetime;
    const key = request + JSON.stringify(body);
    const asked = !reports.includes(request);
    if (this.asking.peek().includes(key)) return false;
    if (asked) this.asking.value = [...this.asking.peek(), key];
    let repeated = false;
    const onFailure = () => {
      repeated = true;
      // A message says by itself that it is not sent, and leaves the prompt to the game.
      if (asked && request !== "chat") this.doubt();
    };
    try {
      this.receiveWhole(await persist(() => askTable(this.id, this.token, request, body), signal, onFailure));
      return true;
    } catch (error) {
      // The first try may have been granted, and only its reply lost.
      const late = repeated && error instanceof ApiError && error.status === 409;
      if (asked && !late && !signal.aborted) this.onRefusal(error);
      return false;
    } finally {
      this.asking.value = this.asking.peek().filter((other) => other !== key);
      if (repeated && this.socket.isOpen() && !this.pending.peek()) this.reassure();
    }
  }

  /** Whether leaving now would lose something. What has only just been sent is taken to have arrived. */
  private hasUnsent(): boolean {
    const asking = this.asking.peek();
    const waiting = this.pending.peek() !== undefined || asking.length > 0;
    return (waiting && this.offline.peek()) || asking.some((key) => key.startsWith("chat"));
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
    const { id, token } = this;
    const messages = this.view.peek().chat.length;
    try {
      this.receiveWhole(
        await (pending
          ? sendAction(id, token, messages, pending.seq, pending.option.action)
          : readGame(id, token, messages)),
      );
    } catch (error) {
      if (!(error instanceof ApiError) || this.socket.isOpen()) return;
      if (error.status === 401 || error.status === 404) {
        this.failure.value = error;
        this.close();
      } else if (pending && !mayPass(error)) this.refuse(error);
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
      else this.doubt();
    });
  }
}
