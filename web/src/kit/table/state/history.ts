/** What the table looked like at any point of the log. */

import { isSetup } from "../../../api/rankSetup";
import type { CardNote, GameEvent, Option, View } from "../../../api/types";
import type { Explosion } from "../../board/Blast";
import type { PieceSet } from "../../board/pieceSet";
import { inColour } from "../../board/pieces";
import {
  type Colour,
  formatBoard,
  formatField,
  opposite,
  parseBoard,
  parseField,
  squaresOf,
} from "../../board/position";
import { explosionOf, preySquare } from "./material";

export interface Frame {
  board: string;
  lastMove: string[];
  check: string | undefined;
  /** The squares that can't be seen, in a game with fog. */
  fog?: readonly string[] | undefined;
  explosion?: Explosion | undefined;
}

export function isPlayer(seat: string | undefined): seat is Colour {
  return seat === "white" || seat === "black";
}

function touched(option: Option): string[] {
  return [option.from, option.castle?.king_to ?? option.to].filter((square) => square !== undefined);
}

/** The player in whose turn an event fell. The answer to an attack is given in the attacker's. */
export const turnOwner = ({ by, out_of_turn }: GameEvent) => (out_of_turn && isPlayer(by) ? opposite(by) : by);

/** What cards did by themselves after an event, up to the next that is a player's. A shuffle may come between. */
export function notesAfter(log: readonly GameEvent[], index: number): CardNote[] {
  const notes = [...(log[index]?.notes ?? [])];
  for (let next = index + 1; log[next]?.by === "chance"; next++) notes.push(...(log[next]?.notes ?? []));
  return notes;
}

/** The events of the latest turn that anyone has begun, without shuffles. */
export function latestTurn(log: readonly GameEvent[]): GameEvent[] {
  const turn: GameEvent[] = [];
  for (let i = log.length - 1; i >= 0; i--) {
    const event = log[i];
    if (!event || isSetup(event) || (turn.length > 0 && event.ends_turn)) break;
    if (isPlayer(event.by)) turn.unshift(event);
  }
  return turn;
}

/** The board after the first `length` events. All the moves of one turn are marked together. */
export function frameAt(view: View, length: number): Frame {
  const log = view.log.slice(0, length);
  const lastChange = log.findLastIndex((event) => event.board);
  const moves = latestTurn(log.slice(0, lastChange + 1)).filter((event) => event.board && event.kind !== "duck");
  const current = length >= view.log.length;
  // What a hidden move took stays marked for the rest of its turn.
  const loss = moves.findLast((event) => event.lost) ?? moves.at(-1);
  return {
    board: current ? view.board : (log[lastChange]?.board ?? view.start),
    lastMove: [...new Set(moves.flatMap(touched))],
    check: current ? view.check : log[lastChange]?.check,
    fog: view.rules.chess.fog ? ((current ? view.fog : log[lastChange]?.fog) ?? []) : undefined,
    explosion: loss && explosionOf(loss, boardBefore(view, log.indexOf(loss))),
  };
}

/** A board that is all fog, for while it is covered. */
export function blankFrame(view: View): Frame {
  const { size } = parseField(view.board);
  return { board: formatBoard(new Map(), size), lastMove: [], check: undefined, fog: squaresOf(size) };
}

/** The lengths of log at which stepping through a game stops: the start, and each change that a player made. */
export function stops(log: readonly GameEvent[]): number[] {
  const changes = log.flatMap((event, index) => (event.board && isPlayer(event.by) ? [index + 1] : []));
  return [(changes[0] ?? log.length + 1) - 1, ...changes];
}

/** A shield, a freeze and the first piece of a swap name a square, and leave it as it is. */
export const changesBoard = ({ to, kind, san }: Option) => !!to && kind !== "shield" && (kind !== "at" || !!san);

/** The board as it will look if the server accepts this action, to show while it is on its way. */
export function preview(pieces: PieceSet, frame: Frame, option: Option, mover: Colour): Frame {
  const { from, to, castle } = option;
  if (!to || !changesBoard(option)) return frame;
  const field = parseField(frame.board);
  if (option.kind === "duck") return { ...frame, board: formatField({ ...field, duck: to }) };
  const position = new Map(field.position);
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
    if (option.captured) lift(preySquare(option, position), true);
    put(to, moving + (position.get(to) ?? ""));
  }
  const dropped = option.drop && inColour(option.drop, mover);
  if (dropped) put(to, dropped);
  if (option.promotion) replaceTop(to, inColour(option.promotion, mover));
  for (const { seat, square, rank } of option.earned ?? []) {
    const letter = (name = "") => pieces.letterOf(name, seat as Colour);
    put(square, (position.get(square) ?? "").replace(letter(pieces.named(rank)?.from), letter(rank)));
  }
  for (const square of option.blast ?? []) position.delete(square);
  return {
    board: formatField({ ...field, position, pockets: dropped ? field.pockets?.replace(dropped, "") : field.pockets }),
    lastMove: touched(option),
    check: undefined,
    fog: frame.fog,
    explosion: explosionOf(option, frame.board),
  };
}

/** The board before event number `index`. */
export function boardBefore(view: View, index: number): string {
  return view.log.findLast((event, i) => i < index && event.board)?.board ?? view.start;
}

/** What stood on a move's first square, or on a promotion's, before event number `index`. */
export function pieceBefore(view: View, index: number, square: string | undefined): string {
  return parseBoard(boardBefore(view, index)).get(square ?? "") ?? "";
}

/** The cards that an event takes from the piles, and who gets each. */
export function gainsOf({ gained, by, notes = [] }: GameEvent): { card: string; seat: string }[] {
  const given = notes.flatMap(({ effect, cards = [], seat }) =>
    effect === "gain" ? cards.map((card) => ({ card, seat })) : [],
  );
  return gained ? [{ card: gained, seat: by }, ...given] : given;
}
