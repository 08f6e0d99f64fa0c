import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { inSetup } from "../../../api/rankSetup";
import type { GameEvent, Option, Private, View } from "../../../api/types";
import { chessPieces, type PieceSet, piecesIn } from "../../board/pieceSet";
import { type Colour, opposite, parseField } from "../../board/position";
import type { Selection } from "./choices";
import type { Connection } from "./connection";
import { blankFrame, frameAt, isPlayer, preview, stops } from "./history";
import { Messages } from "./messages";
import { Playback } from "./playback";

/** Where a table's views come from, and its actions go: a connection, or a game that the page holds. */
export type Source = Omit<Connection, "start" | "close">;

/** A piece put down where it has no legal move, and the card that was picked for it. */
export type Attempt = { from: string; to: string; card?: string | undefined };

/** A coach or a lesson. It is handed each action, to pass on to the connection, and hears of each refused move. */
export interface Adviser {
  review(option: Option): void;
  refused(attempt: Attempt): void;
}

export type Panel =
  | "menu"
  | "moves"
  | "supply"
  | "rules"
  | "invite"
  | "share"
  | "resign"
  | "abort"
  | "draw"
  | "claim"
  | "settings"
  | "coach"
  | "keys"
  | "pieces"
  | Colour;

/** The dialogs that make no sense once the game is over. */
const forPlay: (Panel | undefined)[] = ["resign", "abort", "draw", "invite"];

/** One game as this page shows it: the server's view, and all that the person looking has done since. */
export class Table {
  readonly playback = new Playback((event, index) => {
    for (const listener of this.listeners) listener(event, index);
  });
  readonly selection = signal<Selection>({});
  /** The square under the pointer, or the one last tapped. */
  readonly pointed = signal<string | undefined>(undefined);
  /** The square under the pointer, also during a drag. */
  readonly aimed = signal<string | undefined>(undefined);
  /** The square last tapped or clicked. Its piece stays explained when the mouse has left the board. */
  readonly tapped = signal<string | undefined>(undefined);
  /** The card under the mouse. */
  readonly hoveredCard = signal<string | undefined>(undefined);
  readonly premove = signal<{ from: string; to: string } | undefined>(undefined);
  /** The files whose pawns are picked in the setup of ranks, once the suggestion has been changed. */
  readonly setupFiles = signal<string | undefined>(undefined);
  readonly hint = signal<Option | undefined>(undefined);
  /** The dialog that is open; a colour stands for that player's deck. */
  readonly panel = signal<Panel | undefined>(undefined);
  /** The length of log that is being looked back at; undefined in the present. */
  readonly cursor = signal<number | undefined>(undefined);
  /** An action that shows on the board, but that the adviser has not yet passed on. */
  readonly held = signal<Option | undefined>(undefined);
  adviser: Adviser | undefined;
  readonly flipped = signal(false);
  readonly messages: Messages;

  /** The latest remark for a screen reader alone. One that was made with a secret in sight may tell of it. */
  readonly said = signal<{ text: string; secret: boolean } | undefined>(undefined);

  /** At one device, the last player to have asked to see their hand; and the same, for as long as their turn lasts. */
  private readonly holder = signal<Colour | undefined>(undefined);
  private readonly uncovered = signal<Colour | undefined>(undefined);
  private readonly listeners = new Set<(event: GameEvent, index: number) => void>();
  private readonly stopFollowing: () => void;
  private readonly firstSeq: number;

  constructor(
    readonly connection: Source,
    readonly invite: string | undefined,
  ) {
    let seq = this.view.seq;
    this.firstSeq = seq;
    this.messages = new Messages(connection);
    if (this.covered) this.reportCover();
    this.stopFollowing = effect(() => {
      const { view } = this;
      untracked(() => {
        if (view.seq !== seq || view.status === "over") this.positionChanged();
        seq = view.seq;
        this.playback.follow(view);
      });
    });
  }

  close(): void {
    this.stopFollowing();
    this.playback.stop();
  }

