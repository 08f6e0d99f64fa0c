import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { AnyCard } from "../../cards/AnyCard";
import { gainsOf } from "../state/history";
import type { Table } from "../state/table";
import { fly } from "./travel";
import css from "./Flight.module.css";

/** Shows each card that is bought or gained going from its pile to its new owner's discards. */
export function Flight({ table }: { table: Table }) {
  const card = useRef<HTMLDivElement>(null);
  const [gain, setGain] = useState<{ card: string; seat: string }>();

  useEffect(() => table.listen((event) => setGain((last) => gainsOf(event)[0] ?? last)), [table]);
  useLayoutEffect(() => {
    if (gain && card.current) fly(card.current, [`pile-${gain.card}`], [`${gain.seat}-discard`]);
  }, [gain]);

  return (
    <div ref={card} class={css.root} aria-hidden="true">
      {gain && <AnyCard rules={table.view.rules} name={gain.card} />}
    </div>
  );
}
