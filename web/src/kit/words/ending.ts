import type { RuleSet, View } from "../../api/types";
import { t } from "../../i18n";
import { count } from "../../ui/text";
import { piecesIn } from "../board/pieceSet";
import { colourOf } from "../board/pieces";
import { type Colour, opposite, piecesOf } from "../board/position";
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
  "no-pieces": t("variant.end-no-pieces"),
  race: t("variant.end-race"),
  "king-captured": t("variant.end-king-captured"),
  extinction: t("variant.end-extinction"),
  promoted: t("variant.end-promoted"),
  explosion: t("variant.end-explosion"),
  agreement: "Draw by agreement",
  resignation: "Resignation",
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
  return winner ? does(game, winner, "win") : game.result === "*" ? "Game aborted" : "Draw";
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
  const name = (colour: Colour) => (isYou(view, colour) ? "You" : playerName(view, colour));
  const whose = (colour: Colour) => (isYou(view, colour) ? "your" : `${playerName(view, colour)}'s`);
  const loser = opposite(winner ?? "white");
  const about = (colour: Colour) => ({ you: String(isYou(view, colour)), name: playerName(view, colour) });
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
      if (!["checkmate", "race"].includes(chess.goal)) return t("variant.why-stuck") + rule;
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
    case "no-show":
      return t("tournaments.why-no-show", about(loser));
    case "adjudicated":
      return t("tournaments.why-adjudicated");
    case "aborted": {
      if (view.occasion?.tournament) return t("tournaments.why-annulled");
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
