import { expect, test } from "vitest";
import type { GameEvent } from "../../api/types";
import { follow, graft, isMain, lineFrom, movesOf, newStep, promote, prune, type Step } from "./tree";

function add(from: Step, ...actions: string[]): Step {
  const events = actions.map((action): GameEvent => ({ action, by: "white", kind: "move", turn: 1 }));
  return graft(from, actions, events).at(-1) as Step;
}

test("a shuffle stays with the action that brought it on, and is never dealt twice", () => {
  const root = newStep();
  const end = add(root, "shuffle a", "end", "shuffle b", "buy gold");
  expect(lineFrom(root).map(({ actions }) => actions)).toEqual([["shuffle a"], ["end", "shuffle b"], ["buy gold"]]);
  expect(end.index).toBe(3);
  expect(follow(root, ["end", "buy gold"]).at(-1)).toBe(end);
  expect(follow(root, ["end", "shuffle b", "buy gold"]).at(-1)).toBe(end);
  expect(follow(root, ["end", "shuffle c", "buy gold"])).toEqual([]);
});

test("of two lines that start alike, the one that goes furthest is followed", () => {
  const root = newStep();
  const [played, tried] = [add(root, "e2e4"), add(root, "e2e4", "c7c5")];
  expect(follow(root, ["e2e4"])[0]).toBe(played);
  expect(follow(root, ["e2e4", "c7c5", "g1f3"]).at(-1)).toBe(tried);
});

test("what follows a game's last move is written as a variation of it", () => {
  const root = newStep();
  const last = add(root, "e2e4");
  add(last, "c7c5");
  const variation = [{ action: "e2e4" }, { action: "c7c5", variations: [] }];
  expect(movesOf([root, last])).toEqual([{ action: "e2e4", variations: [variation] }]);
});

test("a variation shares its start, and can be promoted or pruned", () => {
  const root = newStep();
  const first = add(root, "e2e4");
  const [main, other] = [add(first, "e7e5"), add(first, "c7c5")];
  expect([root.children.length, isMain(main), isMain(other)]).toEqual([1, true, false]);
  promote(other);
  expect([isMain(main), isMain(other)]).toEqual([false, true]);
  prune(other);
  expect(isMain(main)).toBe(true);
});
