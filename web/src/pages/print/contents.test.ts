import { expect, test } from "vitest";
import type { RuleBook } from "../../api/rules";
import type { RuleSet } from "../../api/types";
import { standardPieces } from "../../kit/board/pieceSet";
import { standardBoard } from "../../kit/board/position";
import { cardCounts } from "../../kit/rulebook/draft";
import { addedPieces, copies, inSheets, needs, sparePieces, standIns } from "./contents";

const rules = (parts: object) => ({ clock: "", chess: {}, ...parts }) as RuleSet;
const needed = (parts: object, board: string) =>
  needs({ rules: rules(parts), board, book: { tokens: [] as unknown[] } } as RuleBook);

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

test("an added piece has cut-outs, and a stand-in where the start leaves one over", () => {
  const amazon = { name: "amazon", letter: "Z", kind: "amazon", family: "queen", in_play: true };
  const pieces = [...standardPieces.kinds, amazon];
  const sheet = (board: string) => ({ rules: rules({ chess: { promote_to: "Z" } }), board, pieces }) as RuleBook;
  const instead = sheet(standardBoard.replace("q", "z").replace("Q", "Z"));
  expect(addedPieces(instead)).toEqual([
    { piece: "Z", total: 2 },
    { piece: "z", total: 2 },
  ]);
  expect(standIns(instead)[0]?.spare).toBe("queen");
  expect(standIns(sheet(standardBoard))[0]?.spare).toBeUndefined();
});

test("what you need follows the rules", () => {
  expect(needed({}, standardBoard)).toEqual(["A chess board and its pieces."]);
  expect(needed({ clock: "5+3", chess: { checks_to_win: 3 } }, "k7/8/8/8/8/8/8/KQD5").slice(1)).toEqual([
    "Pieces from a second set: this start has more of some than one set holds.",
    "4 counters, or a pencil, to count the checks.",
    "A clock: 5 minutes each, plus 3 seconds a move.",
  ]);
});

test("drops and a horde have the pieces that one set lacks", () => {
  const spare = (chess: object, board: string) =>
    sparePieces({ rules: rules({ chess }), board } as RuleBook)
      .map(({ piece, total }) => total + piece)
      .join(" ");
  expect(spare({}, standardBoard)).toBe("");
  expect(spare({ drops: true }, standardBoard)).toBe("8P 8p 2N 2n 2B 2b 2R 2r 1Q 1q");
  expect(spare({}, "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP")).toBe("28P");
});
