import { useEffect, useState } from "preact/hooks";
import { capital, classes } from "../../ui/text";
import { useChange } from "../../ui/useChange";
import type { Colour } from "../board/position";
import { playSound } from "../shell/sounds";
import { formatTime, spokenTime } from "../words/names";
import type { Table } from "./state/table";
import css from "./Clock.module.css";

/** Counts down from the server's last word. Only the server says when time is up. One with `warns` tells of low time. */
export function Clock({
  table,
  colour,
  warns,
  class: extra,
}: {
  table: Table;
  colour: Colour;
  warns?: boolean;
  class?: string;
}) {
  const [, setTick] = useState(0);
  const running = table.view.clocks?.running === colour;
  const initial = table.view.clocks?.initial_ms ?? 0;
  const left = table.timeLeft(colour);
  const low = left < Math.min(60_000, Math.max(10_000, initial / 8), initial / 2);

  useEffect(() => {
    if (!running || left === 0) return;
    const timer = setTimeout(
      () => setTick((tick) => tick + 1),
      Math.max(20, (left % (left <= 10_000 ? 100 : 1000)) + 1),
    );
    return () => clearTimeout(timer);
  });
  useChange(low, () => {
    if (!low || !warns || table.over) return;
    playSound("low");
    table.say(`Low on time: ${spokenTime(left)}.`);
  });

  return (
    <span
      class={classes(css.root, running && css.running, low && css.low, extra)}
      role="timer"
      aria-label={`${capital(colour)}'s clock`}
    >
      {formatTime(left)}
    </span>
  );
}
