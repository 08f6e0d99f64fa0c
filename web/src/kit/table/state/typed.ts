/** Reading what a player types as an action. */

import type { Option } from "../../../api/types";
import type { PieceSet } from "../../board/pieceSet";
import { colourOf } from "../../board/pieces";
import { type Colour, distance, type Field } from "../../board/position";
import { isSuitCard } from "../../cards/suits";
import { reach } from "./reach";
import type { Attempt } from "./table";

/** An x is the sign of a capture only within a move: at either end it is a piece's letter. */
const bare = (move = "") => move.replace(/(?<=\S)x(?=[a-h])|\sx\s|[+#=!?\s-]/g, "").replaceAll("0", "O");

/** The actions that typed text could mean: an action in full, or a move in SAN or coordinates. */
export function matchTyped(pieces: PieceSet, options: readonly Option[], text: string): Option[] {
  const spellings = ({ action, san, card = "", from, to = "", kind, drop, picked, number }: Option) => [
    action,
    ...(san ? [san, card + san, san.replace(/:\w+|=\w/g, "")] : []),
    ...(from ? [`${from}${to}`] : []),
    ...(drop && pieces.kindOf(drop) === "pawn" ? [`@${to}`] : []),
    ...(kind === "duck" || kind === "at" ? [to] : []),
    ...(picked || number ? [String(picked ?? number)] : []),
  ];
  const typed = bare(text);
  if (!typed) return [];
  // Exact case first, since bxc3 and Bxc3 are different moves. Last, a ranked piece may go by its plain letter.
  const plainLetter = (letter: string) => (pieces.kindOf(letter) === "pawn" ? "" : pieces.plain(letter));
  const plain = (s: string) => s.replace(/^[A-Z](?=[a-h1-8][a-h1-8])/, plainLetter).toLowerCase();
  for (const fold of [(s: string) => s, (s: string) => s.toLowerCase(), plain]) {
    const found = options.filter((option) => spellings(option).some((s) => fold(bare(s)) === fold(typed)));
    if (found.length > 0) return found;
  }
  return [];
}

/** The move that a player seems to mean, legal or not. Of several pieces, it takes one that might get there. */
export function guessMove(
  pieces: PieceSet,
  field: Field,
  mover: Colour,
  text: string,
  cards: string[] = [],
): Attempt | undefined {
  const [first = "", ...rest] = text.trim().split(/\s+/);
  const card = isSuitCard(first) ? first : cards.find((name) => name === first.toLowerCase());
  const move = bare(card ? rest.join("") : text);
  const own = (kind: string) =>
    [...field.position].flatMap(([square, stack]) => {
      const top = stack.charAt(0);
      return colourOf(top) === mover && pieces.kindOf(top) === kind ? [square] : [];
    });

  if (/^o{2,3}$/i.test(move)) {
    const [king] = own("king");
    return king ? { from: king, to: (move.length === 2 ? "g" : "c") + king.charAt(1), card } : undefined;
  }
  const [, from, to] = /^([a-h][1-8])([a-h][1-8])[a-z]?$/.exec(move.toLowerCase()) ?? [];
  if (from && to) return { from, to, card };

  // A small letter from a to h is a file.
  const san = /^([A-Zi-z])?([a-h]?[1-8]?)([a-h][1-8])[A-Za-z]?$/.exec(move);
  if (!san) return undefined;
  const [, letter, origin = "", target = ""] = san;
  const kind = letter ? pieces.kindOf(letter) : "pawn";
  const named = own(kind).filter((square) => square.includes(origin || (kind === "pawn" ? target.charAt(0) : "")));
  const meant = named.find((square) => reach(pieces, field, square).includes(target)) ?? nearest(named, target);
  return meant ? { from: meant, to: target, card } : undefined;
}

function nearest(squares: string[], target: string): string | undefined {
  return squares.toSorted((a, b) => distance(a, target) - distance(b, target))[0];
}
