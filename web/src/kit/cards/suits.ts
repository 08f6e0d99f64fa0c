import { list } from "../../i18n/formats";
import { capital } from "../../ui/text";
import type { Looks } from "../board/pieceSet";

const suits = {
  s: { name: "spades", use: "Attack", effect: "make a capture" },
  c: { name: "clubs", use: "Again", effect: "move the piece that you last moved again, without capturing" },
  d: { name: "diamonds", use: "Defend", effect: "make a move that ends in your own half, even in check" },
  h: { name: "hearts", use: "Heal", effect: "bring back a lost piece, or shield one until your next turn" },
} as const;

export type Suit = keyof typeof suits;

const kinds = ["pawn", "knight", "bishop", "rook", "queen", "king"];

const faces: Record<string, string> = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };

/** Suit cards are written "Th"; the cards of the supply have lower-case names. */
export function isSuitCard(card: string): boolean {
  return /^[2-9TJQKA][shdc]$/.test(card);
}

/** A suit card's code taken apart. */
export function suitCard(code: string) {
  const value = code.charAt(0);
  const suit = code.charAt(1) as Suit;
  const reached = "KA".includes(value) ? 6 : "JQ".includes(value) ? 4 : "789T".includes(value) ? 3 : 1;
  return {
    suit,
    index: value === "T" ? "10" : value,
    name: `${faces[value] ?? value} of ${suits[suit].name}`,
    use: suits[suit].use,
    /** Names from the six. A card that has them all reaches added pieces too. */
    reach: kinds.filter((kind, place) => place < reached || (suit === "d" && kind === "king")),
  };
}

/** A suit card's effect in words. */
export function suitText(code: string, pieces: Looks): string {
  const { suit, reach } = suitCard(code);
  const some = list(reach.filter((kind) => kind !== "king").map((kind) => `${pieces.titleOf(kind)}s`));
  const king = reach.includes("king") ? `, and the ${pieces.titleOf("king")}` : "";
  const whom = reach.length === kinds.length ? "any piece" : some + king;
  return `${capital(suits[suit].effect)}. For ${whom}; takes no action.`;
}
