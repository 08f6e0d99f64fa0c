import type { Cards } from "../../../api/types";
import { count } from "../../../ui/text";
import { cardName } from "../../words/names";
import { TableDialog } from "../panels/TableDialog";
import type { Table } from "../state/table";
import { pileText } from "../words/cards";
import { Supply } from "./Supply";
import { TakeButton } from "./TurnActions";
import css from "./SupplyDialog.module.css";

/** The piles, on a screen that has no room to keep them in sight. */
export function SupplyDialog({ table, cards }: { table: Table; cards: Cards }) {
  const { pile, form } = table.selection.value;
  const purse = table.options.length > 0 ? table.holding?.purse : undefined;
  const title = form ? "Gain a card" : purse === undefined ? "The piles" : `${count(purse, "coin")} to spend`;
  const footer = (
    <>
      <p class={css.note} role="status">
        {pile && <b>{cardName(pile)}. </b>}
        {pile ? pileText(table, pile) : "Tap a card to read it."}
      </p>
      <TakeButton table={table} />
    </>
  );
  return (
    <TableDialog table={table} title={title} wide footer={footer} onClose={() => table.deselect()}>
      <Supply table={table} cards={cards} inDialog />
    </TableDialog>
  );
}
