/** Reading what a player types as an action. */

import type { Option } from "../../../api/types";
import { colourOf, kindOf } from "../../board/pieces";
import { type Colour, distance, type Position } from "../../board/position";
import { isSuitCard } from "../../cards/suits";
import { reach } from "./reach";
import type { Attempt } from "./table";

const bare = (move = "") => move.replace(/[x+#=!?\s-]/g, "").replaceAll("0", "O");

/** The actions that typed text could mean: an action in full, or a move in SAN or coordinates. */
export function matchTyped(options: readonly Option[], text: string): Option[] {
  const spellings = ({ action, san, card = "", from, to }: Option) => [
    action,
    ...(san ? [san, card + san, san.replace(/:\w+|=\w/g, "")] : []),
    ...(from ? [`${from}${to}`] : []),
  ];
  const typed = bare(text);
  if (!typed) return [];
  // Exact case first, since bxc3 and Bxc3 are different moves. Last, a ranked piece may go by its plain letter.
  const plain = (s: string) => s.replace(/^[VCLATDE](?=[a-h])/, (rank) => kindOf(rank).replace("p", "")).toLowerCase();
  for (const fold of [(s: string) => s, (s: string) => s.toLowerCase(), plain]) {
    const found = options.filter((option) => spellings(option).some((s) => fold(bare(s)) === fold(typed)));
    if (found.length > 0) return found;
  }
  return [];
}

/** The move that a player seems to mean, legal or not. Of several pieces, it takes one that might get there. */
export function guessMove(position: Position, mover: Colour, text: string, cards: string[] = []): Attempt | undefined {
  const [first = "", ...rest] = text.trim().split(/\s+/);
  const card = isSuitCard(first) ? first : cards.find((name) => name === first.toLowerCase());
  const move = bare(card ? rest.join("") : text);
  const own = (letter: string) =>
    [...position].flatMap(([square, pieces]) => {
      const top = pieces.charAt(0);
      return colourOf(top) === mover && kindOf(top) === kindOf(letter) ? [square] : [];
    });

  if (/^o{2,3}$/i.test(move)) {
    const [king] = own("k");
    return king ? { from: king, to: (move.length === 2 ? "g" : "c") + king.charAt(1), card } : undefined;
  }
  const [, from, to] = /^([a-h][1-8])([a-h][1-8])[qrbn]?$/.exec(move.toLowerCase()) ?? [];
  if (from && to) return { from, to, card };

  const san = /^([KQRBNPVCLATDEkqrn])?([a-h]?[1-8]?)([a-h][1-8])[QRBNqrbn]?$/.exec(move);
  if (!san) return undefined;
  const [, letter = "p", origin = "", target = ""] = san;
  const named = own(letter).filter((square) =>
    square.includes(origin || (kindOf(letter) === "p" ? target.charAt(0) : "")),
  );
  const meant = named.find((square) => reach(position, square).includes(target)) ?? nearest(named, target);
  return meant ? { from: meant, to: target, card } : undefined;
}

function nearest(squares: string[], target: string): string | undefined {
  return squares.toSorted((a, b) => distance(a, target) - distance(b, target))[0];
}
