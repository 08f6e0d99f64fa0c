/** What a tap on the diagram of a piece's moves does to its rays. */

import type { Ray } from "../../../api/rules";
import { unlimited } from "../../../kit/editor/rays";

export type Tool = "leap" | "slide" | "ride" | "lame" | "cannon" | "grasshopper" | "erase";
export type Mode = "both" | "move" | "capture";
export type Symmetry = "all" | "mirror" | "none";

export interface Brush {
  tool: Tool;
  mode: Mode;
  /** The most steps of a slide or a repeated leap. */
  range: number;
  symmetry: Symmetry;
}

/** A square, by its files to the right of the piece and its rows ahead. */
export type Offset = Pick<Ray, "files" | "rows">;

const span = ({ files, rows }: Offset) => Math.max(Math.abs(files), Math.abs(rows));
const inLine = ({ files, rows }: Offset) => !files || !rows || Math.abs(files) === Math.abs(rows);
const sameStep = (a: Offset, b: Offset) => a.files === b.files && a.rows === b.rows;

export const hops = ({ way }: Ray) => way === "cannon" || way === "grasshopper";

/** Whether a ray can end on a square. A hop needs a square before it, for the piece that it jumps. */
export function reaches(ray: Ray, square: Offset): boolean {
  const steps = span(square) / span(ray);
  const onRay = Number.isInteger(steps) && sameStep({ files: ray.files * steps, rows: ray.rows * steps }, square);
  return onRay && steps <= ray.range && steps >= (hops(ray) ? 2 : 1);
}

/** Whether a tool can make a move towards a square. */
export function suits(tool: Tool, square: Offset): boolean {
  if (tool === "lame") return span(square) === 2;
  return tool === "leap" || tool === "ride" || tool === "erase" || inLine(square);
}

function images({ files, rows }: Offset, symmetry: Symmetry): Offset[] {
  const turned = [
    [files, rows],
    ...(symmetry === "all"
      ? [
          [files, -rows],
          [rows, files],
          [rows, -files],
        ]
      : []),
  ];
  const all = turned.flatMap(([x = 0, y = 0]) =>
    (symmetry === "none" ? [x] : [x, -x]).map((side) => ({ files: side || 0, rows: y || 0 })),
  );
  return all.filter((image, index) => all.findIndex((other) => sameStep(image, other)) === index);
}

function rayTo(square: Offset, { tool, mode, range }: Brush): Ray {
  const step = { files: Math.sign(square.files), rows: Math.sign(square.rows) };
  const only = mode === "both" ? {} : { mode };
  if (tool === "cannon" || tool === "grasshopper") return { ...step, range: unlimited, way: tool, ...only };
  if (tool === "slide") return { ...step, range, ...only };
  return { ...square, range: tool === "ride" ? range : 1, ...(tool === "lame" && { way: tool }), ...only };
}

const sameButMode = (a: Ray, b: Ray) => sameStep(a, b) && a.range === b.range && a.way === b.way;

/** What is left of a ray once another is drawn over it. A piece may slide to move and leap to capture, or hop as well. */
function under(old: Ray, drawn: Ray): Ray[] {
  if (!sameStep(old, drawn) || hops(old) !== hops(drawn)) return [old];
  if (sameButMode(old, drawn) || !drawn.mode || old.mode === drawn.mode) return [];
  return [{ ...old, mode: drawn.mode === "move" ? "capture" : "move" }];
}

/** Draws the brush's move to a square and its images. If the square has just that move already, it takes it away. */
export function tap(rays: readonly Ray[], square: Offset, brush: Brush): Ray[] {
  const squares = images(square, brush.symmetry);
  if (brush.tool === "erase") return rays.filter((ray) => !squares.some((at) => reaches(ray, at) || sameStep(ray, at)));
  const drawn = squares.map((at) => rayTo(at, brush));
  const tapped = rayTo(square, brush);
  if (rays.some((ray) => sameButMode(ray, tapped) && ray.mode === tapped.mode))
    return rays.filter((ray) => !drawn.some((other) => sameButMode(ray, other)));
  return [...drawn.reduce((left, ray) => left.flatMap((old) => under(old, ray)), rays), ...drawn];
}
