import { GraduationCap, Undo2, X } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../../i18n";
import { ActionRow } from "../../../kit/table/ActionRow";
import { PromptBox } from "../../../kit/table/PromptBox";
import type { Table } from "../../../kit/table/state/table";
import { Button, IconButton } from "../../../ui/Button";
import { Coach, type Speech } from "./coach";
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
