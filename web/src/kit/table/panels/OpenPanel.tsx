import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { toast } from "../../../ui/toast";
import { deck } from "../deckParts";
import { piles } from "../state/choices";
import type { Layout } from "../state/layout";
import type { Table } from "../state/table";

type Dialogs = typeof import("./Panels");
let dialogs: Dialogs | undefined;

const loadDialogs = async () => (dialogs = await import("./Panels"));

/** The board is drawn without these dialogs. The first tap or key fetches them, so that they open at once, and in an outage. */
function useEarlyFetch(): void {
  useLayoutEffect(() => {
    const lifetime = new AbortController();
    const fetch = () => loadDialogs().catch(() => undefined);
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, fetch, { once: true, signal: lifetime.signal });
    return () => lifetime.abort();
  }, []);
}

function LoadedPanel({ table }: { table: Table }) {
  const [loaded, setLoaded] = useState(dialogs);
  useLayoutEffect(() => {
    loadDialogs().then(setLoaded, () => {
      table.closePanel();
      toast(t("game.dialog-missing"));
    });
  }, []);
  return loaded ? <loaded.Panels table={table} /> : null;
}

/** Whichever dialog is open. */
export function OpenPanel({ table, layout }: { table: Table; layout: Layout }) {
  const { cards } = table.view;
  const panel = table.panel.value;
  useEarlyFetch();

  const gaining = [...piles(table.options, table.selection.value).values()].some((option) => option.card);
  if (cards && !layout.supply && (panel === "supply" || gaining))
    return <deck.SupplyDialog table={table} cards={cards} />;

  return panel && panel !== "supply" && panel !== "coach" ? <LoadedPanel table={table} /> : null;
}
