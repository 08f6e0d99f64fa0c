import type { Cards } from "../../../api/types";
import { t } from "../../../i18n";
import { sentences } from "../../../i18n/formats";
import type { Colour } from "../../board/position";
import { deckTitle, subjectOf } from "../../words/names";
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
    <TableDialog table={table} title={deckTitle(subjectOf(view, colour))}>
      <DeckContents
        rules={view.rules}
        owned={owned}
        own={own}
        shared={cards}
        seen={own ? undefined : table.holding?.seen}
        kept={holding.kept}
      >
        <p class="hint">
          {sentences(
            t("deck.public", { hand: holding.hand_size, draw: holding.draw_size, discard: holding.discard_size }),
            holding.suits_size > 0 && t("deck.hand-also-holds", { cards: holding.suits_size }),
          )}
        </p>
      </DeckContents>
    </TableDialog>
  );
}
