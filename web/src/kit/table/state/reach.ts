/**
 * Where a piece might go if nothing were in its way. The server alone says what is legal: this is a generous guess, for
 * the squares of a premove and for telling which piece a mistyped move meant.
 */

import type { PieceGuide } from "../../../api/types";
import type { PieceSet } from "../../board/pieceSet";
import { colourOf } from "../../board/pieces";
import { fullSize, locate, type Position, squareAt, squaresOf } from "../../board/position";

export function reach(pieces: PieceSet, position: Position, from: string): string[] {
  const piece = position.get(from)?.charAt(0) ?? "";
  const type = pieces.find(piece);
  if (!type) return [];
  const colour = colourOf(piece);
  const [x, y] = locate(from, colour);
  const holds = (square: string, kind: string) =>
    [...(position.get(square) ?? "")].some((other) => colourOf(other) === colour && pieces.kindOf(other) === kind);

  // A hop passes over a piece, so it never ends on the first square.
  const along = ({ files, rows, range, way }: PieceGuide["rays"][number]) =>
    Array.from({ length: range }, (_, i) => squareAt(x + files * (i + 1), y - rows * (i + 1), colour)).slice(
      way === "cannon" || way === "grasshopper" ? 1 : 0,
    );
  const stepped = type.rays.flatMap(along);
  if (type.double_steps && y === 6) stepped.push(squareAt(x, 4, colour));

  return squaresOf(fullSize).filter((to) => {
    const atHome = y === 7 && to.charAt(1) === from.charAt(1);
    const castling = type.kind === "king" && atHome && (holds(to, "rook") || /^[cg]/.test(to));
    return to !== from && (stepped.includes(to) || castling || (type.swaps && holds(to, "king")));
  });
}
