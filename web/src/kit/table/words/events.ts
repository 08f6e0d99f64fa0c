import type { GameEvent, Option, View } from "../../../api/types";
import { t } from "../../../i18n";
import { list } from "../../../i18n/formats";
import { capital, withArticle } from "../../../ui/text";
import { pieceName } from "../../board/pieces";
import { type Colour, parseBoard } from "../../board/position";
import { cardName, does } from "../../words/names";
import { veteranFiles } from "../state/choices";
import { isPlayer, pieceBefore } from "../state/history";

/** A change to the board without notation: "knight from g1 to f3". */
function movePhrase(option: Option, piece: string): string {
  const { from, to, castle, captured, promotion } = option;
  if (option.action === "--") return t("review.null-move");
  if (castle) return `castling ${castle.king_to.startsWith("g") ? "kingside" : "queenside"}`;
  if (option.swap) return `Paladin on ${from}, changing places with the king`;
  if (option.kind === "shield") return `a shield on ${to}`;
  if (option.kind === "heal") return `${withArticle(pieceName(promotion ?? "p"))} returns on ${to}`;
  if (option.kind === "promote") return `the pawn on ${to} becomes ${withArticle(pieceName(promotion ?? "n"))}`;
  const prey = list([...(captured ?? "")].map((taken) => withArticle(pieceName(taken))));
  return [
    `${pieceName(piece.charAt(0) || "p")} from ${from} to ${to}`,
    prey && `taking ${prey}`,
    option.carry && `carrying ${withArticle(pieceName(piece.charAt(1) || "p"))}`,
    promotion && `becoming ${withArticle(pieceName(promotion))}`,
    option.decline && "declining the rank",
  ]
    .filter(Boolean)
    .join(", ");
}

/** An action as a verb and what follows it, given the piece that it moves. */
function phrase(option: Option, piece: string): [verb: string, rest: string] {
  const card = cardName(option.card ?? "");
  const gained = cardName(option.gained ?? "");
  switch (option.kind) {
    case "veterans": {
      const files = [...veteranFiles(option)];
      return ["choose", files.length > 0 ? `Veterans on ${list(files)}` : "no Veterans"];
    }
    case "escape":
      return ["escape", `for free: ${movePhrase(option, piece)}`];
    case "play":
      return ["play", `${card} alone`];
    case "gain":
      return ["play", `${card} to gain ${gained}`];
    case "trash":
      return ["play", `${card} to trash ${cardName(option.trashed ?? "")}${gained && ` and gain ${gained}`}`];
    case "buy":
      return ["buy", gained];
    case "end":
      return ["end", "the turn"];
    default:
      return ["play", `${card && `${card}: `}${movePhrase(option, piece)}`];
  }
}

/** An action that is open now, as advice: "Buy Silver." */
export function adviceText(option: Option, board: string): string {
  return `${capital(phrase(option, parseBoard(board).get(option.from ?? "") ?? "").join(" "))}.`;
}

/** What a player did, as a sentence: "Ada plays Knight: knight from g1 to f3." It is empty for chance. */
export function eventText(view: View, index: number): string {
  const event = view.log[index];
  if (!event || !isPlayer(event.by)) return "";
  const [verb, rest] = phrase(event, pieceBefore(view, index, event.from));
  return `${does(view, event.by, verb)} ${rest}.${event.check && event.board ? " Check." : ""}`;
}

/** The ranks that an event brought: "White has a Veteran on e5." A choice of Veterans has said so already. */
export function ranksText(event: GameEvent): string {
  if (event.kind === "veterans") return "";
  const sentence = (seat: Colour, square: string, rank: string) =>
    `${capital(seat)} has ${withArticle(capital(rank))} on ${square}.`;
  return (event.earned ?? []).map(({ seat, square, rank }) => sentence(seat as Colour, square, rank)).join(" ");
}
