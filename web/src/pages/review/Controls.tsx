import {
  ArrowUpDown,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  CornerLeftUp,
  Swords,
  Trash2,
} from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useKeys } from "../../kit/table/keys";
import { Button, IconButton } from "../../ui/Button";
import { PlayOnDialog } from "./PlayOnDialog";
import type { Study } from "./study";
import { isMain, pathTo, promote, prune, type Step } from "./tree";

const far = Number.POSITIVE_INFINITY;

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
    Home: () => study.step(-far),
    End: () => study.step(far),
    v: () => study.sidestep(),
  });

  return (
    <>
      <div class="study-tools" data-revision={study.revision.value}>
        <Button icon={Swords} disabled={table.over} onClick={() => setPlaying(true)}>
          Play on from here
        </Button>
        <LineTools study={study} fixed={fixed} />
      </div>
      <div class="study-steps steps">
        <IconButton icon={ChevronFirst} label="First move" disabled={atStart} onClick={() => study.step(-far)} />
        <IconButton icon={ChevronLeft} label="Previous move" disabled={atStart} onClick={() => study.step(-1)} />
        <IconButton icon={ChevronRight} label="Next move" disabled={atEnd} onClick={() => study.step(1)} />
        <IconButton icon={ChevronLast} label="Last move" disabled={atEnd} onClick={() => study.step(far)} />
        <IconButton icon={ArrowUpDown} label="Turn the board round" onClick={flip} />
      </div>
      {playing && <PlayOnDialog study={study} onClose={() => setPlaying(false)} />}
    </>
  );
}
