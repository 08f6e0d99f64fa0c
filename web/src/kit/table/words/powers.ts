/** What each piece can do, and what it must do to earn its next rank. */

import type { View } from "../../../api/types";
import { capital } from "../../../ui/text";
import { colourOf, type Kind, kindOf, type Rank, rankOf } from "../../board/pieces";

const plainMoves: Record<Kind, string> = {
  p: "Steps forward; captures diagonally forward.",
  n: "Leaps two squares one way and one across.",
  b: "Slides along diagonals.",
  r: "Slides along ranks and files.",
  q: "Slides in any straight line.",
  k: "Steps one square in any direction.",
};

/** What a rank adds to the plain piece's moves. */
export function rankPower(rank: Rank, { advanced }: View["rules"]): string {
  const lines = advanced?.lancer_lines === "all" ? "in any straight line" : "along a rank or file";
  const powers: Record<Rank, string> = {
    veteran: "Also captures straight ahead.",
    champion: "Also captures straight ahead and diagonally back, and steps straight back.",
    lancer: `Also captures by leaping two squares ${lines}.`,
    archbishop: "Also moves or captures one square in any direction.",
    bastion: "Also moves or captures one square diagonally.",
    paladin: `Can change places with its king${advanced?.paladin_escapes_check ? ", even in check" : " when not in check"}: move it onto the king.`,
    emperor: `Also moves two squares in a straight line, without capturing${advanced?.emperor_crosses_check ? "" : " or crossing check"}.`,
  };
  return powers[rank];
}

const deeds: Record<string, [Rank, string]> = {
  p: ["veteran", "end a move in the enemy half"],
  v: ["champion", "capture anything but a pawn"],
  n: ["lancer", "reach the far rank"],
  b: ["archbishop", "reach one of the far two ranks"],
  r: ["bastion", "give check"],
  q: ["paladin", "be on the board at its king's first check"],
  k: ["emperor", "castle"],
};

export function piecePower(piece: string, rules: View["rules"]): string {
  const rank = rankOf(piece);
  return rank ? rankPower(rank, rules) : plainMoves[kindOf(piece)];
}

/** The next rank that a piece can earn under these rules, and how. */
export function nextRank(piece: string, view: View): string {
  const [rank, deed] = deeds[piece.toLowerCase()] ?? [];
  if (!rank) return "It has its highest rank.";
  if (!view.rules.advanced?.ranks.includes(rank) || (rank === "emperor" && !view.rules.chess.castling)) {
    return "It earns no further rank under these rules.";
  }
  if (rank === "paladin" && !view.unchecked?.includes(colourOf(piece))) {
    return "Its king's first check has passed, so it can't become a Paladin.";
  }
  return `To become ${/^[ae]/.test(rank) ? "an" : "a"} ${capital(rank)}: ${deed}.`;
}
