import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameEvent } from "../../../api/types";
import { AnyCard } from "../../cards/AnyCard";
import type { Table } from "../state/table";
import { fly } from "./travel";
import css from "./Flight.module.css";

/** Shows each card that is bought or gained going from its pile to its new owner's discards. */
export function Flight({ table }: { table: Table }) {
  const card = useRef<HTMLDivElement>(null);
  const [event, setEvent] = useState<GameEvent>();

  useEffect(() => table.listen((next) => next.gained && setEvent(next)), [table]);
  useLayoutEffect(() => {
    if (event && card.current) fly(card.current, [`pile-${event.gained}`], [`${event.by}-discard`]);
  }, [event]);

  return (
    <div ref={card} class={css.root} aria-hidden="true">
      {event?.gained && <AnyCard rules={table.view.rules} name={event.gained} />}
    </div>
  );
}
