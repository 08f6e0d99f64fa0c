import { t } from "../../../i18n";
import type { Table } from "../state/table";
import { spokenQueries } from "../words/screenReader";
import { TableDialog } from "./TableDialog";
import css from "./KeysDialog.module.css";

const keys = [
  ["B", t("table.goes-board-there")],
  ["/", t("table.goes-field-typing")],
  [t("table.digit-keys"), t("table.picks-card-your")],
  ["← →", t("table.away-from-board")],
  ["I", t("guide.key")],
  ["F", t("table.flips-the-board")],
  ["Esc", t("table.drops-what-picked")],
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
    <TableDialog table={table} title={t("table.keys")}>
      <Keys rows={keys} />
      <p>{t("table.type-one-these")}</p>
      <Keys rows={spokenQueries.map(({ word, about }) => [word, about])} />
    </TableDialog>
  );
}
