import type { RuleSet } from "../../api/types";
import { Card } from "./Card";
import { SuitCard } from "./SuitCard";

/** A card of a rule set by its name, or a suit card by its code. */
export function AnyCard({
  rules: { deck },
  name,
  price,
}: {
  rules: RuleSet;
  name: string;
  price?: number | undefined;
}) {
  const card = deck?.cards[name];
  return card ? <Card name={name} card={card} wording={deck} price={price} /> : <SuitCard code={name} />;
}
