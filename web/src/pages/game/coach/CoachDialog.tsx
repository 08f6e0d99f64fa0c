import { Check, Circle, Lightbulb } from "lucide-preact";
import { t } from "../../../i18n";
import { coachOn } from "../../../kit/shell/preferences";
import { TableDialog } from "../../../kit/table/panels/TableDialog";
import type { Table } from "../../../kit/table/state/table";
import { bind, Switch } from "../../../ui/fields";
import type { Coach } from "./coach";
import { habitNames } from "./habits";
import css from "./CoachDialog.module.css";

export default function CoachDialog({ table, coach }: { table: Table; coach: Coach }) {
  return (
    <TableDialog table={table} title={t("game.coach")}>
      <Switch label={t("game.coach-me")} help={t("game.explains-refused-moves")} {...bind(coachOn)} />
      <h3>{t("game.seven-good-habits")}</h3>
      <ul class={css.habits}>
        {Object.entries(habitNames).map(([habit, name]) => {
          const note = coach.noticed.value.findLast((note) => note.habit === habit);
          const Icon = note ? (note.kept ? Check : Lightbulb) : Circle;
          return (
            <li key={habit} data-kept={note && String(note.kept)}>
              <Icon size={18} aria-hidden="true" />
              <span>
                {name} {note && <small>{note.text}</small>}
              </span>
            </li>
          );
        })}
      </ul>
    </TableDialog>
  );
}
