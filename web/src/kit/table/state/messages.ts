import { signal } from "@preact/signals";
import type { Connection } from "./connection";

/** A player's side of the chat: what is typed, on its way, and unread. It outlasts the panel that shows it. */
export class Messages {
  readonly draft = signal("");
  /** Written and not yet confirmed, oldest first. */
  private readonly outbox = signal<string[]>([]);
  /** How many of this player's messages came before the first of the outbox. */
  private sent = 0;
  /** How many messages have been in sight here. */
  private readonly seen = signal(0);

  constructor(private readonly connection: Pick<Connection, "view" | "ask">) {}

  get unread(): number {
    const { chat, unread = 0 } = this.connection.view.value;
    return Math.max(0, Math.min(unread, chat.length - this.seen.value));
  }

  /** The socket may bring a message before its request is answered. */
  get unsent(): string[] {
    return this.outbox.value.slice(this.own > this.sent ? 1 : 0);
  }

  markRead(): void {
    const messages = this.connection.view.value.chat.length;
    if (this.unread > 0) void this.connection.ask("read", { messages });
    this.seen.value = messages;
  }

  /** Sends the draft, after any that are waiting. What can't be sent becomes the draft again. */
  async send(): Promise<void> {
    const { draft, outbox } = this;
    if (!draft.value.trim()) return;
    outbox.value = [...outbox.value, draft.value];
    draft.value = "";
    if (outbox.value.length > 1) return;
    for (let text = outbox.value[0]; text; text = outbox.value[0]) {
      this.sent = Math.max(this.sent, this.own);
      if (await this.connection.ask("chat", { text, sent: this.sent })) {
        this.sent++;
        outbox.value = outbox.value.slice(1);
      } else {
        draft.value = [...this.unsent, draft.value].join(" ").trim();
        outbox.value = [];
      }
    }
  }

  private get own(): number {
    const { chat, seat } = this.connection.view.value;
    return chat.filter(({ by }) => by === seat).length;
  }
}
