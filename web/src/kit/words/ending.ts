import type { View } from "../../api/types";
import { t } from "../../i18n";
import { count } from "../../ui/text";
import { type Colour, opposite } from "../board/position";
import { does, isYou, playerName, type Seats } from "./names";

/** The endings, each in a few words. */
export const endings: Record<string, string> = {
  checkmate: "Checkmate",
  hill: "A king on the hill",
  checks: "Enough checks",
  timeout: "Out of time",
  stalemate: "Stalemate",
  "insufficient-material": "Too little material",
  "quiet-limit": "Too long without a capture or pawn move",
  repetition: t("game.repetition"),
  "turn-limit": "The turn limit",
  agreement: "Draw by agreement",
  resignation: "Resignation",
};

export function winnerOf(result: string): Colour | undefined {
  return result === "1-0" ? "white" : result === "0-1" ? "black" : undefined;
}

/** "You win", "Ada wins", "Draw". */
export function resultText(game: Seats & { result: string }): string {
  const winner = winnerOf(game.result);
  return winner ? does(game, winner, "win") : game.result === "*" ? "Game aborted" : "Draw";
}

/** Why the game ended, in plain words. */
export function reasonText(view: View): string {
  const { chess, deck } = view.rules;
  const winner = winnerOf(view.result);
  const name = (colour: Colour) => (isYou(view, colour) ? "You" : playerName(view, colour));
  const whose = (colour: Colour) => (isYou(view, colour) ? "your" : `${playerName(view, colour)}'s`);
  const loser = opposite(winner ?? "white");
  switch (view.reason) {
    case "checkmate":
      return `Checkmate: ${whose(loser)} king is attacked and has no way out.`;
    case "checks":
      return `${name(opposite(loser))} gave ${count(chess.checks_to_win, "check")}.`;
    case "hill":
      return `King of the hill: ${whose(opposite(loser))} king reached the centre.`;
    case "insufficient-material":
      return "Neither side has enough pieces left to give checkmate.";
    case "stalemate": {
      const rule = winner
        ? ` Under these rules, giving stalemate ${chess.stalemate === "win" ? "wins" : "loses"}.`
        : "";
      return `Stalemate: the player to move is not in check, and has no legal move.${rule}`;
    }
    case "quiet-limit":
      return `At least ${count(chess.quiet_limit, deck ? "turn" : "move")} each went by with no capture and no pawn move.`;
    case "repetition":
      return `The same position came up ${chess.claim_draws ? "at least " : ""}${chess.repetition} times.`;
    case "turn-limit":
      return `The game reached its limit of ${count(deck?.turn_limit ?? 0, "turn")} each.`;
    case "resignation":
      return `${name(loser)} resigned.`;
    case "agreement":
      return "Both players agreed to a draw.";
    case "timeout":
      return winner ? `${name(loser)} ran out of time.` : "Time ran out, but the other side had too few pieces to win.";
    case "aborted": {
      const late = (["white", "black"] as const).find((colour) => view.clocks?.[`${colour}_ms`] === 0);
      if (!late) return "It was called off before it had properly begun.";
      return t("game.first-turn-late", { you: String(isYou(view, late)), name: playerName(view, late) });
    }
    default:
      return "";
  }
}

/** A result as it is printed: "1–0", "½–½". A game with none has "". */
export const scoreLine = (result: string) => result.replaceAll("1/2", "½").replace("-", "–").replace("*", "");
