import type { ComponentProps } from "preact";
import { Dialog } from "../../../ui/Dialog";
import { classes } from "../../../ui/text";
import { Announcer } from "../Announcer";
import { Clock } from "../Clock";
import { UrgentPrompt } from "../Prompt";
import type { Table } from "../state/table";
import css from "./TableDialog.module.css";

type Props = Omit<ComponentProps<typeof Dialog>, "onClose"> & { table: Table; onClose?: () => void };

/** A dialog over a game that goes on. It hides the page from eye and ear, so it has the player's clock, and a voice. */
export function TableDialog({ table, children, ...dialog }: Props) {
  const { seat, view } = table;
  const timed = seat && view.clocks?.running === seat;
  return (
    <Dialog class={classes(timed && css.withClock)} onClose={() => table.closePanel()} {...dialog}>
      <UrgentPrompt table={table} />
      {children}
      {timed && <Clock class={css.clock} table={table} colour={seat} />}
      <Announcer table={table} />
    </Dialog>
  );
}
