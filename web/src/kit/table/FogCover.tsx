import { Eye } from "lucide-preact";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { playerName } from "../words/names";
import type { Table } from "./state/table";
import css from "./FogCover.module.css";

/** Lies on the empty board between two turns at one device. */
export function FogCover({ table }: { table: Table }) {
  return (
    <div class={css.root} data-cover>
      <div>
        <p>{t("variant.fog-pass", { name: playerName(table.view, table.seat ?? "white") })}</p>
        <Button variant="primary" icon={Eye} onClick={() => table.uncover()}>
          {t("variant.fog-show")}
        </Button>
      </div>
    </div>
  );
}
