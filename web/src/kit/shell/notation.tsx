/** Moves as the page shows them: from left to right in any language, and with figurines for whoever wants them. */

import { isolate } from "../../i18n";
import { Piece } from "../board/Piece";
import { usePieces } from "../board/pieceSet";
import { figurines } from "./preferences";
import css from "./notation.module.css";

/** A piece's letter in a move. The O of castling is none. */
const letters = /(?<!O-)([A-Z])(?!-O)/g;

const signs: Record<string, string> = { K: "♔", Q: "♕", R: "♖", B: "♗", N: "♘" };

/** A move inside a sentence. Only the usual pieces have a figurine that is a character. */
export const sanText = (san = "") =>
  isolate(figurines.value ? san.replace(letters, (letter) => signs[letter] ?? letter) : san);

/** A move on its own. Its figurines are the game's own pictures, so ranks and invented pieces have them too. */
export function San({ san = "" }: { san: string | undefined }) {
  const pieces = usePieces();
  const figure = (text: string, place: number) =>
    place % 2 && pieces.find(text) ? <Piece class={css.figure} piece={text} label={pieces.title(text)} /> : text;
  return <bdi dir="ltr">{figurines.value ? san.split(letters).map(figure) : san}</bdi>;
}
