import { t } from "../../i18n";
import { list } from "../../i18n/formats";
import { capital } from "../../ui/text";
import type { Looks } from "../board/pieceSet";

const suits = {
  s: { use: t("card.attack"), effect: t("card.make-a-capture") },
  c: { use: t("card.again"), effect: t("card.move-piece-you") },
  d: { use: t("card.defend"), effect: t("card.make-move-ends") },
  h: { use: t("card.heal"), effect: t("card.bring-back-lost") },
} as const;

export type Suit = keyof typeof suits;

const kinds = ["pawn", "knight", "bishop", "rook", "queen", "king"];

const faces: Record<string, string> = { J: "jack", Q: "queen", K: "king", A: "ace" };

/** Suit cards are written "Th"; the cards of the supply have lower-case names. */
export function isSuitCard(card: string): boolean {
  return /^[2-9TJQKA][shdc]$/.test(card);
}

/** A suit card's code taken apart. */
export function suitCard(code: string) {
  const value = code.charAt(0);
  const suit = code.charAt(1) as Suit;
  const index = value === "T" ? "10" : value;
  const reached = "KA".includes(value) ? 6 : "JQ".includes(value) ? 4 : "789T".includes(value) ? 3 : 1;
  return {
    suit,
    index,
    name: t("card.suit-name", { value: faces[value], index, suit }),
    use: suits[suit].use,
    /** Names from the six. A card that has them all reaches added pieces too. */
    reach: kinds.filter((kind, place) => place < reached || (suit === "d" && kind === "king")),
  };
}

/** A suit card's effect in words. */
export function suitText(code: string, pieces: Looks): string {
  const { suit, reach } = suitCard(code);
  const some = list(reach.filter((kind) => kind !== "king").map((kind) => pieces.several(pieces.letterOf(kind))));
  return t("card.suit-text", {
    effect: capital(suits[suit].effect),
    reach: reach.length === kinds.length ? "any" : reach.includes("king") ? "king" : "some",
    pieces: some,
    king: pieces.titleOf("king"),
  });
}
