import { expect, test } from "vitest";
import type { RuleSet } from "../../api/types";
import { standardBoard } from "../../kit/board/position";
import { cardCounts } from "../../kit/rulebook/draft";
import { copies, inSheets, needs, tokenCounts } from "./contents";

const allRanks = ["veteran", "champion", "lancer", "archbishop", "bastion", "paladin", "emperor"];
const rules = (parts: object) => ({ clock: "", chess: {}, ...parts }) as RuleSet;
const tokens = (ranks: string[], board: string) =>
  tokenCounts(rules({ advanced: { ranks } }), board)
    .map(({ rank, total }) => `${total} ${rank}`)
    .join(", ");

test("the cards are the piles and both starting decks, in order of cost", () => {
  const deck = {
    starting_deck: { copper: 3, heirloom: 1 },
    cards: {
      constructor: { cost: 2, pile: 4 },
      copper: { cost: 0, pile: 54 },
      gold: { cost: 6, pile: 0 },
      heirloom: { cost: 1, pile: 0 },
    },
  };
  const counts = cardCounts(rules({ deck }));
  expect(counts.map(({ name, total }) => `${total} ${name}`)).toEqual(["60 copper", "2 heirloom", "4 constructor"]);
  expect(inSheets(copies(counts), 9).map((sheet) => sheet.length)).toEqual([9, 9, 9, 9, 9, 9, 9, 3]);
});

test("there is a token for every rank that a piece could earn", () => {
  expect(tokens(allRanks, standardBoard)).toBe(
    "16 veteran, 16 champion, 4 lancer, 4 archbishop, 4 bastion, 2 paladin, 2 emperor",
  );
  expect(tokens(["champion", "lancer"], standardBoard)).toBe("4 lancer");
  expect(tokenCounts(rules({}), standardBoard)).toEqual([]);
});

test("ranked and covered pieces of the start position get their tokens", () => {
  expect(tokens([], "k7/8/8/8/8/2C5/(TV)7/K7")).toBe("2 veteran, 1 champion, 1 bastion");
  expect(tokens(["champion"], "k7/8/8/8/8/8/PV6/K7")).toBe("1 veteran, 1 champion");
});

test("what you need follows the rules", () => {
  expect(needs(rules({}), standardBoard)).toEqual(["A chess board and its pieces."]);
  expect(needs(rules({ clock: "5+3", chess: { checks_to_win: 3 } }), "k7/8/8/8/8/8/8/KQD5").slice(1)).toEqual([
    "Pieces from a second set: this start has more of some than one set holds.",
    "4 counters, or a pencil, to count the checks.",
    "A clock: 5 minutes each, plus 3 seconds a move.",
  ]);
});
