import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-preact";
import { IconButton } from "../../../ui/Button";
import type { Table } from "../state/table";

/** The buttons that step through the game. The short form has no jumps to either end. */
export function Steps({ table, short }: { table: Table; short?: boolean }) {
  const all = table.stops.value;
  const cursor = table.cursor.value;
  const [atStart, atEnd] = [all.length < 2 || cursor === all[0], cursor === undefined];
  const far = Number.POSITIVE_INFINITY;
  return (
    <div class="steps">
      {!short && (
        <IconButton icon={ChevronFirst} label="First move" disabled={atStart} onClick={() => table.step(-far)} />
      )}
      <IconButton icon={ChevronLeft} label="Previous move" disabled={atStart} onClick={() => table.step(-1)} />
      <IconButton icon={ChevronRight} label="Next move" disabled={atEnd} onClick={() => table.step(1)} />
      {!short && (
        <IconButton
          icon={ChevronLast}
          label="Latest move"
          variant={atEnd ? "quiet" : "primary"}
          disabled={atEnd}
          onClick={() => table.step(far)}
        />
      )}
    </div>
  );
}
