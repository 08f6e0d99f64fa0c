import { expect, test } from "vitest";
import type { Option } from "../../../api/types";
import { standardPieces } from "../../board/pieceSet";
import { narrow, nextQuestion, piles, targets } from "./choices";

function move(action: string, san: string, more: Partial<Option> = {}): Option {
  const [, from, to] = /([a-h]\d)([a-h]\d)/.exec(action) ?? [];
  return { action, kind: "move", from, to, san, ...more };
}

const actions = (options: readonly Option[] = []) => options.map((option) => option.action);

test("in Chess960 a king's plain step keeps its square, and castling goes by the rook", () => {
  const castle = { king_to: "g1", rook_from: "h1", rook_to: "f1" };
  const found = targets([move("f1g1", "Kg1"), move("f1h1", "O-O", { castle })], "f1");
  expect(actions(found.get("g1"))).toEqual(["f1g1"]);
  expect(actions(found.get("h1"))).toEqual(["f1h1"]);
});

test("variants are told apart one question at a time, the strongest piece first", () => {
  const variants = ["pawn", "Ks"].flatMap((card) =>
    ["b", "n", "q"].map((promotion) => move(`${card} a7b8${promotion}`, "", { card, promotion })),
  );
  const first = nextQuestion(standardPieces, variants);
  expect(first?.question).toBe("card");
  const second = nextQuestion(standardPieces, first?.answers[1] ?? []);
  expect(second?.answers.flatMap(actions)).toEqual(["Ks a7b8q", "Ks a7b8b", "Ks a7b8n"]);
  expect(nextQuestion(standardPieces, variants.slice(0, 1))).toBeUndefined();
});

test("the piles on offer follow the card and what it trashes", () => {
  const options: Option[] = [
    { action: "buy copper", kind: "buy", gained: "copper" },
    { action: "remodel trash pawn gain rook", kind: "trash", card: "remodel", trashed: "pawn", gained: "rook" },
    { action: "remodel trash rook gain king", kind: "trash", card: "remodel", trashed: "rook", gained: "king" },
  ];
  const remodel = { card: "remodel", form: "trash" } as const;
  expect([...piles(options, {}).keys()]).toEqual(["copper"]);
  expect([...piles(options, remodel).keys()]).toEqual([]);
  expect([...piles(options, { ...remodel, trashed: "rook" }).keys()]).toEqual(["king"]);
});

test("picking a card that can't be played leaves the moves open", () => {
  const options = [move("pawn e2e4", "e4", { card: "pawn" })];
  expect(narrow(options, { card: "copper" })).toEqual(options);
});
