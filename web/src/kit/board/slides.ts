import type { Looks } from "./pieceSet";
import { colourOf } from "./pieces";
import { distance, type Position } from "./position";

interface Slide {
  piece: string;
  from: string;
  to: string;
}

/** The pieces of `a` that are not on the same square in `b`. One that has only gained a rank has stayed. */
function missing(pieces: Looks, a: Position, b: Position): { piece: string; square: string }[] {
  return [...a].flatMap(([square, stack]) => {
    const staying = [...(b.get(square) ?? "")];
    return [...stack].reverse().flatMap((piece) => {
      const index = staying.findIndex((other) => pieces.alike(piece, other));
      if (index < 0) return [{ piece, square }];
      staying.splice(index, 1);
      return [];
    });
  });
}

/** The squares whose pieces were taken by one of these slides, each with what stood there. */
export function taken(before: Position, moves: readonly Slide[]): [square: string, pieces: string][] {
  return [...before].filter(
    ([square, pieces]) =>
      moves.some(({ piece, to }) => to === square && colourOf(piece) !== colourOf(pieces)) &&
      !moves.some(({ from }) => from === square),
  );
}

/** How the pieces seem to have moved between two positions: each newcomer comes from the nearest of its kind. */
export function slides(pieces: Looks, before: Position, after: Position, rows = 8): Slide[] {
  const left = missing(pieces, before, after);
  return missing(pieces, after, before).flatMap(({ piece, square }) => {
    left.sort((a, b) => distance(a.square, square) - distance(b.square, square));
    const promoted = (other: string) => colourOf(other) === colourOf(piece) && pieces.kindOf(other) === "pawn";
    const far = [1, rows].includes(Number(square.charAt(1)));
    const source =
      left.find((other) => pieces.alike(other.piece, piece)) ??
      left.find((other) => promoted(other.piece) && distance(other.square, square) < (far ? 8 : 2));
    if (!source) return [];
    left.splice(left.indexOf(source), 1);
    return [{ piece, from: source.square, to: square }];
  });
}
