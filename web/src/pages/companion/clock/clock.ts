/** A chess clock as a value. Moments are `Date.now()`, so a clock that is read back after a reload has kept time. */

export type Side = 0 | 1;
type Both<Value> = readonly [Value, Value];

/** A time control, in milliseconds. With `perMove` every move gets the whole time, and none carries over. */
export interface Control {
  initial: Both<number>;
  /** One for both sides, or one each. */
  increment: number | Both<number>;
  perMove: boolean;
  /** The side that has White's time, where a rule set gives odds. */
  white?: Side;
}

export interface Clock {
  control: Control;
  /** As of `since`, for the active side. */
  left: Both<number>;
  moves: Both<number>;
  /** Whose turn it is; null before the first press. */
  active: Side | null;
  /** The side that moved first. */
  first: Side | null;
  /** Null while the clock stands still. */
  since: number | null;
  /** The clock stopped just before the last press, for undoing it. */
  before: Clock | null;
}

const [second, minute, day] = [1000, 60_000, 86_400_000];

export const other = (side: Side): Side => (side === 0 ? 1 : 0);

function change<Value>(both: Both<Value>, side: Side, value: Value): Both<Value> {
  return side === 0 ? [value, both[1]] : [both[0], value];
}

export const incrementOf = ({ increment }: Control, side: Side) =>
  typeof increment === "number" ? increment : increment[side];

/** A clock of no minutes starts with one increment, as it does online. */
export function controlOf(minutes: Both<number>, seconds: Both<number>): Control {
  const initial = (side: Side) => Math.round(minutes[side] * minute) || seconds[side] * second;
  return { initial: [initial(0), initial(1)], increment: [seconds[0] * second, seconds[1] * second], perMove: false };
}

/** Reads a rule set's two clocks. Black's is empty unless there are time odds. */
export function readControls(whiteText: string, blackText: string): Control | undefined {
  const [white, black] = [readControl(whiteText), readControl(blackText)];
  if (!white || !black) return white;
  return {
    ...white,
    initial: [white.initial[0], black.initial[1]],
    increment: [incrementOf(white, 0), incrementOf(black, 1)],
    white: 0,
  };
}

/** Reads a rule set's clock as the server writes it: "5+3" or "3d". In an address, the plus may have become a space. */
export function readControl(text: string): Control | undefined {
  const days = Number(/^(\d{1,2})d$/.exec(text)?.[1]);
  if (days > 0) return { initial: [days * day, days * day], increment: 0, perMove: true };
  const [, minutes, seconds] = /^(\d{1,3}(?:\.\d+)?)[+ ](\d{1,3})$/.exec(text)?.map(Number) ?? [];
  if (minutes === undefined || seconds === undefined || minutes + seconds === 0) return undefined;
  return controlOf([minutes, minutes], [seconds, seconds]);
}

export function minutesOf(millis: number): number {
  return Number((millis / minute).toFixed(3));
}

/** "5+3", "3d", or "5/2+0" where the sides differ. */
export function controlName(control: Control): string {
  const both = (of: (side: Side) => number) => [...new Set([of(0), of(1)])].join("/");
  if (control.perMove) return `${both((side) => control.initial[side] / day)}d`;
  return `${both((side) => minutesOf(control.initial[side]))}+${both((side) => incrementOf(control, side) / second)}`;
}

export function newClock(control: Control): Clock {
  return { control, left: control.initial, moves: [0, 0], active: null, first: null, since: null, before: null };
}

export function timeLeft(clock: Clock, side: Side, now: number): number {
  const spent = side === clock.active && clock.since !== null ? Math.max(0, now - clock.since) : 0;
  return Math.max(0, clock.left[side] - spent);
}

export function phaseOf(clock: Clock, now: number): "ready" | "running" | "paused" | "flagged" {
  if (clock.active === null) return "ready";
  if (timeLeft(clock, clock.active, now) === 0) return "flagged";
  return clock.since === null ? "paused" : "running";
}

/** A player presses their side: that ends their move, or at the start it sets the other's time going. */
export function press(clock: Clock, side: Side, now: number): Clock {
  const phase = phaseOf(clock, now);
  const next = { ...clock, active: other(side), since: now, before: { ...pause(clock, now), before: null } };
  if (phase === "ready") {
    const first = clock.control.white ?? other(side);
    return { ...next, first, active: first };
  }
  if (phase !== "running" || side !== clock.active) return clock;
  const { initial, perMove } = clock.control;
  const left = perMove ? initial[side] : timeLeft(clock, side, now) + incrementOf(clock.control, side);
  return { ...next, left: change(clock.left, side, left), moves: change(clock.moves, side, clock.moves[side] + 1) };
}

export function pause(clock: Clock, now: number): Clock {
  if (clock.active === null || clock.since === null) return clock;
  return { ...clock, left: change(clock.left, clock.active, timeLeft(clock, clock.active, now)), since: null };
}

export function resume(clock: Clock, now: number): Clock {
  return phaseOf(clock, now) === "paused" ? { ...clock, since: now } : clock;
}

/** Goes back to the moment of the last press, and pauses there: no one pays for the time that the mistake took. */
export function undo(clock: Clock): Clock {
  return clock.before ?? clock;
}
