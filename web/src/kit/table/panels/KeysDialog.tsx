import { t } from "../../../i18n";
import type { Table } from "../state/table";
import { spokenQueries } from "../words/screenReader";
import { TableDialog } from "./TableDialog";
import css from "./KeysDialog.module.css";

const keys = [
  ["B", "Goes to the board. There the arrows move, and Enter picks a piece up or puts it down."],
  ["/", "Goes to the field for typing: Nf3 or g1f3, and with cards, buy silver or end."],
  ["1 to 9", "Picks a card of your hand."],
  ["← →", "Away from the board, steps through the game."],
  ["I", t("guide.key")],
  ["F", "Flips the board."],
  ["Esc", "Drops what is picked, or a queued move."],
];

function Keys({ rows }: { rows: string[][] }) {
  return (
    <dl class={css.keys}>
      {rows.flatMap(([key, use]) => [
        <dt key={key}>
          <kbd>{key}</kbd>
        </dt>,
        <dd key={use}>{use}</dd>,
      ])}
    </dl>
  );
}

export function KeysDialog({ table }: { table: Table }) {
  return (
    <TableDialog table={table} title="Keys">
      <Keys rows={keys} />
      <p>
        Type one of these words to ask about the game. For a screen reader, the key of its first letter does the same.
      </p>
      <Keys rows={spokenQueries.map(({ word, about }) => [word, about])} />
    </TableDialog>
  );
}
