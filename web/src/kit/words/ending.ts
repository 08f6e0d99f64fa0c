import type { RuleSet, View } from "../../api/types";
import { isolate, t } from "../../i18n";
import { sentences } from "../../i18n/formats";
import { piecesIn } from "../board/pieceSet";
import { colourOf } from "../board/pieces";
import { type Colour, opposite, piecesOf } from "../board/position";
import { type Seats, subjectOf } from "./names";

/** The endings, each in a few words. */
export const endings: Record<string, string> = {
  checkmate: t("game.checkmate"),
  hill: t("game.king-on-hill"),
  checks: t("game.enough-checks"),
  timeout: t("game.out-of-time"),
  stalemate: t("game.stalemate"),
  "insufficient-material": t("game.too-little-material"),
  "quiet-limit": t("game.too-long-without"),
  repetition: t("game.repetition"),
  "turn-limit": t("game.the-turn-limit"),
  "no-pieces": t("variant.end-no-pieces"),
  race: t("variant.end-race"),
  "king-captured": t("variant.end-king-captured"),
  extinction: t("variant.end-extinction"),
  promoted: t("variant.end-promoted"),
  explosion: t("variant.end-explosion"),
  agreement: t("game.draw-by-agreement"),
  resignation: t("game.resignation"),
  "no-show": t("tournaments.end-no-show"),
  adjudicated: t("tournaments.end-adjudicated"),
};

/** How a game is won, in a sentence. */
export const goalText = ({ chess }: RuleSet) => t("variant.goal", { goal: chess.goal.replace("-", "_") });

export function winnerOf(result: string): Colour | undefined {
  return result === "1-0" ? "white" : result === "0-1" ? "black" : undefined;
}

/** "You win", "Ada wins", "Draw". */
export function resultText(game: Seats & { result: string }): string {
  const winner = winnerOf(game.result);
  return winner
    ? t("game.wins", subjectOf(game, winner))
    : game.result === "*"
      ? t("game.game-aborted")
      : t("game.drawn");
}

/** The title of a kind that a player started with, and has no more of. */
function extinct(view: View, colour: Colour): string {
  const pieces = piecesIn(view);
  const left = piecesOf(view.board);
  const gone = (piece: string) => colourOf(piece) === colour && !left.some((other) => pieces.alike(piece, other));
  return pieces.titleOf(pieces.kindOf(piecesOf(view.start).find(gone) ?? "K"));
}

/** Why the game ended, in plain words. */
export function reasonText(view: View): string {
  const { chess, deck } = view.rules;
  const winner = winnerOf(view.result);
  const loser = opposite(winner ?? "white");
  const about = (colour: Colour) => subjectOf(view, colour);
  switch (view.reason) {
    case "no-pieces":
      return chess.goal === "lose-all"
        ? t("variant.why-lost-all", about(opposite(loser)))
        : t("variant.why-no-pieces", about(loser));
    case "race":
      return winner ? t("variant.why-race", about(winner)) : t("variant.why-race-drawn");
    case "king-captured":
      return t("variant.why-king-captured", about(loser));
    case "extinction": {
      const { you, name } = about(loser);
      return t("variant.why-extinction", { you, name, piece: extinct(view, loser) });
    }
    case "promoted":
      return t("variant.why-promoted", about(opposite(loser)));
    case "explosion":
      return t("variant.why-explosion", about(loser));
    case "checkmate":
      return t("game.why-checkmate", about(loser));
    case "checks":
      return t("game.why-checks", { ...about(opposite(loser)), checks: chess.checks_to_win });
    case "hill":
      return t("game.why-hill", about(opposite(loser)));
    case "insufficient-material":
      return t("game.neither-side-enough");
    case "stalemate": {
      const rule = winner && t("game.stalemate-rule", { wins: chess.stalemate === "win" });
      if (!["checkmate", "race"].includes(chess.goal)) return sentences(t("variant.why-stuck"), rule);
      return sentences(t("game.why-stalemate"), rule);
    }
    case "quiet-limit":
      return t("game.why-quiet", { count: chess.quiet_limit, step: deck ? "turn" : "move" });
    case "repetition":
      return t("game.why-repetition", { claimed: chess.claim_draws, times: chess.repetition });
    case "turn-limit":
      return t("game.game-reached-limit", { turns: deck?.turn_limit ?? 0 });
    case "resignation":
      return t("game.resigned", about(loser));
    case "agreement":
      return t("game.both-players-agreed");
    case "timeout":
      return winner ? t("game.why-timeout", about(loser)) : t("game.time-ran-out");
    case "no-show":
      return t("tournaments.why-no-show", about(loser));
    case "adjudicated":
      return t("tournaments.why-adjudicated");
    case "aborted": {
      if (view.occasion?.tournament) return t("tournaments.why-annulled");
      const late = (["white", "black"] as const).find((colour) => view.clocks?.[`${colour}_ms`] === 0);
      if (!late) return t("game.was-called-off");
      return t("game.first-turn-late", about(late));
    }
    default:
      return "";
  }
}

/** A result as it is printed: "1–0", "½–½". A game with none has "". */
export const scoreLine = (result: string) => isolate(result.replaceAll("1/2", "½").replace("-", "–").replace("*", ""));
