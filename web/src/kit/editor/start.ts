/** Editing `chess.start`, which is "standard", "chess960" or a FEN. */

import { t } from "../../i18n";
import { type PieceLook, type PieceSet, standardPieces } from "../board/pieceSet";
import { colourOf } from "../board/pieces";
import {
  type Colour,
  type Field,
  formatBoard,
  formatField,
  fullSize,
  type Position,
  parseBoard,
  parseField,
  type Size,
  standardBoard,
} from "../board/position";

type Pieces = PieceSet<PieceLook>;

/** The usual position, in the letters that a rule set gives the six pieces. */
export function usualPosition(pieces: Pieces): Position {
  const inSet = (piece: string) => pieces.letterOf(standardPieces.kindOf(piece), colourOf(piece));
  return parseBoard(standardBoard.replace(/[a-z]/gi, inSet));
}

export const usualFen = (pieces: Pieces) => `${formatBoard(usualPosition(pieces))} w KQkq - 0 1`;

export const isFull = ({ files, rows }: Size) => files === fullSize.files && rows === fullSize.rows;

export interface Start extends Field {
  turn: Colour;
  castling: string;
  /** The fields after the move number, which Advanced Chess and counted checks add. */
  extra: string[];
}

export function isOwnPosition(start: string): boolean {
  return start !== "standard" && start !== "chess960";
}

export function readStart(start: string, pieces: Pieces): Start {
  const [board = "", turn, castling, ...rest] = (isOwnPosition(start) ? start : usualFen(pieces)).trim().split(/\s+/);
  const extra = rest.filter((field, index) => index > 2 || field.startsWith("+"));
  const field = parseField(board);
  return {
    ...field,
    turn: turn === "b" ? "black" : "white",
    // With no castling field, the server gives the rights that the pieces' places allow.
    castling: castling?.replace("-", "") ?? possibleRights(field, pieces).join(""),
    extra,
  };
}

/** The usual position is written "standard", so that it is no house rule and keeps its choice of ranks before the first move. */
export function writeStart({ turn, castling, extra, ...field }: Start, pieces: Pieces): string {
  const fen = [
    formatField({ ...field, pockets: field.pockets || undefined }),
    turn.charAt(0),
    castling || "-",
    "- 0 1",
    ...extra,
  ].join(" ");
  return fen === usualFen(pieces) ? "standard" : fen;
}

export const castlingRights = [
  { letter: "K", label: t("editor.white-short"), rook: "h" },
  { letter: "Q", label: t("editor.white-long"), rook: "a" },
  { letter: "k", label: t("editor.black-short"), rook: "h" },
  { letter: "q", label: t("editor.black-long"), rook: "a" },
] as const;

/** The rights whose king and rook, of any rank, are at home. */
export function possibleRights({ position, size }: Field, pieces: Pieces): string[] {
  return castlingRights
    .filter(({ letter, rook }) => {
      const colour = colourOf(letter);
      const stands = (name: string, file: string) =>
        pieces.plain(position.get(file + (colour === "white" ? 1 : size.rows)) ?? "") === pieces.letterOf(name, colour);
      return size.files === fullSize.files && stands("king", "e") && stands("rook", rook);
    })
    .map(({ letter }) => letter);
}

/** Changes the board. Castling follows the pieces, except for a right that was switched off. */
export function withField(start: Start, field: Field, pieces: Pieces): Start {
  const off = possibleRights(start, pieces).filter((letter) => !start.castling.includes(letter));
  const castling = possibleRights(field, pieces).filter((letter) => !off.includes(letter));
  return { ...start, ...field, castling: castling.join("") };
}

/** Changes the pieces. One that lands on the duck, or on a promoted piece, takes its place. */
export function withPosition(start: Start, position: Position, pieces: Pieces): Start {
  const duck = start.duck && !position.has(start.duck) ? start.duck : undefined;
  const promoted = start.promoted?.filter((square) => position.get(square) === start.position.get(square)) ?? [];
  return withField(start, { size: start.size, position, duck, promoted }, pieces);
}

/** Puts a piece or a stack on a square, or with none empties it. Where a side has one king, a new one replaces the old. */
export function place(
  position: Position,
  square: string,
  stack: string | undefined,
  pieces: Pieces,
  oneKing = true,
): Position {
  const next = new Map(position);
  if (!stack) next.delete(square);
  else {
    if (oneKing && pieces.kindOf(stack) === "king")
      for (const [at, old] of position) if (pieces.alike(old, stack)) next.delete(at);
    next.set(square, stack);
  }
  return next;
}

/** The customary odds, by the square that the giver leaves empty, as White sees it. */
export const odds = [
  { label: t("editor.pawn"), square: "f2" },
  { label: t("editor.knight"), square: "b1" },
  { label: t("editor.rook"), square: "a1" },
  { label: t("editor.queen"), square: "d1" },
] as const;

export function oddsSquare(square: string, giver: Colour): string {
  return giver === "white" ? square : `${square.charAt(0)}${9 - Number(square.charAt(1))}`;
}

/** Takes the piece off that square, or puts its usual one back. */
export function toggleOdds(position: Position, square: string, pieces: Pieces): Position {
  return place(position, square, position.has(square) ? undefined : usualPosition(pieces).get(square), pieces);
}
