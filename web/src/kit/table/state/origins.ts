/** Where the piece of an action comes from: a square, a pocket such as "@n", or the duck's sign. */

import type { Option } from "../../../api/types";
import { duckSign } from "../../board/position";

export const fromPocket = (piece: string) => `@${piece.toLowerCase()}`;

/** The letter of the piece, if an origin is a pocket. */
export const pocketPiece = (origin: string | undefined) => (origin?.startsWith("@") ? origin.slice(1) : undefined);

export function originOf({ from, drop, kind }: Option): string | undefined {
  // The second half of a swap names the first square too, but is a single tap.
  if (kind === "at") return undefined;
  return drop ? fromPocket(drop) : kind === "duck" ? duckSign : from;
}
