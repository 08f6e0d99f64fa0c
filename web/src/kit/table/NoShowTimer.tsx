import { t } from "../../i18n";
import { useNow } from "../../ui/useNow";
import { formatTime } from "../words/names";
import type { Table } from "./state/table";
import css from "./NoShowTimer.module.css";

/** How long the player to act has left for their first turn in a tournament. Their clock may run out sooner. */
export function NoShowTimer({ table }: { table: Table }) {
  const { no_show_in_ms: allowed, clocks } = table.view;
  useNow(!!allowed, 250);
  if (!allowed || !table.active) return null;
  const left = allowed - (performance.now() - table.connection.receivedAt);
  const onClock = clocks?.running === table.active ? table.timeLeft(table.active) : left;
  return (
    <span class={css.root} role="timer" aria-label={t("tournaments.first-turn-timer")}>
      {formatTime(Math.min(left, onClock)).replace(/\.\d$/, "")}
    </span>
  );
}
