import type { Colour } from "./position";

export function colourOf(piece: string): Colour {
  return piece === piece.toUpperCase() ? "white" : "black";
}

export function inColour(letter: string, colour: Colour): string {
  return colour === "white" ? letter.toUpperCase() : letter.toLowerCase();
}
