import { expect, test } from "vitest";
import { standardPieces } from "./pieceSet";
import { parseBoard } from "./position";
import { slides } from "./slides";

/** The top rows of a full board. */
const top = (rows: string) => parseBoard(rows + "/8".repeat(8 - rows.split("/").length));

const between = (before: string, after: string) =>
  slides(standardPieces, top(before), top(after)).map(({ piece, from, to }) => `${piece} ${from}${to}`);

test.for([
  ["castling slides both pieces, though the king gains a rank", "4K2R", "5RE1", ["R h8f8", "E e8g8"]],
  ["a capture slides only the taker", "R3r3", "4R3", ["R a8e8"]],
  ["a promotion slides from the pawn's square", "8/P7", "Q7/8", ["Q a7a8"]],
  ["a rank earned in place slides nothing", "q7", "d7", []],
  ["a piece that steps onto a stack slides alone", "R1P5", "2(RP)5", ["R a8c8"]],
  ["a stack that is carried slides whole", "(RP)7", "3(RP)4", ["P a8d8", "R a8d8"]],
  ["a healed piece comes from nowhere", "8", "N7", []],
] as const)("%s", ([, before, after, expected]) => {
  expect(between(before, after)).toEqual(expected);
});
