import { t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { sanText } from "../../shell/notation";
import { playerName } from "../../words/names";
import { claimingOptions } from "../state/requests";
import type { Table } from "../state/table";
import { adviceText } from "../words/events";
import { TableDialog } from "./TableDialog";

/** A draw is claimed together with the move that brings it about, so that the opponent can't play on in between. */
export function ClaimDialog({ table }: { table: Table }) {
  const options = claimingOptions(table);
  const claim = (action: string) => {
    table.closePanel();
    void table.connection.ask("draw", { answer: "claim", action });
  };
  return (
    <TableDialog table={table} title={t("game.claim-title")}>
      <p>{t("game.claim-text", { moves: options.length })}</p>
      <div class="row">
        {options.map((option) => (
          <Button key={option.action} variant="primary" onClick={() => claim(option.action)}>
            {(!option.card && sanText(option.san)) || adviceText(option, table.view)}
          </Button>
        ))}
      </div>
    </TableDialog>
  );
}

/** At one device either side may resign, whoever's turn it is. */
export function WhoResigns({ table }: { table: Table }) {
  const footer = (["white", "black"] as const).map((seat) => (
    <Button
      key={seat}
      variant="danger"
      onClick={() => {
        table.closePanel();
        void table.connection.ask("resign", { seat });
      }}
    >
      {t("game.resigns", { name: playerName(table.view, seat) })}
    </Button>
  ));
  return (
    <TableDialog table={table} title={t("game.who-resigns")} footer={footer}>
      <p>{t("game.resign-text")}</p>
    </TableDialog>
  );
}
