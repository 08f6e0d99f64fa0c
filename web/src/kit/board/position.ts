/** Reading and writing the first field of a FEN: any size, ranks, stacks, the duck and pockets. It knows no rules. */

export type Colour = "white" | "black";

/** Each occupied square's pieces as FEN letters, top first: "P", or "NP" for a stack. */
export type Position = ReadonlyMap<string, string>;

export interface Size {
  files: number;
  rows: number;
}

/** All that the first field of a FEN says. */
export interface Field {
  size: Size;
  position: Position;
  duck?: string | undefined;
  /** The squares of pieces that were pawns, which a FEN marks where there are drops. */
  promoted?: readonly string[];
  /** The letters of both pockets, where there are drops. */
  pockets?: string | undefined;
}

export const files = "abcdefgh";
export const duckSign = "*";
export const fullSize: Size = { files: 8, rows: 8 };
export const standardBoard = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

/** Every square in reading order, as White sees the board: the far left first. */
export function squaresOf(size: Size): string[] {
  const name = (i: number) => `${files[i % size.files]}${size.rows - Math.floor(i / size.files)}`;
  return Array.from({ length: size.files * size.rows }, (_, i) => name(i));
}

/** Reads a FEN or its first field. What lies beyond a full board is left out, and a text with no squares is an empty one. */
export function parseField(fen: string): Field {
  const [, board = "", pockets] = /^([^ [\]]*)(?:\[([a-z]*))?/i.exec(fen) ?? [];
  const rows = board.split("/").slice(0, fullSize.rows);
  const position = new Map<string, string>();
  const promoted: string[] = [];
  let duck: string | undefined;
  let width = 0;
  for (const [index, row] of rows.entries()) {
    let file = 0;
    for (const [token] of row.matchAll(/\([a-z~]+\)~?|[a-z]~?|[1-9*]/gi)) {
      const square = `${files[file]}${rows.length - index}`;
      file += Number(token) || 1;
      if (Number(token) || file > fullSize.files) continue;
      if (token === duckSign) duck = square;
      else position.set(square, token.replace(/[()~]/g, ""));
      if (token.includes("~")) promoted.push(square);
    }
    width = Math.max(width, Math.min(file, fullSize.files));
  }
  return { size: width ? { files: width, rows: rows.length } : fullSize, position, duck, promoted, pockets };
}

export const parseBoard = (fen: string): Position => parseField(fen).position;

export function formatField({ size, position, duck, promoted, pockets }: Field): string {
  const text = squaresOf(size).map((square, index) => {
    const pieces = position.get(square);
    const marked = pieces && (promoted?.includes(square) ? pieces.replace(/./, "$&~") : pieces);
    const token = square === duck ? duckSign : !pieces ? "1" : pieces.length > 1 ? `(${marked})` : marked;
    return (index > 0 && index % size.files === 0 ? "/" : "") + token;
  });
  return text.join("").replace(/1+/g, (run) => String(run.length)) + (pockets === undefined ? "" : `[${pockets}]`);
}

export const formatBoard = (position: Position, size = fullSize) => formatField({ size, position });

/** A square's column and row on screen, from the top left, with `bottom` the side nearest the viewer. */
export function locate(square: string, bottom: Colour = "white", size = fullSize): [number, number] {
  const x = files.indexOf(square.charAt(0));
  const y = size.rows - Number(square.charAt(1));
  return bottom === "white" ? [x, y] : [size.files - 1 - x, size.rows - 1 - y];
}

/** The square at a column and row on screen, if that is on the board. */
export function squareAt(x: number, y: number, bottom: Colour = "white", size = fullSize): string | undefined {
  if (x < 0 || x >= size.files || y < 0 || y >= size.rows) return undefined;
  return bottom === "white" ? `${files[x]}${size.rows - y}` : `${files[size.files - 1 - x]}${y + 1}`;
}

/** The middle of a board: four squares or, where a side is odd, two or one. */
export function middleOf(size: Size): string[] {
  return squaresOf(size).filter((square) => {
    const [x, y] = locate(square, "white", size);
    return Math.abs(2 * x + 1 - size.files) < 2 && Math.abs(2 * y + 1 - size.rows) < 2;
  });
}

/** How far apart two squares are, as the crow flies. */
export function distance(a: string, b: string): number {
  const [[ax, ay], [bx, by]] = [locate(a), locate(b)];
  return Math.hypot(ax - bx, ay - by);
}

export function opposite(colour: Colour): Colour {
  return colour === "white" ? "black" : "white";
}

/** The style that puts an element on a square of a board. */
export function onSquare(square: string, bottom: Colour = "white", size = fullSize) {
  const [x, y] = locate(square, bottom, size);
  const [width, height] = [100 / size.files, 100 / size.rows];
  return {
    position: "absolute",
    left: `${x * width}%`,
    top: `${y * height}%`,
    width: `${width}%`,
    height: `${height}%`,
  };
}

/** Every piece on the board of a FEN, those in stacks too. */
export const piecesOf = (fen: string) => [...[...parseBoard(fen).values()].join("")];
