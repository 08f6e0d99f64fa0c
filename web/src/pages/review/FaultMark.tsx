import { locate } from "../../kit/board/position";
import { capital } from "../../ui/text";
import type { Fault } from "./api";
import type { Study } from "./study";
import { eventOf } from "./tree";
import { faults } from "./words";
import css from "./FaultMark.module.css";

/** The sign of a fault, after a move. */
export function FaultSign({ fault }: { fault: Fault }) {
  return (
    <b
      class={css.sign}
      data-fault={fault}
      dir="ltr"
      role="img"
      aria-label={faults[fault].name}
      title={capital(faults[fault].name)}
    >
      {faults[fault].sign}
    </b>
  );
}

/** The sign on a disc; with no fault, a tick. */
export function FaultChip({ fault }: { fault?: Fault }) {
  return (
    <span class={css.chip} data-fault={fault} dir="ltr" aria-hidden="true">
      {fault ? faults[fault].sign : "✓"}
    </span>
  );
}

/** The sign of a fault, on the corner of the square that the piece went to. */
export function FaultBadge({ study, fault }: { study: Study; fault: Fault }) {
  const event = eventOf(study.shown.value.step);
  const square = event?.castle?.king_to ?? event?.to;
  if (!square) return null;
  const { size } = study.table.field.value;
  const [x, y] = locate(square, study.table.bottom, size);
  const [left, top] = [Math.min(x + 0.9, size.files - 0.22) / size.files, Math.max(y + 0.1, 0.22) / size.rows];
  const style = { left: `${100 * left}%`, top: `${100 * top}%` };
  return (
    <span class={css.badge} data-fault={fault} dir="ltr" style={style} aria-hidden="true">
      {faults[fault].sign}
    </span>
  );
}
