import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { PieceGuide } from "../../api/types";
import { colourOf, inColour } from "./pieces";
import type { Colour } from "./position";
import standard from "./standard.json";

/** As much of a piece or a rank as it takes to draw and name it. */
export type PieceLook = Pick<PieceGuide, "name" | "title" | "letter" | "picture" | "kind" | "family" | "from">;

/** A game's pieces and ranks, as the server declares them. A `piece` here is a FEN letter of either colour. */
export class PieceSet<Type extends PieceLook = PieceGuide> {
  constructor(readonly all: readonly Type[]) {}

  find(piece: string): Type | undefined {
    const letter = piece.toUpperCase();
    return this.all.find((type) => type.letter === letter);
  }

  named(name: string | undefined): Type | undefined {
    return this.all.find((type) => type.name === name);
  }

  /** The FEN letter of the piece or rank with a name. */
  letterOf(name: string, colour: Colour = "white"): string {
    return inColour(this.named(name)?.letter ?? "?", colour);
  }

  /** The name of the piece at the root of a rank's line, such as "pawn". A plain piece is its own kind. */
  kindOf(piece: string): string {
    return this.find(piece)?.kind ?? piece.toUpperCase();
  }

  /** A piece without its ranks, in its colour. */
  plain(piece: string): string {
    return inColour(this.named(this.kindOf(piece))?.letter ?? piece, colourOf(piece));
  }

  /** What people read, in the middle of a sentence. */
  title(piece: string): string {
    return this.find(piece)?.title ?? piece.toUpperCase();
  }

  /** A piece's kind, and then each rank that it has earned. */
  line(piece: string): Type[] {
    const line: Type[] = [];
    for (let type = this.find(piece); type && !line.includes(type); type = this.named(type.from)) line.unshift(type);
    return line;
  }

  /** Whether two pieces are of one colour and kind, whatever their ranks. */
  alike(a: string, b: string): boolean {
    return colourOf(a) === colourOf(b) && this.kindOf(a) === this.kindOf(b);
  }

  /** What stands on a square, in words: "white knight on top of pawn". */
  describe(stack: string): string {
    return `${colourOf(stack)} ${[...stack].map((piece) => this.title(piece)).join(" on top of ")}`;
  }
}

/** The six pieces and the seven ranks, for pages that have no rule set. A Go test keeps the file true. */
export const standardPieces = new PieceSet(standard as PieceGuide[]);

const Pieces = createContext<PieceSet<PieceLook>>(standardPieces);

/** The pieces that boards, cards and figurines here are drawn with. */
export const usePieces = () => useContext(Pieces);

/** Draws all that is inside it with a rule set's pieces, or without any, with the standard ones. */
export function WithPieces(props: { pieces: readonly PieceLook[] | undefined; children: ComponentChildren }) {
  const { pieces, children } = props;
  const set = useMemo(() => (pieces ? new PieceSet(pieces) : standardPieces), [pieces]);
  return <Pieces.Provider value={set}>{children}</Pieces.Provider>;
}
