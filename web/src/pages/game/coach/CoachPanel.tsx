import { Check, Circle, GraduationCap, Lightbulb, Undo2, X } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../../i18n";
import { coachOn } from "../../../kit/shell/preferences";
import { ActionRow } from "../../../kit/table/ActionRow";
import { PromptBox } from "../../../kit/table/PromptBox";
import { TableDialog } from "../../../kit/table/panels/TableDialog";
import type { Table } from "../../../kit/table/state/table";
import { Button, IconButton } from "../../../ui/Button";
import { bind, Switch } from "../../../ui/fields";
import { Coach, type Speech } from "./coach";
import { habitNames } from "./habits";
import css from "./CoachPanel.module.css";

/** Seats a coach at the table. What it has said goes once the player moves on, or it no longer applies. */
export function useCoach(table: Table): Coach {
  const coach = useMemo(() => {
    const seated = new Coach(table);
    table.adviser = seated;
    return seated;
  }, [table]);
  const { square, card, pile } = table.selection.value;
  const movedOn = square ?? card ?? pile ?? table.hint.value ?? table.cursor.value ?? table.over;
  const lapsed = coach.speech.value?.tone === "warning" && !table.held.value;
  useEffect(() => {
    if ((movedOn || lapsed) && !table.held.value) coach.dismiss();
  }, [movedOn, lapsed]);
  return coach;
}

const tones = { praise: "yours", warning: "alarm", refusal: "offer", advice: "offer" } as const;

/** What the coach says, in the place of the prompt. */
export function CoachNote({ coach, speech }: { coach: Coach; speech: Speech }) {
  const dismiss = speech.tone !== "warning" && (
    <IconButton icon={X} label={t("game.dismiss")} onClick={() => coach.dismiss()} />
  );
  return (
    <PromptBox
      class={css.note}
      role="alert"
      title={speech.title}
      tone={tones[speech.tone]}
      icon={<GraduationCap aria-hidden="true" />}
      actions={dismiss}
    >
      {speech.text}
    </PromptBox>
  );
}

export function BlunderButtons({ coach }: { coach: Coach }) {
  return (
    <ActionRow>
      <Button variant="primary" icon={Undo2} onClick={() => coach.dismiss()}>
        {t("game.think-again")}
      </Button>
      <Button onClick={() => coach.proceed()}>{t("game.play-it-anyway")}</Button>
    </ActionRow>
  );
}

export function CoachDialog({ table, coach }: { table: Table; coach: Coach }) {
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
