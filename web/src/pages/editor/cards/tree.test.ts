import { expect, test } from "vitest";
import type { RuleSet } from "../../../api/rules";
import { renameCard } from "../../../kit/rulebook/draft";
import { destinations, moved, trailOf } from "./tree";

const [draw, coins, buys] = [{ draw: 1 }, { coins: 2 }, { buys: 1 }];
const effects = [draw, { choose: [[coins], [{ next_turn: [buys] }]] }];

test("an effect moves into a later list, and out of one", () => {
  expect(moved(effects, [], 0, [1, 0])).toEqual([{ choose: [[coins, draw], [{ next_turn: [buys] }]] }]);
  expect(moved(effects, [1, 1, 0, 0], 0, [])).toEqual([draw, { choose: [[coins], [{ next_turn: [] }]] }, buys]);
});

test("an effect goes neither into itself nor too deep", () => {
  expect(destinations(effects, [], 0, 3)).toEqual([[], [1, 0], [1, 1], [1, 1, 0, 0]]);
  expect(destinations(effects, [], 1, 3)).toEqual([[]]);
  expect(destinations([{ next_turn: [] }, ...effects], [], 0, 3)).toEqual([[], [2, 0], [2, 1]]);
});

test("an effect's place is counted as the server counts it in a problem", () => {
  expect(trailOf(effects, [1, 1, 0, 0, 0])).toEqual([2, 2, 1, 1]);
});

test("effects follow the card that they name", () => {
  const giver = { on_gain: [{ choose: [[{ gain: "mud" }], [{ trash: 1, card: "mud" }, draw]] }] };
  const rules = { deck: { cards: { mud: {}, giver }, starting_deck: {} } } as unknown as RuleSet;
  const options = (name?: string) => renameCard(rules, "mud", name).deck?.cards.giver?.on_gain?.[0]?.choose;
  expect(options("clay")).toEqual([[{ gain: "clay" }], [{ trash: 1, card: "clay" }, draw]]);
});
