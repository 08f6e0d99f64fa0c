import { expect, test } from "vitest";
import { standardPieces as pieces } from "../board/pieceSet";
import { resize } from "./resize";
import { place, readStart, toggleOdds, withField, withPosition, writeStart } from "./start";

function afterOdds(text: string, square: string): string {
  const start = readStart(text, pieces);
  return writeStart(withPosition(start, toggleOdds(start.position, square, pieces), pieces), pieces);
}

test("a board typed alone has the castling that the server gives it", () => {
  expect(readStart("r3k3/8/8/8/8/8/8/4K2R", pieces).castling).toBe("Kq");
  expect(readStart("r3k3/8/8/8/8/8/8/4K2R w -", pieces).castling).toBe("");
});

test("castling leaves and returns with the rook", () => {
  const odds = afterOdds("standard", "a1");
  expect(odds).toBe("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
  expect(afterOdds(odds, "a1")).toBe("standard");
});

test("a right that was switched off stays off, and the extra fields are kept", () => {
  expect(afterOdds("r3k2r/8/8/8/8/8/8/R3K2T b Kq e3 4 9 d +1+0", "d1")).toBe(
    "r3k2r/8/8/8/8/8/8/R2QK2T b Kq - 0 1 d +1+0",
  );
});

test("a new king or Emperor replaces its own side's", () => {
  const position = place(readStart("4k3/8/8/8/8/8/8/4K3", pieces).position, "a4", "E", pieces);
  expect(Object.fromEntries(position)).toEqual({ e8: "k", a4: "E" });
});

test.for([
  ["standard", 8, 6, "rnbqkbnr/pppppppp/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", ["a3"]],
  ["standard", 4, 4, "rnbk/pppp/PPPP/RNBK w - - 0 1", []],
  ["rnbqk/ppppp/5/PPPPP/RNBQK[Nq] b", 6, 6, "rnbqk1/ppppp1/6/6/PPPPP1/RNBQK1[Nq] b - - 0 1", ["a4"]],
] as const)("%s, made %d by %d, keeps its armies and its holes", ([text, files, rows, fen, left]) => {
  const start = readStart(text, pieces);
  const { field, holes } = resize(start, ["a3"], { files, rows }, (piece) => pieces.kindOf(piece) === "king");
  expect([writeStart(withField(start, field, pieces), pieces), holes]).toEqual([fen, left]);
});
