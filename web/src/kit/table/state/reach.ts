/**
 * Where a piece might go if nothing were in its way. The server alone says what is legal: this is a generous guess, for
 * the squares of a premove and for telling which piece a mistyped move meant.
 */

import { colourOf, type Kind, kindOf, type Rank, rankOf } from "../../board/pieces";
import { locate, type Position, squares } from "../../board/position";

/** A step as its owner sees it: files to either side, and ranks forward. */
type Shape = (across: number, ahead: number) => boolean;

const straight: Shape = (across, ahead) => across === 0 || ahead === 0;
const diagonal: Shape = (across, ahead) => across === Math.abs(ahead);
const line: Shape = (across, ahead) => straight(across, ahead) || diagonal(across, ahead);
const adjacent: Shape = (across, ahead) => Math.max(across, Math.abs(ahead)) === 1;
const leap: Shape = (across, ahead) => line(across, ahead) && Math.max(across, Math.abs(ahead)) === 2;

const kinds: Record<Kind, Shape> = {
  p: (across, ahead) => ahead === 1 && across <= 1,
  n: (across, ahead) => across * Math.abs(ahead) === 2,
  b: diagonal,
  r: straight,
  q: line,
  k: adjacent,
};

const powers: Partial<Record<Rank, Shape>> = {
  champion: (across, ahead) => ahead === -1 && across <= 1,
  lancer: leap,
  archbishop: adjacent,
  bastion: adjacent,
  emperor: leap,
};

export function reach(position: Position, from: string): string[] {
  const piece = position.get(from)?.charAt(0);
  if (!piece) return [];
  const [colour, kind, rank] = [colourOf(piece), kindOf(piece), rankOf(piece)];
  const [x, y] = locate(from, colour);
  const holds = (square: string, wanted: Kind) =>
    [...(position.get(square) ?? "")].some((other) => colourOf(other) === colour && kindOf(other) === wanted);

  return squares.filter((to) => {
    const [toX, toY] = locate(to, colour);
    const [across, ahead] = [Math.abs(toX - x), y - toY];
    const doubleStep = kind === "p" && y === 6 && across === 0 && ahead === 2;
    const castling = kind === "k" && y === 7 && toY === 7 && (holds(to, "r") || /^[cg]/.test(to));
    const swap = rank === "paladin" && holds(to, "k");
    const step = kinds[kind](across, ahead) || (rank && powers[rank]?.(across, ahead));
    return to !== from && (step || doubleStep || castling || swap);
  });
}
