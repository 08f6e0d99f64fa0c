import { expect, test } from "vitest";
import { standardPieces } from "./pieceSet";
import {
  formatBoard,
  formatField,
  fullSize,
  locate,
  middleOf,
  parseBoard,
  parseField,
  squareAt,
  squaresOf,
} from "./position";

const ranked = "tlade(bp)nr/pvcp1ppp/8/4p3/4P3/5(NV)2/PVCP1PPP/TLADEBNR";

test("a board with ranks and stacks reads and writes back the same", () => {
  const position = parseBoard(`${ranked} w KQkq - 0 1`);
  expect(position.get("f3")).toBe("NV");
  expect(position.get("g8")).toBe("n");
  expect(formatBoard(position)).toBe(ranked);
});

test("every square is found where it is drawn, from either side", () => {
  expect(locate("a1", "white")).toEqual([0, 7]);
  expect(locate("a1", "black")).toEqual([7, 0]);
  for (const size of [fullSize, { files: 5, rows: 6 }]) {
    const squares = squaresOf(size);
    for (const bottom of ["white", "black"] as const) {
      expect(squares.map((square) => squareAt(...locate(square, bottom, size), bottom, size))).toEqual(squares);
    }
    expect(squareAt(size.files, 0, "white", size)).toBeUndefined();
  }
});

test("a small board with a duck, a promoted piece and pockets reads and writes back the same", () => {
  const board = "k1Q~2/5/1*3/5/5/4K[RPPn]";
  const field = parseField(`${board} w - - 0 1`);
  expect(field).toMatchObject({ size: { files: 5, rows: 6 }, duck: "b4", promoted: ["c6"], pockets: "RPPn" });
  expect(Object.fromEntries(field.position)).toEqual({ a6: "k", c6: "Q", e1: "K" });
  expect(formatField(field)).toBe(board);
  expect(formatField(parseField("k3/4/4/3K[]"))).toBe("k3/4/4/3K[]");
});

test("the middle of a board has four squares, two or one", () => {
  const middles = [fullSize, { files: 5, rows: 6 }, { files: 5, rows: 5 }].map((size) => middleOf(size).join(" "));
  expect(middles).toEqual(["d5 e5 d4 e4", "c4 c3", "c3"]);
});

test("a stack is named top first", () => {
  expect(standardPieces.describe("NV")).toBe("white knight on top of Veteran");
});
