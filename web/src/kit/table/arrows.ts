import type { Option } from "../../api/types";
import type { Arrow } from "../board/Diagram";
import { inColour } from "../board/pieces";
import { type Colour, duckSign } from "../board/position";

/** An action as an arrow. One that only puts something on a square is a circle around that thing. */
export function arrowsOf(action: Option | undefined, by: Colour | undefined, tone?: Arrow["tone"]): Arrow[] {
  if (!action?.to) return [];
  const { from, to, castle, drop, kind } = action;
  const piece = drop ? inColour(drop, by ?? "white") : kind === "duck" ? duckSign : undefined;
  return [{ from: from ?? to, to: castle?.rook_from ?? to, tone, piece }];
}
