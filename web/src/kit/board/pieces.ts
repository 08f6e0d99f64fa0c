import type { Colour } from "./position";

export const kindNames = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" } as const;
export type Kind = keyof typeof kindNames;

/** The ranks of Advanced Chess: each one's FEN letter, and the kind of piece that holds it. */
export const ranks = {
  veteran: { letter: "v", kind: "p" },
  champion: { letter: "c", kind: "p" },
  lancer: { letter: "l", kind: "n" },
  archbishop: { letter: "a", kind: "b" },
  bastion: { letter: "t", kind: "r" },
  paladin: { letter: "d", kind: "q" },
  emperor: { letter: "e", kind: "k" },
} as const;
export type Rank = keyof typeof ranks;

export function colourOf(piece: string): Colour {
  return piece === piece.toUpperCase() ? "white" : "black";
}

export function rankOf(piece: string): Rank | undefined {
  return (Object.keys(ranks) as Rank[]).find((rank) => ranks[rank].letter === piece.toLowerCase());
}

/** The plain kind of a piece: "p" for a Veteran of either colour. */
export function kindOf(piece: string): Kind {
  const rank = rankOf(piece);
  return rank ? ranks[rank].kind : (piece.toLowerCase() as Kind);
}

export function inColour(letter: string, colour: Colour): string {
  return colour === "white" ? letter.toUpperCase() : letter.toLowerCase();
}

/** "knight", or "Lancer": ranks are written with a capital. */
export function pieceName(piece: string): string {
  const rank = rankOf(piece);
  return rank ? rank.charAt(0).toUpperCase() + rank.slice(1) : kindNames[kindOf(piece)];
}

/** What stands on a square, in words: "white knight on a pawn". */
export function describePieces(pieces: string): string {
  return `${colourOf(pieces)} ${[...pieces].map(pieceName).join(" on top of ")}`;
}

/** Whether two pieces are of one colour and kind, whatever their ranks. */
export const alike = (a: string, b: string) => colourOf(a) === colourOf(b) && kindOf(a) === kindOf(b);
