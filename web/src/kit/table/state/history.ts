/** What the table looked like at any point of the log. */

import { isSetup } from "../../../api/rankSetup";
import type { GameEvent, Option, View } from "../../../api/types";
import { byWorth, type PieceSet, worthOf } from "../../board/pieceSet";
import { colourOf, inColour } from "../../board/pieces";
import { type Colour, formatBoard, opposite, parseBoard, piecesOf } from "../../board/position";

export interface Frame {
  board: string;
  lastMove: string[];
  check: string | undefined;
}

export function isPlayer(seat: string | undefined): seat is Colour {
  return seat === "white" || seat === "black";
}

function touched(option: Option): string[] {
  return [option.from, option.castle?.king_to ?? option.to].filter((square) => square !== undefined);
}

/** The events of the latest turn that anyone has begun, without shuffles. */
export function latestTurn(log: readonly GameEvent[]): GameEvent[] {
  const turn: GameEvent[] = [];
  for (let i = log.length - 1; i >= 0; i--) {
    const event = log[i];
    if (!event || !isPlayer(event.by)) continue;
    if (isSetup(event) || (turn.length > 0 && event.ends_turn)) break;
    turn.unshift(event);
  }
  return turn;
}

/** The board after the first `length` events. All the moves of one turn are marked together. */
export function frameAt(view: View, length: number): Frame {
  const log = view.log.slice(0, length);
  const lastChange = log.findLastIndex((event) => event.board);
  const moves = latestTurn(log.slice(0, lastChange + 1)).filter((event) => event.board);
  const current = length >= view.log.length;
  return {
    board: current ? view.board : (log[lastChange]?.board ?? view.start),
    lastMove: [...new Set(moves.flatMap(touched))],
    check: current ? view.check : log[lastChange]?.check,
  };
}

/** The lengths of log at which stepping through a game stops: the start, and each change that a player made. */
export function stops(log: readonly GameEvent[]): number[] {
  const changes = log.flatMap((event, index) => (event.board && isPlayer(event.by) ? [index + 1] : []));
  return [(changes[0] ?? log.length + 1) - 1, ...changes];
}

/** The board as it will look if the server accepts this action, to show while it is on its way. */
export function preview(pieces: PieceSet, frame: Frame, option: Option, mover: Colour): Frame {
  const { from, to, castle } = option;
  if (!to || option.kind === "shield") return frame;
  const position = new Map(parseBoard(frame.board));
  const put = (square: string, stack: string) => (stack ? position.set(square, stack) : position.delete(square));
  const lift = (square: string, all = false) => {
    const stack = position.get(square) ?? "";
    put(square, all ? "" : stack.slice(1));
    return all ? stack : stack.charAt(0);
  };
  const replaceTop = (square: string, piece: string) => put(square, piece + (position.get(square) ?? "").slice(1));

  if (from && (castle || option.swap)) {
    const [first, second] = [lift(from), lift(castle?.rook_from ?? to)];
    put(castle?.king_to ?? to, first);
    put(castle?.rook_to ?? from, second);
  } else if (from) {
    const moving = lift(from, option.carry);
    // A capture on an empty square is en passant.
    if (option.captured) lift(position.has(to) ? to : to.charAt(0) + from.charAt(1), true);
    put(to, moving + (position.get(to) ?? ""));
  }
  if (option.promotion) replaceTop(to, inColour(option.promotion, mover));
  for (const { seat, square, rank } of option.earned ?? []) {
    const letter = (name = "") => pieces.letterOf(name, seat as Colour);
    put(square, (position.get(square) ?? "").replace(letter(pieces.named(rank)?.from), letter(rank)));
  }
  return { board: formatBoard(position), lastMove: touched(option), check: undefined };
}

/** The pieces that a player has taken and the other has not healed, the greatest first. */
export function capturedBy(pieces: PieceSet, log: readonly GameEvent[], taker: Colour): string[] {
  const lost = (piece: string) => inColour(pieces.plain(piece), opposite(taker));
  const taken: string[] = [];
  for (const event of log) {
    if (event.by === taker) taken.push(...[...(event.captured ?? "")].map(lost));
    else if (event.kind === "heal" && event.promotion) {
      const index = taken.indexOf(lost(event.promotion));
      if (index >= 0) taken.splice(index, 1);
    }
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

/** What stood on a move's first square, or on a promotion's, before event number `index`. */
export function pieceBefore(view: View, index: number, square: string | undefined): string {
  const board = view.log.findLast((event, i) => i < index && event.board)?.board ?? view.start;
  return parseBoard(board).get(square ?? "") ?? "";
}
