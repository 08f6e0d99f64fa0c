import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { PieceGuide, PieceLook } from "../../api/types";
import { t } from "../../i18n";
import { colourOf, inColour } from "./pieces";
import type { Colour } from "./position";
import standard from "./standard.json";

export type { PieceLook };

/** A game's pieces and ranks, as the server declares them. A `piece` here is a FEN letter of either colour. */
export class PieceSet<out Type extends PieceLook = PieceGuide> {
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

  /** The title of the piece or rank with a name. */
  titleOf(name: string): string {
    return this.named(name)?.title ?? name;
  }

  /**
   * A piece's title, with what a message needs to make its other words agree: whether it starts with a vowel and, for a
   * standard title, its gender and which noun it is.
   */
  noun(piece: string) {
    const title = this.title(piece);
    const name = standardPieces.all.find((type) => type.title === title)?.name;
    return { piece: title, vowel: /^[aeiou]/i.test(title), noun: name, gender: name && t("piece.gender", { name }) };
  }

  /** "a knight", "an amazon". */
  one(piece: string): string {
    return t("board.one-piece", this.noun(piece));
  }

  /** "knights". */
  several(piece: string): string {
    return t("board.several-pieces", this.noun(piece));
  }

  /** The pieces that are no ranks. */
  get kinds(): Type[] {
    return this.all.filter((type) => !type.from);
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
    const [top = "", under] = stack;
    const piece = t("board.coloured-piece", { ...this.noun(top), colour: colourOf(stack) });
    return under ? t("board.stack", { piece, under: this.title(under) }) : piece;
  }
}

/** Pieces that can be drawn and named. */
export type Looks = PieceSet<PieceLook>;

const inWords = ({ name, ...type }: Omit<PieceGuide, "title" | "moves">): PieceGuide => ({
  ...type,
  name,
  title: t("piece.title", { name }),
  moves: t("piece.moves", { name }),
  ...(type.from && { earned: t("piece.earned", { name }) }),
});

/** The six pieces and the seven ranks, which the server doesn't send with a game. A Go test keeps the file true. */
export const standardPieces: PieceSet = new PieceSet((standard as Omit<PieceGuide, "title" | "moves">[]).map(inWords));

/** Those of a game without ranks. */
export const chessPieces = new PieceSet(standardPieces.kinds);

const sets = new WeakMap<readonly PieceLook[], Looks>();

/** The pieces of a game or a rule sheet; the standard ones if it has none. */
export function piecesIn<Type extends PieceLook = PieceGuide>({ pieces }: { pieces?: readonly Type[] | undefined }) {
  if (!pieces) return standardPieces;
  const set = sets.get(pieces) ?? new PieceSet(pieces);
  sets.set(pieces, set);
  return set as PieceSet<Type>;
}

/** Completes a list of only the pieces that some rules add or change. Its own letters are found first. */
export function withStandard(own: readonly PieceLook[] | undefined): PieceLook[] | undefined {
  return own && [...own, ...standardPieces.all.filter(({ name }) => !own.some((type) => type.name === name))];
}

/** A piece's worth in pawns. A rank counts as its kind. */
export const worthOf = (pieces: PieceSet, piece: string) => pieces.named(pieces.kindOf(piece))?.worth ?? 0;

/** Orders pieces by worth, the greatest first: queen, rook, bishop, knight, pawn. */
export function byWorth(pieces: PieceSet): (a: string, b: string) => number {
  const place = (piece: string) => pieces.all.findIndex(({ name }) => name === pieces.kindOf(piece));
  return (a, b) => worthOf(pieces, b) - worthOf(pieces, a) || place(b) - place(a);
}

/** The rank that pawns are given before the first move. */
export const setupRank = (pieces: PieceSet) => pieces.all.find((type) => type.at_setup);

/** That rank's title, for one and for several. */
export function setupTitles(pieces: Looks) {
  const letter = pieces.all.find((type) => "at_setup" in type)?.letter ?? "";
  return { rank: pieces.title(letter), ranks: pieces.several(letter) };
}

const Pieces = createContext<Looks>(standardPieces);

/** The pieces that boards, cards and figurines here are drawn with. */
export const usePieces = () => useContext(Pieces);

/** Draws all that is inside it with a rule set's pieces, or without any, with the standard ones. */
export function WithPieces(props: { pieces: readonly PieceLook[] | undefined; children: ComponentChildren }) {
  return <Pieces.Provider value={piecesIn(props)}>{props.children}</Pieces.Provider>;
}
