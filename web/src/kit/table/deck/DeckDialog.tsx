import type { Cards } from "../../../api/types";
import { count } from "../../../ui/text";
import type { Colour } from "../../board/position";
import { AnyCard } from "../../cards/AnyCard";
import { heaps } from "../../cards/heaps";
import { whose } from "../../words/names";
import { TableDialog } from "../panels/TableDialog";
import type { Table } from "../state/table";
import { CardCount } from "./badges";
import css from "./DeckDialog.module.css";

function Group({ table, title, note, names }: { table: Table; title: string; note?: string; names: string[] }) {
  return (
    <section class={css.group}>
      <h3>
        {title}{" "}
        <span>{[names.length > 0 ? count(names.length, "card") : "empty", note].filter(Boolean).join(", ")}</span>
      </h3>
      {names.length > 0 && (
        <ul>
          {heaps(names).map(({ card, count }) => (
            <li key={card}>
              <AnyCard rules={table.view.rules} name={card} />
              <CardCount>×{count}</CardCount>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** What one player's deck is known to hold; for its owner, where each card is. */
export function DeckDialog({ table, cards, colour }: { table: Table; cards: Cards; colour: Colour }) {
  const { view } = table;
  const holding = cards[colour];
  const own = table.covered ? undefined : holding.private;
  const owned = Object.entries(holding.owned).flatMap(([name, n]) => Array<string>(n).fill(name));
  return (
    <TableDialog table={table} title={`${whose(view, colour)} deck`}>
      <Group table={table} title="The whole deck" names={owned} />
      {own ? (
        <>
          <Group table={table} title="Draw pile" note={own.draw.length > 1 ? "order unknown" : ""} names={own.draw} />
          <Group table={table} title="Discards" names={own.discard} />
        </>
      ) : (
        <p class="hint">
          Every card bought, gained or trashed is public; where each one is now is not. {holding.hand_size} are in the
          hand, {holding.draw_size} in the draw pile and {holding.discard_size} in the discards.
          {holding.suits_size > 0 && ` The hand also holds ${count(holding.suits_size, "suit card")}.`}
        </p>
      )}
      <Group table={table} title="The shared trash" names={cards.trash} />
      {view.rules.deck?.suits && (
        <Group
          table={table}
          title="Used suit cards"
          note={`${cards.suit_draw_size ?? 0} still to draw`}
          names={cards.suits_used ?? []}
        />
      )}
    </TableDialog>
  );
}
