/** A tournament in words. */

import type { Pairing, Tournament } from "../../api/tournaments";
import { t } from "../../i18n";

/** "2½". A tie-break may have quarters. */
export function pointsText(points: number): string {
  const whole = Math.floor(points);
  const part = ["", "¼", "½", "¾"][Math.round(4 * (points - whole))] ?? "";
  return `${whole || !part ? whole : ""}${part}`;
}

export const formatName = (format: Tournament["format"]) =>
  t("tournaments.format", { format: format.replace("-", "_") });

/** Black is a player's number, or one of these. */
export const [bye, computer] = [0, -1];

export const blackName = ({ black, black_name }: Pairing) =>
  black === bye ? t("tournaments.bye") : black === computer ? t("tournaments.computer") : black_name;

/** "1–0", "½–½", "+ –". A bye shows its points. */
export function resultLine({ result, black }: Pick<Pairing, "result" | "black">): string {
  if (!result) return "";
  if (black === bye) return result === "1/2-1/2" ? "½" : /^[+1]/.test(result) ? "1" : "0";
  return result.replaceAll("1/2", "½").replaceAll("-", "–").replace("/", " / ");
}

/** "Round 2 of 5", "Open for entries". */
export function stageText({ status, format, round, rounds = 0, paused, spent }: Tournament): string {
  if (status !== "playing") return t("tournaments.status", { status });
  if (paused) return t("tournaments.paused");
  if (format === "arena") return spent ? t("tournaments.last-games") : t("tournaments.status", { status });
  return t("tournaments.round-of", { round, rounds: spent ? round : rounds });
}

/** What comes next for a player, in a sentence or two. */
export function outlookText({ you, game, pairing, status, spent, paused, round, format }: Tournament): string {
  if (!you) return "";
  if (game) return t("tournaments.next-ready");
  if (pairing && !pairing.result && !pairing.game) {
    const white = pairing.white === you.player;
    const name = white ? blackName(pairing) : pairing.white_name;
    return t("tournaments.next-wooden", { board: pairing.board, white: String(white), name });
  }
  if (status === "finished") return t("tournaments.next-none", { rank: you.rank, points: pointsText(you.points) });
  if (spent) return t("tournaments.next-last");
  if (you.withdrawn) return t("tournaments.next-withdrawn");
  if (paused) return t("tournaments.next-paused");
  if (round === 0) return t("tournaments.next-first");
  if (format === "arena") return t("tournaments.next-arena");
  return pairing?.round === round && pairing.black === bye ? t("tournaments.next-bye") : t("tournaments.next-round");
}
