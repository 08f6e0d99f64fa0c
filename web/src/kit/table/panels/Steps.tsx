import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-preact";
import type { RenderableProps } from "preact";
import { t } from "../../../i18n";
import { IconButton } from "../../../ui/Button";
import { classes } from "../../../ui/text";
import type { Table } from "../state/table";
import css from "./Steps.module.css";

interface StepButtonsProps {
  atStart: boolean;
  atEnd: boolean;
  /** Goes some steps back or forward; an infinite number goes to either end. */
  onStep: (by: number) => void;
  /** The look of the button that goes to the end. Without it there are no jumps to either end. */
  last: { label: string; variant?: "quiet" | "primary" } | undefined;
  class?: string;
}

export function StepButtons({
  atStart,
  atEnd,
  onStep,
  last,
  class: extra,
  children,
}: RenderableProps<StepButtonsProps>) {
  return (
    <div class={classes(css.root, extra)} dir="ltr" data-rapid>
      {last && (
        <IconButton
          icon={ChevronFirst}
          label={t("table.first-move")}
          disabled={atStart}
          onClick={() => onStep(-Infinity)}
        />
      )}
      <IconButton icon={ChevronLeft} label={t("table.previous-move")} disabled={atStart} onClick={() => onStep(-1)} />
      <IconButton icon={ChevronRight} label={t("table.next-move")} disabled={atEnd} onClick={() => onStep(1)} />
      {last && <IconButton icon={ChevronLast} {...last} disabled={atEnd} onClick={() => onStep(Infinity)} />}
      {children}
    </div>
  );
}

/** The buttons that step through a table's game. The short form has no jumps to either end. */
export function Steps({ table, short }: { table: Table; short?: boolean }) {
  const all = table.stops.value;
  const cursor = table.cursor.value;
  const [atStart, atEnd] = [all.length < 2 || cursor === all[0], cursor === undefined];
  const last = short ? undefined : ({ label: t("table.latest-move"), variant: atEnd ? "quiet" : "primary" } as const);
  return <StepButtons atStart={atStart} atEnd={atEnd} last={last} onStep={(by) => table.step(by)} />;
}
