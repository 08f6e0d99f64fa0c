/** A game that belongs to no table: the page holds its record, and the server says what that comes to. */

// A board that belongs to no table may turn to a game with cards at any moment.
import "../deck/parts";
import { batch, type Signal, signal } from "@preact/signals";
import { type ApiError, api, reply } from "../../../api/http";
import type { Option, Schemas, View } from "../../../api/types";
import { type Colour, opposite } from "../../board/position";
import { type Source, Table } from "./table";

export type Position = Schemas["Position"];
export type BareView = Position["view"] & Pick<Position, "pieces" | "faces">;

export const readPosition = (body: Schemas["PositionQuery"], signal?: AbortSignal) =>
  reply(api.POST("/api/v1/positions", { body, signal }));

/** The view of a position that was read with its pieces. */
export const viewWithPieces = ({ view, pieces, faces }: Position): BareView => ({ ...view, pieces, faces });

export type Names = Partial<Record<Colour, string>>;

/** Stands in for a connection. It shows the views that it is given, and hands its owner each action. */
export class LocalGame implements Source {
  readonly id = "";
  readonly token = undefined;
  readonly receivedAt = 0;
  readonly view: Signal<View>;
  readonly offline = signal(false);
  readonly asking = signal<string[]>([]);
  readonly failure = signal<ApiError | undefined>(undefined);
  readonly pending: Source["pending"] = signal(undefined);

  /** The action shows on the board until `onAct` has called `show`, or has finished. */
  constructor(
    first: BareView,
    private readonly onAct: (option: Option) => Promise<unknown>,
    private readonly names: Names = {},
  ) {
    this.view = signal(this.atTable(first, 1));
  }

  /** A view without pieces and faces has those of the one before. */
  show(view: BareView): void {
    batch(() => {
      this.pending.value = undefined;
      const { pieces, faces, seq } = this.view.peek();
      this.view.value = this.atTable({ pieces, faces, ...view }, seq + 1);
    });
  }

  act(option: Option): void {
    if (this.pending.peek()) return;
    const pending = { id: 0, seq: 0, option };
    this.pending.value = pending;
    void this.onAct(option).finally(() => {
      if (this.pending.peek() === pending) this.pending.value = undefined;
    });
  }

  ask = async () => false;

  /** Adds what a table would: the players, and the number of the state. */
  private atTable(view: BareView, seq: number): View {
    const player = (colour: Colour) => ({ name: this.names[colour] ?? "", seated: true, online: true });
    return {
      ...view,
      id: this.id,
      seq,
      version: seq,
      status: view.phase === "over" ? "over" : "playing",
      opponent: "here",
      players: { white: player("white"), black: player("black") },
      spectators: 0,
      offers: {},
      can: {},
      chat: [],
    };
  }
}

/** A table with no secrets: no hand is covered, and the board keeps one side nearest. */
export class OpenTable extends Table {
  constructor(
    readonly game: LocalGame,
    private readonly nearest: Colour = "white",
  ) {
    super(game, undefined);
  }

  override get covered(): boolean {
    return false;
  }

  override get bottom(): Colour {
    return this.flipped.value ? opposite(this.nearest) : this.nearest;
  }
}
