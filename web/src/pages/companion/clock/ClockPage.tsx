import { Flag, Maximize, Pause, Play, RotateCcw, Undo2 } from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { t } from "../../../i18n";
import { useTitle } from "../../../kit/shell/Page";
import { playSound } from "../../../kit/shell/sounds";
import { formatTime } from "../../../kit/words/names";
import { useAwake } from "../../../ui/awake";
import { BackLink, IconButton } from "../../../ui/Button";
import { stored } from "../../../ui/stored";
import { classes } from "../../../ui/text";
import { useNow } from "../../../ui/useNow";
import { toggleFullScreen } from "../screen";
import { ClockSetup } from "./ClockSetup";
import {
  type Clock,
  type Control,
  controlName,
  controlOf,
  newClock,
  pause,
  phaseOf,
  press,
  readControls,
  resume,
  type Side,
  timeLeft,
  undo,
} from "./clock";
import css from "./ClockPage.module.css";

const saved = stored<Clock>("clock", newClock(controlOf([10, 10], [5, 5])));

function update(step: (clock: Clock, now: number) => Clock): void {
  saved.value = step(saved.value, Date.now());
}

function pressSide(side: Side): void {
  const before = saved.value;
  update((clock, now) => press(clock, side, now));
  if (saved.value !== before) playSound("move");
}

const togglePause = () => update(saved.value.since === null ? resume : pause);

/** A button that has the focus keeps its own Space, unless it is one of the faces. */
function onKey(event: KeyboardEvent): void {
  if (event.repeat || event.ctrlKey || event.metaKey || document.querySelector("dialog")) return;
  if (event.code === "KeyA" || event.code === "KeyL") pressSide(event.code === "KeyA" ? 0 : 1);
  else if (event.code === "KeyP") togglePause();
  else if (event.key === " " && !document.activeElement?.closest("[role=toolbar]")) {
    event.preventDefault();
    if (phaseOf(saved.value, Date.now()) === "paused") togglePause();
    else pressSide(saved.value.active ?? 1);
  }
}

const lowTime = 20_000;

function Face({ clock, side, now }: { clock: Clock; side: Side; now: number }) {
  const phase = phaseOf(clock, now);
  const left = timeLeft(clock, side, now);
  const mine = clock.active === side;
  const time = formatTime(left);
  const white = clock.first ?? clock.control.white;
  const name =
    white === undefined
      ? t("companion.player-number", { number: side + 1 })
      : white === side
        ? t("companion.white")
        : t("companion.black");
  const hint = {
    ready: t("companion.black-taps-start"),
    running: mine ? t("companion.tap-after-your") : "",
    paused: mine ? t("companion.paused-label") : "",
    flagged: mine ? t("companion.out-of-time") : "",
  }[phase];
  return (
    <button
      type="button"
      class={classes(css.face, left < lowTime && css.low)}
      data-rapid
      data-phase={mine ? phase : undefined}
      style={{ "--digits": Math.max(5, time.length), "--share": Math.min(1, left / clock.control.initial[side]) }}
      onPointerDown={() => pressSide(side)}
      onClick={(event) => event.detail === 0 && pressSide(side)}
    >
      <span class={css.who}>
        <b>{name}</b>
        {t("companion.move-moves", { moves: clock.moves[side] })}
      </span>
      <span class={css.time}>{time}</span>
      <span class={css.hint}>
        {mine && phase === "flagged" && <Flag aria-hidden="true" />}
        {hint}
      </span>
    </button>
  );
}

/** Takes the control that the address names. A game under way is never replaced without asking. */
function useAskedControl(ask: (control: Control) => void): void {
  const { query, path, route } = useLocation();
  useLayoutEffect(() => {
    const control = readControls(query.clock ?? "", query.black ?? "");
    if (!control) return;
    if (["ready", "flagged"].includes(phaseOf(saved.value, Date.now()))) saved.value = newClock(control);
    else ask(control);
    route(path, true);
  }, [query.clock]);
}

/** A chess clock to lie beside the board. It needs no server once it has loaded. */
export default function ClockPage() {
  useTitle(t("companion.chess-clock"));
  const clock = saved.value;
  const [setup, setSetup] = useState<Control>();
  const now = useNow(phaseOf(clock, Date.now()) === "running");
  const phase = phaseOf(clock, now);

  useAskedControl(setSetup);
  useAwake(phase !== "flagged");
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  useEffect(() => {
    if (phase === "flagged") playSound("end");
  }, [phase]);

  const openSetup = () => {
    update(pause);
    setSetup(clock.control);
  };
  const start = (control: Control) => {
    saved.value = newClock(control);
    setSetup(undefined);
  };

  return (
    <main class={css.root}>
      <h1 class="sr-only">{t("companion.chess-clock")}</h1>
      <Face clock={clock} side={0} now={now} />
      {/* A click leaves the focus where it was, so that Space goes on pressing the clock. */}
      <div
        class={css.bar}
        role="toolbar"
        aria-label={t("companion.clock")}
        onMouseDown={(event) => event.preventDefault()}
      >
        <BackLink href="/companion" label={t("companion.back")} />
        <IconButton
          icon={Undo2}
          label={t("companion.undo-last-tap")}
          disabled={!clock.before}
          onClick={() => update(undo)}
        />
        <IconButton
          class={css.pause}
          variant={phase === "paused" ? "primary" : "plain"}
          icon={phase === "paused" ? Play : Pause}
          label={phase === "paused" ? t("companion.resume") : t("companion.pause")}
          disabled={phase === "ready" || phase === "flagged"}
          onClick={togglePause}
        />
        <IconButton
          class={css.reset}
          icon={RotateCcw}
          label={t("companion.new-game-controlname", { controlName: controlName(clock.control) })}
          onClick={openSetup}
        >
          <small>{controlName(clock.control)}</small>
        </IconButton>
        <IconButton
          icon={Maximize}
          label={t("companion.full-screen")}
          disabled={!document.fullscreenEnabled}
          onClick={toggleFullScreen}
        />
      </div>
      <Face clock={clock} side={1} now={now} />
      <p class="sr-only" role="status">
        {phase === "flagged" && t("companion.flagged", { white: clock.active === clock.first })}
      </p>
      {setup && (
        <ClockSetup
          control={setup}
          underWay={phase === "running" || phase === "paused"}
          onStart={start}
          onClose={() => setSetup(undefined)}
        />
      )}
    </main>
  );
}
