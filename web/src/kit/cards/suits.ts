import { capital } from "../../ui/text";

const suits = {
  s: { name: "spades", use: "Attack", effect: "make a capture" },
  c: { name: "clubs", use: "Again", effect: "move the piece that you last moved again, without capturing" },
  d: { name: "diamonds", use: "Defend", effect: "make a move that ends in your own half, even in check" },
  h: { name: "hearts", use: "Heal", effect: "bring back a lost piece, or shield one until your next turn" },
} as const;

export type Suit = keyof typeof suits;

const faces: Record<string, string> = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };

/** Suit cards are written "Th"; the cards of the supply have lower-case names. */
export function isSuitCard(card: string): boolean {
  return /^[2-9TJQKA][shdc]$/.test(card);
}

/** A suit card's code taken apart, with its effect in words. */
export function suitCard(code: string) {
  const value = code.charAt(0);
  const suit = code.charAt(1) as Suit;
  const reach = "KA".includes(value) ? "PNBRQK" : "JQ".includes(value) ? "PNBR" : "789T".includes(value) ? "PNB" : "P";
  const reachText = { P: "pawns", PNB: "pawns, knights and bishops", PNBR: "pawns, knights, bishops and rooks" };
  const whom = reach === "PNBRQK" ? "any piece" : reachText[reach] + (suit === "d" ? ", and the king" : "");
  return {
    suit,
    index: value === "T" ? "10" : value,
    name: `${faces[value] ?? value} of ${suits[suit].name}`,
    use: suits[suit].use,
    reach: suit === "d" && !reach.includes("K") ? `${reach}K` : reach,
    text: `${capital(suits[suit].effect)}. For ${whom}; takes no action.`,
  };
}
