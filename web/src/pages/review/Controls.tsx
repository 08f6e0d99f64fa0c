import { ArrowUpDown, CornerLeftUp, Swords, Trash2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { useKeys } from "../../kit/table/keys";
import { StepButtons } from "../../kit/table/panels/Steps";
import { Button, IconButton } from "../../ui/Button";
import { PlayOnDialog } from "./PlayOnDialog";
import type { Study } from "./study";
import { isMain, nullMove, pathTo, recordAt } from "./tree";
import css from "./Controls.module.css";

/** What can be done with the line on the board. A game's steps, and its annotator's, are fixed. */
function LineTools({ study }: { study: Study }) {
  const [here] = [study.cursor.value, study.revision.value];
  if (!here.parent || study.game.includes(here)) return null;
  const fork = pathTo(here).findLast((step) => study.game.includes(step));
  return (
    <>
      {fork && <IconButton icon={CornerLeftUp} label={t("review.back-game")} onClick={() => study.go(fork)} />}
      {!fork && !isMain(here) && (
        <IconButton icon={CornerLeftUp} label={t("review.make-main-line")} onClick={() => study.promote(here)} />
      )}
      {study.isOwn(here) && (
        <IconButton icon={Trash2} label={t("review.delete-from-move")} onClick={() => study.remove(here)} />
      )}
    </>
  );
}

/** The buttons and keys that move through a study, and the way out of it into a game. */
export function Controls({ study }: { study: Study }) {
  const { table } = study;
  const [playing, setPlaying] = useState(false);
  const [here] = [study.cursor.value, study.revision.value];

  useEffect(() => () => table.close(), [table]);
  useKeys(table, {
    ArrowLeft: () => study.step(-1),
    ArrowRight: () => study.step(1),
    Home: () => study.step(-Infinity),
    End: () => study.step(Infinity),
    v: () => study.sidestep(),
  });

  return (
    <>
      <div class={css.tools}>
        <Button
          icon={Swords}
          disabled={table.over || recordAt(here).includes(nullMove)}
          onClick={() => setPlaying(true)}
        >
          {t("review.play-on-from")}
        </Button>
        <LineTools study={study} />
      </div>
      <StepButtons
        class={css.steps}
        atStart={!here.parent}
        atEnd={study.lineAfter(here).length === 1}
        last={{ label: t("review.last-move") }}
        onStep={(by) => study.step(by)}
      >
        <IconButton icon={ArrowUpDown} label={t("review.turn-board-round")} onClick={() => table.flip()} />
      </StepButtons>
      {playing && <PlayOnDialog study={study} onClose={() => setPlaying(false)} />}
    </>
  );
}
