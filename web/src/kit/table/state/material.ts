/** The pieces that have left the board, and the count of those that are on it. */

import type { GameEvent, Option, View } from "../../../api/types";
import type { Explosion } from "../../board/Blast";
import { byWorth, type PieceSet, worthOf } from "../../board/pieceSet";
import { colourOf, inColour } from "../../board/pieces";
import { type Colour, opposite, type Position, parseBoard, piecesOf } from "../../board/position";

/** The square of the piece that a move captures. A capture on an empty square is en passant. */
export function preySquare({ from = "", to = "" }: Option, before: Position): string {
  return before.has(to) ? to : to.charAt(0) + from.charAt(1);
}

/** All that an action blows up, the capturer included; or the viewer's pieces that a hidden one took. */
export function explosionOf(action: Option & Partial<GameEvent>, board: string): Explosion | undefined {
  const { from, to, blast, carry, lost: unseen } = action;
  const squares = blast ?? unseen;
  if (!squares?.length) return undefined;
  const before = parseBoard(board);
  const cleared = [...squares, preySquare(action, before)];
  const lost = new Map([...before].filter(([square]) => cleared.includes(square)));
  if (from && !lost.has(from)) lost.set(from, before.get(from)?.slice(0, carry ? 2 : 1) ?? "");
  return { centre: to, lost };
}

/** The pieces that the other side has lost and not healed, the greatest first. */
export function capturedBy(pieces: PieceSet, start: View["start"], log: readonly GameEvent[], taker: Colour): string[] {
  const lost = (piece: string) => inColour(pieces.plain(piece), opposite(taker));
  const taken: string[] = [];
  let board = start;
  for (const event of log) {
    const blown = explosionOf(event, board)?.lost.values();
    if (blown) taken.push(...[...[...blown].join("")].filter((piece) => colourOf(piece) !== taker).map(lost));
    else if (event.by === taker) taken.push(...[...(event.captured ?? "")].map(lost));
    else if (event.kind === "heal" && event.promotion) {
      const index = taken.indexOf(lost(event.promotion));
      if (index >= 0) taken.splice(index, 1);
    }
    board = event.board ?? board;
  }
  return taken.sort(byWorth(pieces));
}

/** How many pawns' worth of pieces a player is ahead by. */
export function lead(pieces: PieceSet, board: string, colour: Colour): number {
  return piecesOf(board).reduce(
    (sum, piece) => sum + worthOf(pieces, piece) * (colourOf(piece) === colour ? 1 : -1),
    0,
  );
}
