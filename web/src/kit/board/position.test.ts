import { expect, test } from "vitest";
import { standardPieces } from "./pieceSet";
import { formatBoard, locate, parseBoard, squareAt, squares } from "./position";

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
  for (const bottom of ["white", "black"] as const) {
    expect(squares.map((square) => squareAt(...locate(square, bottom), bottom))).toEqual(squares);
  }
  expect(squareAt(8, 0)).toBeUndefined();
});

test("a stack is named top first", () => {
  expect(standardPieces.describe("NV")).toBe("white knight on top of Veteran");
});
