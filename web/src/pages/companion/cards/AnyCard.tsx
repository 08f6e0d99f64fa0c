import "./hand.css";
import type { RuleSet } from "../../../api/types";
import { Card } from "../../../kit/cards/Card";
import { SuitCard } from "../../../kit/cards/SuitCard";
import { own } from "../../../kit/rulebook/draft";

/** A card of a rule set by its name, or a suit card by its code. */
export function AnyCard({ rules: { deck }, name }: { rules: RuleSet; name: string }) {
  const card = own(deck?.cards, name);
  return card ? <Card name={name} card={card} wording={deck} /> : <SuitCard code={name} />;
}

export interface Heap {
  card: string;
  count: number;
}

/** Counts equal cards, keeping the order in which they first appear. */
export function heaps(names: readonly string[]): Heap[] {
  return [...new Set(names)].map((card) => ({ card, count: names.filter((name) => name === card).length }));
}

export function Heaps({ rules, cards }: { rules: RuleSet; cards: readonly Heap[] }) {
  return (
    <ul class="plain-list pocket-heaps">
      {cards.map(({ card, count }) => (
        <li key={card}>
          <AnyCard rules={rules} name={card} />
          {count > 1 && <span class="pocket-count">×{count}</span>}
        </li>
      ))}
    </ul>
  );
}
