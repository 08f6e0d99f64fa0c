import type { Private, RuleSet } from "../../api/types";
import { isAction } from "./effects";

export interface Heap {
  card: string;
  count: number;
}

/** Counts equal cards, keeping the order in which they first appear. */
export function heaps(names: readonly string[]): Heap[] {
  return [...new Set(names)].map((card) => ({ card, count: names.filter((name) => name === card).length }));
}

/** Past this many cards, equal ones share a place in the hand. */
const roomyHand = 6;

/** A place in a hand. Its key tells equal cards apart. */
export interface Slot {
  name: string;
  key: string;
  copies: number;
}

/** A hand in the order in which it is held: cards that move pieces, other actions, money, the rest, then the suits. */
export function arrange(rules: RuleSet, { hand, suits }: Pick<Private, "hand" | "suits">): Slot[] {
  const data = (name: string) => rules.deck?.cards[name];
  const weight = (name: string) => {
    const card = data(name);
    const sort = card?.moves
      ? 1000
      : card?.effects?.length
        ? 500
        : card?.coins
          ? 0
          : card && isAction(card)
            ? 500
            : -500;
    return sort + (card?.cost ?? 0);
  };
  const names = [...hand.toSorted((a, b) => weight(b) - weight(a)), ...suits];
  return names.length > roomyHand
    ? heaps(names).map(({ card, count }) => ({ name: card, key: `${card} 0`, copies: count }))
    : names.map((name, index) => ({ name, key: `${name} ${index - names.indexOf(name)}`, copies: 1 }));
}

/** What a card costs, after any discount of the turn. */
export const priceOf = ({ deck }: RuleSet, name: string, discount = 0) =>
  Math.max(0, (deck?.cards[name]?.cost ?? 0) - discount);
