import "./table-card.css";
import { Card } from "../../cards/Card";
import { SuitCard } from "../../cards/SuitCard";
import type { Table } from "../state/table";

/** A card of this game by its name, or a suit card by its code. */
export function TableCard({ table, name }: { table: Table; name: string }) {
  const { deck } = table.view.rules;
  const card = deck?.cards[name];
  return card ? <Card name={name} card={card} wording={deck} /> : <SuitCard code={name} />;
}

/** Handlers that have the prompt read a card out in full while the mouse is over it. */
export function glancing(table: Table, name: string) {
  return {
    onPointerMove: (event: PointerEvent) => {
      if (event.pointerType === "mouse") table.glanced.value = name;
    },
    onPointerLeave: () => (table.glanced.value = undefined),
  };
}
