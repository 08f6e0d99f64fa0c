/**
 * Where a piece might go if nothing were in its way. The server alone says what is legal: this is a generous guess, for
 * the squares of a premove and for telling which piece a mistyped move meant.
 */

import type { PieceGuide, RuleSet } from "../../../api/types";
import type { PieceSet } from "../../board/pieceSet";
import { colourOf } from "../../board/pieces";
import { type Field, locate, squareAt, squaresOf } from "../../board/position";
import { pocketPiece } from "./origins";

export type Terrain = Partial<Pick<RuleSet["chess"], "holes" | "double_step" | "castling">>;

/** `from` is a square or a pocket. A hole stops a piece, but the duck doesn't: it will have moved. */
export function reach(pieces: PieceSet, { position, size }: Field, from: string, terrain: Terrain = {}): string[] {
  const open = squaresOf(size).filter((square) => !terrain.holes?.includes(square));
  const dropped = pocketPiece(from);
  if (dropped) {
    const endRows = pieces.kindOf(dropped) === "pawn" ? [1, size.rows] : [];
    return open.filter((to) => !endRows.includes(Number(to.charAt(1))));
  }
  const piece = position.get(from)?.charAt(0) ?? "";
  const type = pieces.find(piece);
  if (!type) return [];
  const colour = colourOf(piece);
  const [x, y] = locate(from, colour, size);
  const row = size.rows - y;
  const holds = (square: string, kind: string) =>
    [...(position.get(square) ?? "")].some((other) => colourOf(other) === colour && pieces.kindOf(other) === kind);

  function along({ files, rows, range, way }: Pick<PieceGuide["rays"][number], "files" | "rows" | "range" | "way">) {
    const line = Array.from({ length: range }, (_, i) =>
      squareAt(x + files * (i + 1), y - rows * (i + 1), colour, size),
    );
    // A hop passes over something, so it never ends on the first square.
    if (way === "cannon" || way === "grasshopper") return line.slice(1);
    const wall = line.findIndex((square) => !open.includes(square ?? ""));
    return wall < 0 ? line : line.slice(0, wall);
  }
  const stepped = type.rays.flatMap(along);
  const { double_step = "home", castling = true } = terrain;
  const doubleSteps = double_step === "anywhere" || (double_step === "home" && row <= 2);
  if (type.double_steps && doubleSteps) stepped.push(...along({ files: 0, rows: 1, range: 2 }));

  return open.filter((to) => {
    const atHome = castling && row === 1 && to.charAt(1) === from.charAt(1);
    const castles = type.kind === "king" && atHome && (holds(to, "rook") || (size.files === 8 && /^[cg]/.test(to)));
    return to !== from && (stepped.includes(to) || castles || (type.swaps && holds(to, "king")));
  });
}
