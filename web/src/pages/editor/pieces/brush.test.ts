import { expect, test } from "vitest";
import type { Ray } from "../../../api/rules";
import { type Brush, reaches, tap } from "./brush";

const brush = (change: Partial<Brush> = {}): Brush => ({
  tool: "leap",
  mode: "both",
  range: 7,
  symmetry: "none",
  ...change,
});
const at = (files: number, rows: number) => ({ files, rows });
const rook: Ray[] = [{ ...at(0, 1), range: 7 }];

test.for([
  ["all", 1, 2, 8],
  ["all", 0, 2, 4],
  ["all", 3, 3, 4],
  ["mirror", 1, 2, 2],
  ["mirror", 0, 2, 1],
  ["none", 1, 2, 1],
] as const)(
  "with symmetry %s, a tap at %i, %i draws %i leaps, and another takes them away",
  ([symmetry, files, rows, leaps]) => {
    const rays = tap([], at(files, rows), brush({ symmetry }));
    expect(rays).toHaveLength(leaps);
    expect(tap(rays, at(files, rows), brush({ symmetry }))).toEqual([]);
  },
);

test("a slide runs along the tapped line, and a repeated leap keeps its length", () => {
  expect(tap([], at(0, 3), brush({ tool: "slide" }))).toEqual(rook);
  expect(tap([], at(0, 2), brush({ tool: "ride", range: 3 }))).toEqual([{ ...at(0, 2), range: 3 }]);
});

test("a tap replaces only what it contradicts", () => {
  expect(tap(rook, at(0, 1), brush({ tool: "slide", mode: "move" }))).toEqual([{ ...rook[0], mode: "move" }]);
  expect(tap(rook, at(0, 1), brush({ mode: "capture" }))).toEqual([
    { ...rook[0], mode: "move" },
    { ...at(0, 1), range: 1, mode: "capture" },
  ]);
  expect(tap(rook, at(0, 2), brush({ tool: "cannon" }))).toEqual([...rook, { ...rook[0], way: "cannon" }]);
});

test("the eraser takes every move that reaches a square", () => {
  const step = { ...at(0, 1), range: 1 };
  expect(tap([...rook, step, { ...at(0, 2), range: 1 }], at(0, 2), brush({ tool: "erase" }))).toEqual([step]);
});

test("a hop can't land next to its piece, nor a slide beyond its limit", () => {
  const rows = (ray: Ray) => [-1, 1, 2, 3].filter((row) => reaches(ray, at(0, row)));
  expect(rows({ ...at(0, 1), range: 7, way: "grasshopper" })).toEqual([2, 3]);
  expect(rows({ ...at(0, 1), range: 2 })).toEqual([1, 2]);
});
