import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { classes } from "../../ui/text";
import { useChange } from "../../ui/useChange";
import type { Colour } from "../board/position";
import { playSound } from "../shell/sounds";
import { formatTime, spokenTime } from "../words/names";
import type { Table } from "./state/table";
import css from "./Clock.module.css";

const isLow = (left: number, initial: number) => left < Math.min(60_000, Math.max(10_000, initial / 8), initial / 2);

interface CountdownProps {
  colour: Colour;
  /** Milliseconds left at this instant. */
  timeLeft: () => number;
  running: boolean;
  /** Milliseconds at the start of the game, by which time counts as low. */
  initial: number;
  onLow?: (left: number) => void;
  class?: string;
}

/** A player's time, counted down from the server's last word. Only the server says when it is up. */
export function Countdown({ colour, timeLeft, running, initial, onLow, class: extra }: CountdownProps) {
  const [, setTick] = useState(0);
  const left = timeLeft();
  const low = isLow(left, initial);

  useEffect(() => {
    if (!running || left === 0) return;
    const timer = setTimeout(
      () => setTick((tick) => tick + 1),
      Math.max(20, (left % (left <= 10_000 ? 100 : 1000)) + 1),
    );
    return () => clearTimeout(timer);
  });
  useChange(low, () => low && onLow?.(left));

  return (
    <span
      class={classes(css.root, running && css.running, low && css.low, extra)}
      role="timer"
      aria-label={t("table.clock-of", { colour })}
    >
      {formatTime(left)}
    </span>
  );
}

/** A game's clock. One with `warns` tells of low time. */
export function Clock({ table, warns, ...rest }: { table: Table; colour: Colour; warns?: boolean; class?: string }) {
  const { running, initial_ms: whites = 0, odds } = table.view.clocks ?? {};
  const initial = odds && rest.colour === "black" ? odds.initial_ms : whites;
  const warn = (left: number) => {
    if (!warns || table.over) return;
    playSound("low");
    table.say(t("table.low-on-time", { time: spokenTime(left) }));
  };
  const timeLeft = () => table.timeLeft(rest.colour);
  return <Countdown {...rest} timeLeft={timeLeft} running={running === rest.colour} initial={initial} onLow={warn} />;
}
