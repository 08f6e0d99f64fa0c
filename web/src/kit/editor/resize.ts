/** Making a board larger or smaller, so that as much as can stays on it. */

import { type Field, files, type Size } from "../board/position";

/** The old lines in their new order, with 0 for a new one. It takes out the cheapest, and puts new ones in at `at`. */
function lines(from: number, to: number, at: number, cost: (line: number) => number): number[] {
  const old = Array.from({ length: from }, (_, index) => index + 1);
  const kept = old.toSorted((a, b) => cost(b) - cost(a)).slice(0, to);
  return old.filter((line) => kept.includes(line)).toSpliced(at, 0, ...Array<number>(Math.max(0, to - from)).fill(0));
}

/** Rows come and go between the armies, and files on the right, but never a king's. The holes move with their squares. */
export function resize(field: Field, holes: readonly string[], size: Size, isKing: (piece: string) => boolean) {
  const { files: width, rows: height } = field.size;
  const on = (line: string | number | undefined) =>
    [...field.position].filter(([square]) => square.includes(String(line)));
  const kings = (line: string | number | undefined) => on(line).filter(([, piece]) => isKing(piece)).length;
  const columns = lines(width, size.files, width, (file) => 10 * kings(files[file - 1]) - file);
  const rows = lines(
    height,
    size.rows,
    height >> 1,
    (row) => 1000 * kings(row) + 10 * on(row).length + Math.abs(2 * row - height - 1),
  );

  const moved = (square: string): string[] => {
    const [file, row] = [columns.indexOf(files.indexOf(square.charAt(0)) + 1), rows.indexOf(Number(square[1]))];
    return file < 0 || row < 0 ? [] : [`${files[file]}${row + 1}`];
  };
  const position = new Map(
    [...field.position].flatMap(([square, piece]) => moved(square).map((to) => [to, piece] as const)),
  );
  return {
    field: { size, position, duck: field.duck && moved(field.duck)[0], promoted: field.promoted?.flatMap(moved) ?? [] },
    holes: holes.flatMap(moved),
  };
}
