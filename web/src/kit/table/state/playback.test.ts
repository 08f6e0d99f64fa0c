import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { FrameView, View } from "../../../api/types";
import { mergeView } from "./merge";
import { Playback } from "./playback";

/** White's view of a game with cards against the computer, from events such as "white:end". */
function view(events: string, more: object = {}): View {
  const log = events.split(" ").map((event) => ({ by: event.split(":")[0], action: event }));
  return { seat: "white", opponent: "computer", cards: {}, log, log_from: 0, chat: [], ...more } as unknown as View;
}

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => void vi.useRealTimers());

test("a player's own action shows at once, and the computer's turn a second at a time", () => {
  const heard: string[] = [];
  const playback = new Playback((event) => heard.push(event.action));
  playback.follow(view("chance:shuffle"));
  playback.follow(view("chance:shuffle white:end black:a black:b chance:shuffle"));
  expect(heard).toEqual(["white:end"]);
  vi.advanceTimersByTime(1000);
  expect(heard).toEqual(["white:end", "black:a"]);
  vi.advanceTimersByTime(1000);
  expect(playback.shown.value).toBe(5);
});

test("an action that replaces one taken back is shown as new", () => {
  const heard: string[] = [];
  const playback = new Playback((event) => heard.push(event.action));
  playback.follow(view("white:a white:b"));
  playback.follow(view("white:a white:c"));
  expect(heard).toEqual(["white:c"]);
});

test("the computer's moves of one turn show one after another", () => {
  const playback = new Playback(() => {});
  playback.follow(view("white:a", { cards: undefined }));
  vi.advanceTimersByTime(1000);
  playback.follow(view("white:a black:b black:c black:d", { cards: undefined }));
  const shown = [0, 799, 1, 800].map((wait) => vi.advanceTimersByTime(wait) && playback.shown.value);
  expect(shown).toEqual([2, 2, 3, 4]);
});

test("when the fog lifts, the moves that it hid are not played again", () => {
  const heard: string[] = [];
  const playback = new Playback((event) => heard.push(event.action));
  playback.follow(view("", { log: [{ by: "black", action: "?", hidden: true }] }));
  playback.follow(view("black:a white:b"));
  expect(heard).toEqual(["white:b"]);
});

test("an update replaces the log from log_from on, adds to the chat, and keeps the rules", () => {
  const known = view("white:a black:b white:c", { rules: { base: "deck" }, chat: [{ n: 0 }, { n: 1 }] });
  const update = view("black:d", { log_from: 1, chat: [{ n: 1 }, { n: 2 }] }) as FrameView;
  expect(mergeView(known, update)).toMatchObject({
    rules: { base: "deck" },
    log: [{ action: "white:a" }, { action: "black:d" }],
    chat: [{ n: 0 }, { n: 1 }, { n: 2 }],
  });
});
