import { expect, test } from "vitest";
import { standardPieces } from "../../board/pieceSet";
import { parseBoard } from "../../board/position";
import { reach } from "./reach";

test.for([
  ["a pawn at home", "8/8/8/8/8/8/4P3/8", "e2", "d3 e3 e4 f3"],
  ["a black pawn", "8/8/p7/8/8/8/8/8", "a6", "a5 b5"],
  ["a Champion", "8/8/8/8/7C/8/8/8", "h4", "g3 g5 h3 h5"],
  ["a Lancer", "8/8/8/8/8/8/8/L7", "a1", "a3 b3 c1 c2"],
  ["a king that may castle", "r3k3/8/8/8/8/8/8/8", "e8", "a8 c8 d7 d8 e7 f7 f8 g8"],
  ["an Archbishop, through other pieces", "8/8/8/8/8/8/1P6/A7", "a1", "a2 b1 b2 c3 d4 e5 f6 g7 h8"],
  ["the top of a stack", "8/8/8/8/8/8/8/(NR)7", "a1", "b3 c2"],
] as const)("the reach of %s", ([, board, from, expected]) => {
  expect(reach(standardPieces, parseBoard(board), from).sort().join(" ")).toBe(expected);
});

test("a Paladin reaches its own king anywhere", () => {
  const squares = reach(standardPieces, parseBoard("1k6/8/8/8/8/1K6/8/D7"), "a1");
  expect([squares.includes("b3"), squares.includes("b8")]).toEqual([true, false]);
});
