import { ArrowUpDown, CornerLeftUp, Swords, Trash2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useKeys } from "../../kit/table/keys";
import { StepButtons } from "../../kit/table/panels/Steps";
import { Button, IconButton } from "../../ui/Button";
import { PlayOnDialog } from "./PlayOnDialog";
import type { Study } from "./study";
import { isMain, pathTo, promote, prune, type Step } from "./tree";
import css from "./Controls.module.css";

/** What can be done with the line on the board. The steps of a reviewed game are fixed. */
function LineTools({ study, fixed }: { study: Study; fixed: readonly Step[] }) {
  const here = study.cursor.value;
  const { parent } = here;
  if (!parent || fixed.includes(here)) return null;
  const fork = pathTo(here).findLast((step) => fixed.includes(step));
  const remove = () => {
    study.edit(() => prune(here));
    void study.go(parent);
  };
  return (
    <>
      {fork && <IconButton icon={CornerLeftUp} label="Back to the game" onClick={() => study.go(fork)} />}
      {!fork && !isMain(here) && (
        <IconButton
          icon={CornerLeftUp}
          label="Make this the main line"
          onClick={() => study.edit(() => promote(here))}
        />
      )}
      <IconButton icon={Trash2} label="Delete from this move on" onClick={remove} />
    </>
  );
}

/** The buttons and keys that move through a study, and the way out of it into a game. */
export function Controls({ study, fixed }: { study: Study; fixed: readonly Step[] }) {
  const { table } = study;
  const [playing, setPlaying] = useState(false);
  const here = study.cursor.value;
  const [atStart, atEnd] = [!here.parent, here.children.length === 0];
  const flip = () => (table.flipped.value = !table.flipped.value);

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
      <div class={css.tools} data-revision={study.revision.value}>
        <Button icon={Swords} disabled={table.over} onClick={() => setPlaying(true)}>
          Play on from here
        </Button>
        <LineTools study={study} fixed={fixed} />
      </div>
      <StepButtons
        class={css.steps}
        atStart={atStart}
        atEnd={atEnd}
        last={{ label: "Last move" }}
        onStep={(by) => study.step(by)}
      >
        <IconButton icon={ArrowUpDown} label="Turn the board round" onClick={flip} />
      </StepButtons>
      {playing && <PlayOnDialog study={study} onClose={() => setPlaying(false)} />}
    </>
  );
}
