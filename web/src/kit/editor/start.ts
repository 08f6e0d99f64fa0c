/** Editing `chess.start`, which is "standard", "chess960" or a FEN. */

import { inColour, kindOf } from "../board/pieces";
import { type Colour, formatBoard, type Position, parseBoard, standardBoard } from "../board/position";

export const standardFen = `${standardBoard} w KQkq - 0 1`;
const usual = parseBoard(standardBoard);

export interface Start {
  position: Position;
  turn: Colour;
  castling: string;
  /** The fields after the move number, which Advanced Chess and counted checks add. */
  extra: string[];
}

export function isOwnPosition(start: string): boolean {
  return start !== "standard" && start !== "chess960";
}

export function readStart(start: string): Start {
  const [board = "", turn, castling, ...rest] = (isOwnPosition(start) ? start : standardFen).trim().split(/\s+/);
  const extra = rest.filter((field, index) => index > 2 || field.startsWith("+"));
  const position = parseBoard(board);
  return {
    position,
    turn: turn === "b" ? "black" : "white",
    // With no castling field, the server gives the rights that the pieces' places allow.
    castling: castling?.replace("-", "") ?? possibleRights(position).join(""),
    extra,
  };
}

/** The usual position is written "standard", so that it is no house rule and keeps its choice of Veterans. */
export function writeStart({ position, turn, castling, extra }: Start): string {
  const fen = [formatBoard(position), turn.charAt(0), castling || "-", "- 0 1", ...extra].join(" ");
  return fen === standardFen ? "standard" : fen;
}

export const castlingRights = [
  { letter: "K", label: "White, short", king: "e1", rook: "h1" },
  { letter: "Q", label: "White, long", king: "e1", rook: "a1" },
  { letter: "k", label: "Black, short", king: "e8", rook: "h8" },
  { letter: "q", label: "Black, long", king: "e8", rook: "a8" },
] as const;

/** The rights whose king and rook (or Bastion) are at home. */
export function possibleRights(position: Position): string[] {
  return castlingRights
    .filter(({ king, rook }) => {
      const colour = king === "e1" ? "white" : "black";
      const rooks = [inColour("r", colour), inColour("t", colour)];
      return position.get(king) === usual.get(king) && rooks.includes(position.get(rook) ?? "");
    })
    .map(({ letter }) => letter);
}

/** Changes the board. Castling follows the pieces, except for a right that was switched off. */
export function withPosition(start: Start, position: Position): Start {
  const off = possibleRights(start.position).filter((letter) => !start.castling.includes(letter));
  const castling = possibleRights(position).filter((letter) => !off.includes(letter));
  return { ...start, position, castling: castling.join("") };
}

/** Puts pieces on a square, or with none empties it. A side has one king, so a new one replaces the old. */
export function place(position: Position, square: string, pieces?: string): Position {
  const next = new Map(position);
  if (!pieces) next.delete(square);
  else {
    const kings = pieces === pieces.toUpperCase() ? ["K", "E"] : ["k", "e"];
    if (kindOf(pieces) === "k") for (const [at, old] of position) if (kings.includes(old)) next.delete(at);
    next.set(square, pieces);
  }
  return next;
}

/** The customary odds, by the square that the giver leaves empty, as White sees it. */
export const odds = [
  { label: "Pawn", square: "f2" },
  { label: "Knight", square: "b1" },
  { label: "Rook", square: "a1" },
  { label: "Queen", square: "d1" },
] as const;

export function oddsSquare(square: string, giver: Colour): string {
  return giver === "white" ? square : `${square.charAt(0)}${9 - Number(square.charAt(1))}`;
}

/** Takes the piece off that square, or puts its usual one back. */
export function toggleOdds(position: Position, square: string): Position {
  return place(position, square, position.has(square) ? undefined : usual.get(square));
}
