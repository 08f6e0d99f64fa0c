import type { GameEvent, View } from "../../api/types";
import { isolate, locale, t } from "../../i18n";
import { percent } from "../../i18n/formats";
import { sanText } from "../../kit/shell/notation";
import { adviceText } from "../../kit/table/words/events";
import type { Evaluation, Fault } from "./api";
import type { Step } from "./tree";

export const faults: Record<Fault, { sign: string; name: string; one: string; many: string }> = {
  inaccuracy: {
    sign: "?!",
    name: t("review.inaccuracy"),
    one: t("review.an-inaccuracy"),
    many: t("review.inaccuracies"),
  },
  mistake: { sign: "?", name: t("review.mistake"), one: t("review.a-mistake"), many: t("review.mistakes") },
  blunder: { sign: "??", name: t("review.blunder"), one: t("review.a-blunder"), many: t("review.blunders") },
};

/** The signs of PGN's numbered glyphs, in characters that ordinary fonts have. */
const glyphs: Record<number, string> = {
  ...{ 1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: "□" },
  ...{ 10: "=", 13: "∞", 14: "+=", 15: "=+", 16: "±", 17: "∓", 18: "+−", 19: "−+" },
  ...{ 22: "⊙", 32: "↻", 36: "↑", 40: "→", 44: "=∞", 132: "⇆", 140: "∆", 142: "≥", 146: "N" },
};

/** An annotator's marks on a step. */
export const marksText = ({ notes }: Step) =>
  notes
    .flatMap((note) => note.glyphs ?? [])
    .map((number) => glyphs[number] ?? `$${number}`)
    .join(" ");

/** Comments as they are read, without commands such as [%clk 0:05:00]. */
export const commentText = (...comments: (string | undefined)[]) =>
  comments
    .join(" ")
    .replace(/\[%[^\]]*\]/g, "")
    .trim();

/** From White's side: "+0.4" in pawns, "#−2" for a forced win, or with cards the score to expect. */
export function scoreText({ expect, centipawns, mate }: Evaluation): string {
  if (mate) return isolate(`#${mate}`.replace("-", "−"));
  if (centipawns === undefined) return percent(expect);
  const pawns = (centipawns / 100).toLocaleString(locale, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    signDisplay: "exceptZero",
  });
  return isolate(pawns.replace("-", "−"));
}

/** "12." or "12…"; nothing during the setup. */
export const numberOf = ({ turn, by }: GameEvent) => (turn > 0 ? `${turn}${by === "white" ? "." : "…"}` : "");

/** An action in plain text, with its number: "12. Nf3", "12… Buy Silver". */
export const plainText = (event: GameEvent, { pieces }: View) =>
  isolate(
    `${numberOf(event)} ${sanText(event.san) || adviceText(event, { board: "8/8/8/8/8/8/8/8", pieces }).slice(0, -1)}`.trim(),
  );
