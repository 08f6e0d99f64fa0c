import type { Cards } from "../../../api/types";
import { count } from "../../../ui/text";
import type { Colour } from "../../board/position";
import { whose } from "../../words/names";
import { TableDialog } from "../panels/TableDialog";
import type { Table } from "../state/table";
import { DeckContents } from "./Heaps";

/** What one player's deck is known to hold; for its owner, where each card is. */
export function DeckDialog({ table, cards, colour }: { table: Table; cards: Cards; colour: Colour }) {
  const { view } = table;
  const holding = cards[colour];
  const own = table.covered ? undefined : holding.private;
  const owned = Object.entries(holding.owned).map(([card, count]) => ({ card, count }));
  return (
    <TableDialog table={table} title={`${whose(view, colour)} deck`}>
      <DeckContents
        rules={view.rules}
        owned={owned}
        own={own}
        shared={cards}
        seen={own ? undefined : table.holding?.seen}
        kept={holding.kept}
      >
        <p class="hint">
          Every card bought, gained or trashed is public; where each one is now is not. {holding.hand_size} are in the
          hand, {holding.draw_size} in the draw pile and {holding.discard_size} in the discards.
          {holding.suits_size > 0 && ` The hand also holds ${count(holding.suits_size, "suit card")}.`}
        </p>
      </DeckContents>
    </TableDialog>
  );
}
