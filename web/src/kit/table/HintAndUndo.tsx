import { Lightbulb, Undo2 } from "lucide-preact";
import { t } from "../../i18n";
import { IconButton } from "../../ui/Button";
import { answer, showHint } from "./state/requests";
import type { Table } from "./state/table";

/** The hint and the takeback that needs nobody's consent, where the table has them. */
export function HintAndUndo({ table }: { table: Table }) {
  const { view } = table;
  const casual = !view.occasion?.tournament;
  const undoable = ((view.opponent !== "friend" && casual) || view.cards !== undefined) && !view.in_fog;
  return (
    <>
      {view.opponent === "computer" && casual && table.seat && (
        <IconButton
          icon={Lightbulb}
          label={t("table.hint")}
          disabled={!view.can.hint || table.options.length === 0}
          onClick={() => showHint(table)}
        />
      )}
      {undoable && table.seat && (view.can.undo || !view.cards) && (
        <IconButton
          icon={Undo2}
          label={view.cards ? t("table.undo") : t("table.take-back")}
          disabled={!view.can.undo}
          onClick={() => answer(table, "takeback", "offer")}
        />
      )}
    </>
  );
}
