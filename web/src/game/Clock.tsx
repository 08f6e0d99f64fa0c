import { useEffect, useState } from "preact/hooks";
import type { Clocks } from "../api/types";
import type { Colour } from "../board/position";
import { capital, classes } from "../ui/text";
import { playSound } from "./sounds";
import type { Table } from "./state/table";
import { formatTime } from "./words/names";

/** Counts down from the server's last word. Only the server says when time is up. */
export function Clock({ table, clocks, colour }: { table: Table; clocks: Clocks; colour: Colour }) {
  const [, setTick] = useState(0);
  const running = clocks.running === colour;
  const elapsed = running ? performance.now() - table.connection.receivedAt : 0;
  const left = Math.max(0, clocks[`${colour}_ms`] - elapsed);
  const low = left < Math.min(60_000, Math.max(10_000, clocks.initial_ms / 8), clocks.initial_ms / 2);

  useEffect(() => {
    if (!running || left === 0) return;
    const timer = setTimeout(() => setTick((tick) => tick + 1), (left % (left <= 10_000 ? 100 : 1000)) + 1);
    return () => clearTimeout(timer);
  });
  useEffect(() => {
    if (low && running && colour === table.seat) playSound("low");
  }, [low]);

  return (
    <span
      class={classes("clock", running && "clock-running", low && "clock-low")}
      role="timer"
      aria-label={`${capital(colour)}'s clock`}
    >
      {formatTime(left)}
    </span>
  );
}
