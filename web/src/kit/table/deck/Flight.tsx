import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameEvent } from "../../../api/types";
import type { Table } from "../state/table";
import { TableCard } from "./TableCard";
import { fly } from "./travel";

/** Shows each card that is bought or gained going from its pile to its new owner's discards. */
export function Flight({ table }: { table: Table }) {
  const card = useRef<HTMLDivElement>(null);
  const [event, setEvent] = useState<GameEvent>();

  useEffect(() => table.listen((next) => next.gained && setEvent(next)), [table]);
  useLayoutEffect(() => {
    if (event && card.current) fly(card.current, [`pile-${event.gained}`], [`${event.by}-discard`]);
  }, [event]);

  return (
    <div ref={card} class="flight" aria-hidden="true">
      {event?.gained && <TableCard table={table} name={event.gained} />}
    </div>
  );
}
