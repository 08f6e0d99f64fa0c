import { Card } from "../../cards/Card";
import { SuitCard } from "../../cards/SuitCard";
import type { Table } from "../state/table";

/** A card of this game by its name, or a suit card by its code. */
export function TableCard({ table, name }: { table: Table; name: string }) {
  const { deck } = table.view.rules;
  const card = deck?.cards[name];
  return card ? <Card name={name} card={card} wording={deck} /> : <SuitCard code={name} />;
}
