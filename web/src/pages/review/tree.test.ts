import { expect, test } from "vitest";
import type { GameEvent } from "../../api/types";
import { graft, isMain, lineFrom, newRoot, promote, prune, recordAt, type Step } from "./tree";

function add(from: Step, ...actions: string[]): Step {
  const by = (action: string) => (action.startsWith("shuffle") ? "chance" : "white");
  const events = actions.map((action): GameEvent => ({ action, by: by(action), kind: "move", turn: 1 }));
  return graft(from, actions, events).at(-1) as Step;
}

test("a shuffle stays with the action that brought it on, and is never dealt twice", () => {
  const root = newRoot();
  const end = add(root, "shuffle a", "end", "shuffle b", "buy gold");
  expect(lineFrom(root).map(({ actions }) => actions)).toEqual([["shuffle a"], ["end", "shuffle b"], ["buy gold"]]);
  expect(end.index).toBe(3);
  expect(recordAt(add(root, "end", "shuffle c"))).toEqual(["shuffle a", "end", "shuffle b"]);
});

test("a variation shares its start, and can be promoted or pruned", () => {
  const root = newRoot();
  const [main, other] = [add(root, "e2e4", "e7e5"), add(root, "e2e4", "c7c5")];
  expect([root.children.length, isMain(main), isMain(other)]).toEqual([1, true, false]);
  promote(other);
  expect([isMain(main), isMain(other)]).toEqual([false, true]);
  prune(other);
  expect(isMain(main)).toBe(true);
});