  /** Calls `listener` as each event comes into sight, until the returned function is called. */
  listen(listener: (event: GameEvent, index: number) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  get view(): View {
    return this.connection.view.value;
  }

  get pieces(): PieceSet {
    const { view } = this;
    return view.pieces || view.rules.advanced ? piecesIn(view) : chessPieces;
  }

  /** The square whose piece the player may be wondering about. */
  get inspected(): string | undefined {
    return this.pointed.value ?? this.tapped.value;
  }

  stopPointing(): void {
    this.pointed.value = this.tapped.value = undefined;
  }

  say(text: string): void {
    this.said.value = { text, secret: this.hasSecrets };
  }

  /** Whether nothing has happened since the page was opened. What lies on the table then has not just arrived. */
  get untouched(): boolean {
    return this.view.seq === this.firstSeq;
  }

  /** Whether the page holds the game, as in a review. It may then be stepped through, so a choice must not seize the keys. */
  get local(): boolean {
    return this.connection.id === "";
  }

  get lookingBack(): boolean {
    return this.cursor.value !== undefined;
  }

  /** How many events of the log lead to what is on the board. */
  get moment(): number {
    return this.cursor.value ?? this.playback.shown.value;
  }

  /** The part of the log that is in sight. */
  readonly log = computed(() => (this.blind ? [] : this.view.log.slice(0, this.playback.shown.value)));

  readonly stops = computed(() => stops(this.log.value));

  /** Whether the other side's turn is still being played out. */
  get replaying(): boolean {
    return this.playback.shown.value < this.view.log.length;
  }

  get over(): boolean {
    return this.view.status === "over" && !this.replaying;
  }

  /** Whether a tournament's organiser has stopped the game. */
  get paused(): boolean {
    return this.view.occasion?.paused === true && this.view.status !== "over";
  }

  /** The viewer's colour; a spectator has none. At one device it is the player to act. */
  get seat(): Colour | undefined {
    return isPlayer(this.view.seat) ? this.view.seat : undefined;
  }

  /** Whose turn it is, as far as the page has got. */
  get active(): Colour | undefined {
    const next = this.view.log.find((event, index) => index >= this.playback.shown.value && isPlayer(event.by));
    const seat = next?.by ?? this.view.to_act;
    return isPlayer(seat) ? seat : undefined;
  }

  /** At one device, whether a hand, or a view through the fog, is hidden until its owner has taken over. */
  get covered(): boolean {
    const { opponent, cards, in_fog, status } = this.view;
    const secret = (in_fog || (cards !== undefined && !inSetup(this.view))) && status !== "over";
    return opponent === "here" && secret && this.seat !== undefined && this.uncovered.value !== this.seat;
  }

  /** Whether the cover hides the board and the moves too. */
  get blind(): boolean {
    return this.covered && this.view.in_fog === true;
  }

  /** Whether the viewer has something in sight that the other player must not see. */
  get hasSecrets(): boolean {
    return this.holding !== undefined || (this.view.in_fog === true && !this.covered);
  }

  /** The viewer's own cards, unless they are covered. */
  get holding(): Private | undefined {
    return this.seat && !this.covered ? this.view.cards?.[this.seat].private : undefined;
  }

  uncover(): void {
    this.holder.value = this.uncovered.value = this.seat;
    this.reportCover();
  }

  /** The server stops the clock while the hand is covered. It covers each new turn by itself. */
  private reportCover(): void {
    const { clocks, seq } = this.view;
    if (clocks) void this.connection.ask("cover", { seq, covered: this.covered });
  }

  flip(): void {
    this.flipped.value = !this.flipped.value;
  }

  closePanel(): void {
    this.panel.value = undefined;
  }

  /** Milliseconds on a player's clock at this instant. */
  timeLeft(colour: Colour): number {
    const { clocks } = this.view;
    if (!clocks) return 0;
    const since = this.connection.receivedAt + (clocks.delay_ms ?? 0);
    const spent = clocks.running === colour ? Math.max(0, performance.now() - since) : 0;
    return Math.max(0, clocks[`${colour}_ms`] - spent);
  }

  /** The side at the bottom of the board. At one device it is the last player to have taken up the cards. */
  get bottom(): Colour {
    const own = (this.view.opponent === "here" ? this.holder.value : this.seat) ?? "white";
    return this.flipped.value ? opposite(own) : own;
  }

  /** What can be done right now. */
  get options(): readonly Option[] {
    const busy = this.replaying || this.covered || this.connection.pending.value || this.lookingBack;
    return busy || this.paused || this.held.value ? [] : this.view.options;
  }

  readonly frame = computed(() => {
    if (this.blind) return blankFrame(this.view);
    const frame = frameAt(this.view, this.moment);
    const pending = this.connection.pending.value?.option ?? this.held.value;
    return pending && this.seat && !this.lookingBack ? preview(this.pieces, frame, pending, this.seat) : frame;
  });

  readonly field = computed(() => parseField(this.frame.value.board));
  readonly position = computed(() => this.field.value.position);

  act(option: Option): void {
    batch(() => {
      this.deselect();
      this.hint.value = undefined;
      this.stopPointing();
      this.hoveredCard.value = undefined;
      if (this.adviser) this.adviser.review(option);
      else this.connection.act(option);
    });
  }

  /** Acts if there is one candidate, and asks which if there are more. */
  choose(variants: Option[]): void {
    const [first, second] = variants;
    if (second) this.selection.value = { ...this.selection.value, variants };
    else if (first) this.act(first);
  }

  deselect(): void {
    this.selection.value = {};
    if (this.panel.value === "supply") this.closePanel();
  }

  /** Looks back at the board after `length` events. The last change to the board is the present. */
  lookAt(length: number): void {
    this.deselect();
    if (this.panel.value === "moves") this.closePanel();
    this.cursor.value = length >= (this.stops.value.at(-1) ?? 0) ? undefined : length;
  }

  /** Stops looking back, and skips what is left of a turn that is being played out. */
  returnToPresent(): void {
    this.cursor.value = undefined;
    this.playback.finish();
  }

  /** Goes some changes back or forward; an infinite number goes to either end. */
  step(by: number): void {
    const all = this.stops.value;
    const here = all.findLastIndex((stop) => stop <= (this.cursor.value ?? Number.POSITIVE_INFINITY));
    this.lookAt(all[Math.max(0, Math.min(all.length - 1, here + by))] ?? 0);
  }

  private positionChanged(): void {
    const { view } = this;
    const { square } = this.selection.value;
    const shorter = view.log.length < this.playback.shown.value;
    // A piece picked up during the other side's turn stays in the hand.
    this.selection.value = square && view.status !== "over" && !this.blind ? { square } : {};
    this.hint.value = undefined;
    this.setupFiles.value = undefined;
    this.held.value = undefined;
    if (this.uncovered.value !== this.seat) this.uncovered.value = undefined;
    if (this.panel.value === "claim") this.closePanel();
    if (shorter || view.status === "over") this.premove.value = undefined;
    if (shorter) this.cursor.value = undefined;
    if (view.status === "over" && forPlay.includes(this.panel.value)) this.closePanel();
  }
}
