import { expect, test } from "vitest";
import { standardPieces } from "../../board/pieceSet";
import { parseField } from "../../board/position";
import { reach, type Terrain } from "./reach";

test.for([
  ["a pawn at home", "8/8/8/8/8/8/4P3/8", "e2", "d3 e3 e4 f3"],
  ["a black pawn", "8/8/p7/8/8/8/8/8", "a6", "a5 b5"],
  ["a Champion", "8/8/8/8/7C/8/8/8", "h4", "g3 g5 h3 h5"],
  ["a Lancer", "8/8/8/8/8/8/8/L7", "a1", "a3 b3 c1 c2"],
  ["a king that may castle", "r3k3/8/8/8/8/8/8/8", "e8", "a8 c8 d7 d8 e7 f7 f8 g8"],
  ["an Archbishop, through other pieces", "8/8/8/8/8/8/1P6/A7", "a1", "a2 b1 b2 c3 d4 e5 f6 g7 h8"],
  ["the top of a stack", "8/8/8/8/8/8/8/(NR)7", "a1", "b3 c2"],
] as const)("the reach of %s", ([, board, from, expected]) => {
  expect(reach(standardPieces, parseField(board), from).sort().join(" ")).toBe(expected);
});

test("a Paladin reaches its own king anywhere", () => {
  const squares = reach(standardPieces, parseField("1k6/8/8/8/8/1K6/8/D7"), "a1");
  expect([squares.includes("b3"), squares.includes("b8")]).toEqual([true, false]);
});

test.for([
  ["a rook before a hole", "4/4/4/R3", "a1", { holes: ["c1", "a3"] }, "a2 b1"],
  ["a knight beside holes", "4/4/4/N3", "a1", { holes: ["a2", "b2", "c2"] }, "b3"],
  ["a black pawn at home on a small board", "4/p3/4/4/4/4", "a5", {}, "a3 a4 b4"],
  ["a pawn that never double steps", "4/4/4/P3/4", "a2", { double_step: "never" }, "a3 b3"],
  ["a pawn that always does", "4/4/4/P3/4/4", "a3", { double_step: "anywhere" }, "a4 a5 b4"],
  ["a pawn on the first row", "4/4/4/P3", "a1", {}, "a2 a3 b2"],
  ["a king that can't castle", "4/4/4/K2R", "a1", { castling: false }, "a2 b1 b2"],
  ["a pawn from the pocket", "4/4/4/4[P]", "@p", { holes: ["a2"] }, "a3 b2 b3 c2 c3 d2 d3"],
] as [string, string, string, Terrain, string][])("the reach of %s", ([, board, from, terrain, expected]) => {
  expect(reach(standardPieces, parseField(board), from, terrain).sort().join(" ")).toBe(expected);
});
