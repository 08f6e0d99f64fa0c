import type { GameEvent } from "../../api/types";
import { adviceText } from "../../kit/table/words/events";
import type { Evaluation, Fault } from "./api";

export const faults: Record<Fault, { sign: string; one: string; many: string }> = {
  inaccuracy: { sign: "?!", one: "An inaccuracy", many: "Inaccuracies" },
  mistake: { sign: "?", one: "A mistake", many: "Mistakes" },
  blunder: { sign: "??", one: "A blunder", many: "Blunders" },
};

export const percent = (share: number) => `${Math.round(share * 100)}%`;

/** From White's side: "+0.4" in pawns, "#−2" for a forced win, or with cards the score to expect. */
export function scoreText({ expect, centipawns, mate }: Evaluation): string {
  if (mate) return `#${mate}`.replace("-", "−");
  if (centipawns === undefined) return percent(expect);
  const pawns = (Math.abs(centipawns) / 100).toFixed(1);
  return pawns === "0.0" ? pawns : `${centipawns > 0 ? "+" : "−"}${pawns}`;
}

/** "12." or "12…"; nothing during the setup. */
export const numberOf = ({ turn, by }: GameEvent) => (turn > 0 ? `${turn}${by === "white" ? "." : "…"}` : "");

/** An action in plain text, with its number: "12. Nf3", "12… Buy Silver". */
export const plainText = (event: GameEvent) =>
  `${numberOf(event)} ${event.san ?? adviceText(event, "8/8/8/8/8/8/8/8").slice(0, -1)}`.trim();
