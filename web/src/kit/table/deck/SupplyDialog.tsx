import type { Cards } from "../../../api/types";
import { t } from "../../../i18n";
import { sentence, sentences } from "../../../i18n/formats";
import { cardName } from "../../words/names";
import { askedText } from "../../words/notes";
import { TableDialog } from "../panels/TableDialog";
import type { Table } from "../state/table";
import { pileText } from "../words/cards";
import { Supply } from "./Supply";
import { TakeButton } from "./TurnActions";
import css from "./SupplyDialog.module.css";

/** The piles, on a screen that has no room to keep them in sight. */
export function SupplyDialog({ table, cards }: { table: Table; cards: Cards }) {
  const { pile, form } = table.selection.value;
  const purse = table.options.length > 0 && !cards.choice ? table.holding?.purse : undefined;
  const gaining = form || table.options.some(({ kind, gained }) => kind === "pick" && gained);
  const title = gaining
    ? t("deck.gain-a-card")
    : purse === undefined
      ? t("deck.the-piles")
      : t("deck.coin-coins-spend", { coins: purse });
  const footer = (
    <>
      <p class={css.note} role="status">
        {pile && <b>{sentence(cardName(table.view, pile))} </b>}
        {pile
          ? pileText(table, pile)
          : sentences(gaining && cards.choice && askedText(table.view, cards.choice), t("deck.tap-card-read"))}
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
