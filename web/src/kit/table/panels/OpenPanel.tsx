import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Confirm } from "../../../ui/Dialog";
import { toast } from "../../../ui/toast";
import { opposite } from "../../board/position";
import { Settings } from "../../shell/Settings";
import { gameName, playerName } from "../../words/names";
import { SupplyDialog } from "../deck/SupplyDialog";
import { piles } from "../state/choices";
import type { Layout } from "../state/layout";
import { answer } from "../state/requests";
import type { Table } from "../state/table";
import { ClaimDialog, WhoResigns } from "./EndingDialogs";
import { MenuDialog } from "./Menu";
import { MovesAndChat } from "./MovesAndChat";
import { TableDialog } from "./TableDialog";

type Reference = typeof import("./ReferencePanel");
let reference: Reference | undefined;

const loadReference = async () => (reference = await import("./ReferencePanel"));

/** The board is drawn without these dialogs. The first tap or key fetches them, so that they open at once, and in an outage. */
function useEarlyFetch(): void {
  useLayoutEffect(() => {
    const lifetime = new AbortController();
    const fetch = () => loadReference().catch(() => undefined);
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, fetch, { once: true, signal: lifetime.signal });
    return () => lifetime.abort();
  }, []);
}

function LoadedPanel({ table }: { table: Table }) {
  const [loaded, setLoaded] = useState(reference);
  useLayoutEffect(() => {
    loadReference().then(setLoaded, () => {
      table.closePanel();
      toast(t("game.dialog-missing"));
    });
  }, []);
  return loaded ? <loaded.ReferencePanel table={table} /> : null;
}

/** Whichever dialog is open. */
export function OpenPanel({ table, layout }: { table: Table; layout: Layout }) {
  const { view, seat = "white" } = table;
  const { cards } = view;
  const panel = table.panel.value;
  const close = () => table.closePanel();
  useEarlyFetch();
  const here = view.opponent === "here";

  const gaining = [...piles(table.options, table.selection.value).values()].some((option) => option.card);
  if (cards && !layout.supply && (panel === "supply" || gaining)) return <SupplyDialog table={table} cards={cards} />;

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
      return <LoadedPanel table={table} />;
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
