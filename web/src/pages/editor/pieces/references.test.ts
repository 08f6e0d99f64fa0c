import { expect, test } from "vitest";
import type { RuleRank, RuleSet } from "../../../api/rules";
import { rebase } from "../../../kit/rulebook/draft";
import { withNewPiece, withParent, withTitle } from "./declared";
import { makeRoomForRanks, withLetter, without, withReset } from "./references";

const piece = (letter: string, moves: string) => ({ letter, moves, title: "", picture: "" });
const rank = (letter: string, from: string, more?: Partial<RuleRank>): RuleRank => ({
  ...{ letter, from, adds: "W", swap: false, earned: "capture", row: 8, prey: "any", title: "", picture: "" },
  ...more,
});
const start = (back: string) => `${back.toLowerCase()}/pppppppp/8/8/8/8/PPPPPPPP/${back} w KQkq - 0 1`;

const usual = { pieces: { knight: piece("N", "N") }, ranks: { lancer: rank("L", "knight") } } as unknown as RuleSet;
const rules = {
  base: "advanced-deck",
  chess: { start: start("RNBZKBMR"), promote_to: "Z" },
  advanced: {},
  deck: { cards: { queen: { moves: "QZ" }, pawn: { moves: "P" } } },
  pieces: { amazon: piece("Z", "QN") },
  ranks: {
    marshal: rank("M", "amazon", { swap: true }),
    hero: rank("H", "marshal", { swap: true }),
    slayer: rank("S", "knight", { prey: "Z" }),
  },
} as unknown as RuleSet;

test("a new letter is followed by the start, promotions, cards and prey", () => {
  const { rules: next, said } = withLetter(rules, usual, "amazon", "W");
  expect(next.chess).toEqual({ start: start("RNBWKBMR"), promote_to: "W" });
  expect(next.deck?.cards).toEqual({ queen: { moves: "QW" }, pawn: { moves: "P" } });
  expect([next.pieces?.amazon?.letter, next.ranks?.slayer?.prey]).toEqual(["W", "W"]);
  expect(said).toEqual([
    "W has taken the place of Z in the start position, what pawns promote to, the queen card and what earns the Slayer.",
  ]);
});

test("a king's new letter leaves the castling rights alone", () => {
  const withKing = { ...usual, pieces: { king: piece("K", "K") } };
  expect(withLetter(rules, withKing, "king", "G").rules.chess.start).toBe(start("RNBZGBMR"));
});

test("a removed piece takes its ranks, and gives its squares and its lists back", () => {
  const { rules: next, said } = without(rules, usual, "amazon");
  expect(next.chess).toEqual({ start: "standard", promote_to: "QRBN" });
  expect(next.deck?.cards.queen?.moves).toBe("Q");
  expect([next.pieces, next.ranks]).toEqual([{}, { slayer: rank("S", "knight") }]);
  expect(said[1]).toBe("So are its ranks, Hero and Marshal.");
});

test("a removed rank leaves its squares and its own ranks to what it grew from", () => {
  const next = without(rules, usual, "marshal").rules;
  expect([next.chess.start, next.ranks?.hero?.from]).toEqual([start("RNBZKBZR"), "amazon"]);
});

test("a standard rank outlives the piece that it was given to", () => {
  const next = without(withParent(rules, usual, "lancer", "hero"), usual, "amazon").rules;
  expect(Object.keys(next.ranks ?? {})).toEqual(["slayer"]);
});

test("a line of ranks that moves to the pawn stops swapping", () => {
  const { ranks } = withParent(rules, usual, "marshal", "pawn");
  expect([ranks?.marshal?.swap, ranks?.hero?.swap]).toEqual([false, false]);
});

test("a reset takes no letter from another", () => {
  const moved = withLetter(withLetter(rules, usual, "knight", "J").rules, usual, "amazon", "N").rules;
  expect(withReset(moved, usual, "knight").rules.pieces?.knight?.letter).toBe("J");
});

test("ranks follow a new name, and a name that is taken is only a title", () => {
  const [next, name] = withTitle(rules, usual, "amazon", "Löwen-Königin 2");
  expect([name, next.pieces?.[name]?.title, next.ranks?.marshal?.from]).toEqual([
    "löwenkönigin",
    "Löwen-Königin 2",
    name,
  ]);
  expect(withTitle(rules, usual, "amazon", "Rook")[0].pieces).toEqual({
    amazon: { ...piece("Z", "QN"), title: "Rook" },
  });
  expect(withTitle(rules, usual, "amazon", "Constructor")[1]).toBe("constructor");
});

test("a piece gives up a letter that a rank needs, when the game gets ranks", () => {
  const plain = { base: "chess", chess: { start: start("RCBQKBCR"), promote_to: "QC" } } as RuleSet;
  const [chess] = withNewPiece(plain, { name: "camel", ...piece("C", "C") });
  const { rules: next, said } = makeRoomForRanks(chess, usual, rebase(chess, { ...rules, deck: undefined }, {}));
  expect(next.chess).toEqual({ start: start("RMBQKBMR"), promote_to: "QM" });
  expect(said).toEqual(["The camel now has the letter M, since C is for the Champion."]);
});
