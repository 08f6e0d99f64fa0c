import { CircleCheck, Lightbulb } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { list } from "../../i18n/formats";
import { adviceText } from "../../kit/table/words/events";
import { spokenQueries } from "../../kit/table/words/screenReader";
import { classes } from "../../ui/text";
import type { LessonRun } from "./run";
import css from "./Instructions.module.css";

export const instructionsId = "lesson-instructions";

/** A board of more pieces than this takes too long to hear unasked. */
const fewPieces = 12;

/** What the eye gets from the board at the start of a step. */
function unseen({ step, table }: LessonRun): string {
  const isNew = step.scene && table.position.value.size <= fewPieces;
  const position = isNew && spokenQueries.find(({ word }) => word === "position")?.read(table);
  return [step.star && t("learn.star-on", { star: step.star }), position].filter(Boolean).join(" ");
}

function answer({ step: { tap, attempt, play }, table }: LessonRun): string {
  if (tap) return t("learn.look-for-tap", { tap: list(tap) });
  if (attempt) return t("learn.try-go-from", { from: attempt.slice(0, 2), to: attempt.slice(2) });
  const option = table.view.options.find(({ action }) => action === play);
  return option ? adviceText(option, table.view) : "";
}

/** What the lesson says: its teaching and the task, why a try failed, the answer if it was asked for, or the praise. */
export function Instructions({ run }: { run: LessonRun }) {
  const { say, task, done, play, attempt, tap } = run.step;
  const remark = run.remark.value?.text;
  // Both are fixed while the step lasts, or each move on the board would have the speech read again.
  const board = useMemo(() => unseen(run), [run.step]);
  const hint = useMemo(() => answer(run), [run.step]);

  if (run.phase.value === "done") {
    return (
      <div id={instructionsId} class={classes(css.root, css.done)} role="status">
        <p class={css.verdict}>
          <CircleCheck aria-hidden="true" />{" "}
          {run.finished ? t("learn.lesson-complete") : done ? t("learn.well-done") : t("learn.refused-here-why")}
        </p>
        <p>{remark ?? done}</p>
      </div>
    );
  }
  return (
    <div id={instructionsId} class={css.root} role="status">
      {remark ? (
        <p class={css.remark}>{remark}</p>
      ) : run.hinted.value ? (
        <p class={css.hint}>
          <Lightbulb size="1.1em" aria-hidden="true" /> {hint}
          <span class="sr-only">{t("learn.you-can-type", { play: play ?? attempt ?? tap?.join(" ") })}</span>
        </p>
      ) : (
        <p>{say}</p>
      )}
      <p class={css.task}>
        {" "}
        {task} <span class="sr-only">{!remark && !run.hinted.value && board}</span>
      </p>
    </div>
  );
}
