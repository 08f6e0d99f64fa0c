/** Reading and writing the first field of a FEN, with Advanced Chess letters and stacks. It knows no rules. */

export type Colour = "white" | "black";

/** Each occupied square's pieces as FEN letters, top first: "P", or "NP" for a stack. */
export type Position = ReadonlyMap<string, string>;

export const files = "abcdefgh";
export const standardBoard = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

/** Every square in reading order, as White sees the board: a8 first. */
export const squares: readonly string[] = Array.from({ length: 64 }, (_, i) => `${files[i % 8]}${8 - (i >> 3)}`);

export function parseBoard(fen: string): Position {
  const position = new Map<string, string>();
  (fen.split(" ")[0] ?? "").split("/").forEach((row, index) => {
    let file = 0;
    for (const [token] of row.matchAll(/\([a-z]+\)|[a-z]|\d/gi)) {
      if (Number(token)) file += Number(token);
      else if (file < 8 && index < 8) position.set(`${files[file++]}${8 - index}`, token.replace(/[()]/g, ""));
    }
  });
  return position;
}

export function formatBoard(position: Position): string {
  const text = squares.map((square, index) => {
    const pieces = position.get(square) ?? "1";
    return (index > 0 && index % 8 === 0 ? "/" : "") + (pieces.length > 1 ? `(${pieces})` : pieces);
  });
  return text.join("").replace(/1+/g, (run) => String(run.length));
}

/** A square's column and row on screen, from the top left, with `bottom` the side nearest the viewer. */
export function locate(square: string, bottom: Colour = "white"): [number, number] {
  const x = files.indexOf(square.charAt(0));
  const y = 8 - Number(square.charAt(1));
  return bottom === "white" ? [x, y] : [7 - x, 7 - y];
}

/** The square at a column and row on screen, if that is on the board. */
export function squareAt(x: number, y: number, bottom: Colour = "white"): string | undefined {
  if (x < 0 || x > 7 || y < 0 || y > 7) return undefined;
  return squares[bottom === "white" ? y * 8 + x : 63 - y * 8 - x];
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
export function onSquare(square: string, bottom: Colour = "white") {
  const [x, y] = locate(square, bottom);
  return { position: "absolute", left: `${x * 12.5}%`, top: `${y * 12.5}%`, width: "12.5%", height: "12.5%" };
}

/** Every piece of a FEN, those in stacks too. */
export const piecesOf = (fen: string) => [...[...parseBoard(fen).values()].join("")];
