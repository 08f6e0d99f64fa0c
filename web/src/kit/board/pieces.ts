import { t } from "../../i18n";
import type { Colour } from "./position";

export function colourOf(piece: string): Colour {
  return piece === piece.toUpperCase() ? "white" : "black";
}

/** "White" or "Black", as a side's name. */
export const colourName = (colour: string) => t("board.side", { colour });

export function inColour(letter: string, colour: Colour): string {
  return colour === "white" ? letter.toUpperCase() : letter.toLowerCase();
}
