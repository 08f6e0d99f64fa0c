import { t } from "../../../i18n";
import { Confirm } from "../../../ui/Dialog";
import { opposite } from "../../board/position";
import { Settings } from "../../shell/Settings";
import { gameName, playerName } from "../../words/names";
import { answer } from "../state/requests";
import type { Table } from "../state/table";
import { ClaimDialog, WhoResigns } from "./EndingDialogs";
import { MenuDialog } from "./MenuDialog";
import { MovesAndChat } from "./MovesAndChat";
import { ReferencePanel } from "./ReferencePanel";
import { TableDialog } from "./TableDialog";

/** The dialogs of a table. */
export function Panels({ table }: { table: Table }) {
  const { view, seat = "white" } = table;
  const panel = table.panel.value;
  const close = () => table.closePanel();
  const here = view.opponent === "here";

  switch (panel) {
    case "menu":
      return <MenuDialog table={table} />;
    case "settings":
      return <Settings onClose={close} />;
    case "keys":
    case "pieces":
    case "rules":
    case "invite":
    case "share":
    case "white":
    case "black":
      return <ReferencePanel table={table} />;
    case "moves":
      return (
        <TableDialog key={panel} table={table} title={gameName(view.rules)}>
          <MovesAndChat table={table} inDialog />
        </TableDialog>
      );
    case "claim":
      return <ClaimDialog table={table} />;
    case "resign":
      if (here) return <WhoResigns table={table} />;
      return (
        <Confirm
          title={t("table.resign-label")}
          confirm={t("table.resign")}
          onConfirm={() => table.connection.ask("resign")}
          onClose={close}
        >
          {t("table.name-wins-game", { name: playerName(view, opposite(seat)) })}
        </Confirm>
      );
    case "abort":
      return (
        <Confirm
          title={t("table.abort-the-game-label")}
          confirm={t("table.abort")}
          onConfirm={() => table.connection.ask("abort")}
          onClose={close}
        >
          {t("table.ends-with-no")}
        </Confirm>
      );
    case "draw":
      return (
        <Confirm
          title={here ? t("table.agree-a-draw-label") : t("table.offer-a-draw-label")}
          confirm={here ? t("table.we-agree") : t("table.offer-a-draw")}
          variant="primary"
          onConfirm={() => answer(table, "draw", "offer")}
          onClose={close}
        >
          {here ? t("table.game-ends-with") : t("table.game-ends-with-no", { name: playerName(view, opposite(seat)) })}
        </Confirm>
      );
    default:
      return null;
  }
}
