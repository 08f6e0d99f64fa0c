import { expect, test } from "vitest";
import {
  type Clock,
  controlName,
  controlOf,
  newClock,
  pause,
  phaseOf,
  press,
  readControl,
  readControls,
  resume,
  timeLeft,
  undo,
} from "./clock";

const both = (clock: Clock, now: number) => [timeLeft(clock, 0, now), timeLeft(clock, 1, now)];
/** One minute and two seconds a move, with side 0's time going since moment 0. */
const started = () => press(newClock(controlOf([1, 1], [2, 2])), 1, 0);

test("the first press starts the other side, and earns no increment", () => {
  expect(both(started(), 5000)).toEqual([55_000, 60_000]);
  expect(started()).toMatchObject({ first: 0, moves: [0, 0] });
});

test("a press adds the increment, and only the side whose time is going can press", () => {
  const clock = press(started(), 0, 5000);
  expect(both(clock, 6000)).toEqual([57_000, 59_000]);
  expect(press(clock, 0, 6000)).toBe(clock);
});

test("a pause costs no time, and ignores presses", () => {
  const paused = pause(started(), 5000);
  expect(press(paused, 0, 9000)).toBe(paused);
  expect(both(resume(paused, 100_000), 101_000)).toEqual([54_000, 60_000]);
});

test("a flag falls at zero, and no increment raises it", () => {
  expect(phaseOf(started(), 59_999)).toBe("running");
  expect(phaseOf(press(started(), 0, 60_000), 60_001)).toBe("flagged");
});

test("undo returns to the moment of the press, paused and without its increment", () => {
  const back = undo(pause(press(started(), 0, 5000), 8000));
  expect(both(back, 20_000)).toEqual([55_000, 60_000]);
  expect(back).toMatchObject({ active: 0, since: null, moves: [0, 0], before: null });
  expect(phaseOf(undo(started()), 1)).toBe("ready");
});

test("a clock read back from storage has kept time, and gains none if the date is set back", () => {
  const read: Clock = JSON.parse(JSON.stringify(press(started(), 0, 5000)));
  expect(both(read, 15_000)).toEqual([57_000, 50_000]);
  expect(both(read, 0)).toEqual([57_000, 60_000]);
});

test("days a move do not carry over", () => {
  const control = readControl("3d");
  expect(control && both(press(press(newClock(control), 1, 0), 0, 5000), 5000)).toEqual([259_200_000, 259_200_000]);
});

test.each([
  ["5+3", "5+3"],
  ["5 3", "5+3"],
  ["0.5+0", "0.5+0"],
  ["0+3", "0.05+3"],
  ["3d", "3d"],
  ["", undefined],
  ["0+0", undefined],
  ["0d", undefined],
  ["soon", undefined],
])("the control %j is %j", (text, name) => {
  const control = readControl(text);
  expect(control && controlName(control)).toBe(name);
});

test("under time odds White's time starts whoever taps, and each side has its own increment", () => {
  const control = readControls("5+3", "1+0");
  if (!control) throw new Error("unread");
  expect(controlName(control)).toBe("5/1+3/0");
  expect(both(press(press(press(newClock(control), 0, 0), 0, 1000), 1, 3000), 3000)).toEqual([302_000, 58_000]);
});

test("a stored clock with one increment gives it to both sides", () => {
  const clock = newClock({ initial: [60_000, 60_000], increment: 2000, perMove: false });
  expect(both(press(press(press(clock, 1, 0), 0, 0), 1, 0), 0)).toEqual([62_000, 62_000]);
});
