import { type Colour, locate, type Size } from "./position";

/** The side of a square in a diagram's own units. */
export const unit = 40;

/** How a diagram lies: its size, and the side nearest the viewer. */
export interface Geometry {
  size: Size;
  bottom: Colour;
}

/** The top left corner of a square, in a diagram's units. */
export function corner(square: string, { bottom, size }: Geometry): [number, number] {
  const [x, y] = locate(square, bottom, size);
  return [x * unit, y * unit];
}

export const translate = (square: string, geometry: Geometry) => `translate(${corner(square, geometry).join(" ")})`;

/** One path that covers some squares. */
export const cover = (squares: readonly string[], geometry: Geometry) =>
  squares.map((square) => `M${corner(square, geometry).join(" ")}h${unit}v${unit}h-${unit}z`).join("");

/** The least rectangle that holds some squares. */
export function boxAround(squares: readonly string[], geometry: Geometry) {
  const corners = squares.map((square) => corner(square, geometry));
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + unit, height: Math.max(...ys) - y + unit };
}
