import { isSetup, setupFiles } from "../../../api/rankSetup";
import type { GameEvent, Option, View } from "../../../api/types";
import { t } from "../../../i18n";
import { list } from "../../../i18n/formats";
import { capital, withArticle } from "../../../ui/text";
import { type PieceSet, piecesIn, setupTitle } from "../../board/pieceSet";
import { type Colour, parseBoard } from "../../board/position";
import { cardName, does, isYou, playerName } from "../../words/names";
import { boardBefore, isPlayer, pieceBefore } from "../state/history";
import { explosionOf } from "../state/material";

/** A change to the board without notation: "knight from g1 to f3". */
function movePhrase(pieces: PieceSet, option: Option, piece: string): string {
  const { from, to, castle, captured, promotion } = option;
  const title = (letter: string | undefined) => (letter ? pieces.title(letter) : pieces.titleOf("pawn"));
  if (option.action === "--") return t("review.null-move");
  if (castle) return `castling ${castle.rook_from > (from ?? "") ? "kingside" : "queenside"}`;
  if (option.drop) return t("variant.drop-phrase", { piece: title(option.drop), to: to ?? "" });
  if (option.kind === "duck") return t("variant.duck-phrase", { to: to ?? "" });
  if (option.swap) return `${title(piece.charAt(0))} on ${from}, changing places with the ${pieces.titleOf("king")}`;
  if (option.kind === "shield") return `a shield on ${to}`;
  if (option.kind === "heal") return `${withArticle(title(promotion))} returns on ${to}`;
  if (option.kind === "promote")
    return `the ${pieces.titleOf("pawn")} on ${to} becomes ${withArticle(title(promotion))}`;
  const prey = list([...(captured ?? "")].map((taken) => withArticle(title(taken))));
  return [
    `${title(piece.charAt(0))} from ${from} to ${to}`,
    prey && `taking ${prey}`,
    option.carry && `carrying ${withArticle(title(piece.charAt(1)))}`,
    promotion && `becoming ${withArticle(title(promotion))}`,
    option.decline && "declining the rank",
  ]
    .filter(Boolean)
    .join(", ");
}

/** An action as a verb and what follows it, given the piece that it moves. */
function phrase(pieces: PieceSet, option: Option, piece: string): [verb: string, rest: string] {
  const card = cardName(option.card ?? "");
  const gained = cardName(option.gained ?? "");
  if (isSetup(option)) {
    const files = [...setupFiles(option)];
    return ["choose", t("game.setup-chosen", { rank: setupTitle(pieces), count: files.length, files: list(files) })];
  }
  switch (option.kind) {
    case "escape":
      return ["escape", `for free: ${movePhrase(pieces, option, piece)}`];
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
      return ["play", `${card && `${card}: `}${movePhrase(pieces, option, piece)}`];
  }
}

/** An action that is open now, as advice: "Buy Silver." */
export function adviceText(option: Option, view: Pick<View, "board" | "pieces">): string {
  return `${capital(phrase(piecesIn(view), option, parseBoard(view.board).get(option.from ?? "") ?? "").join(" "))}.`;
}

/** What a player did, as a sentence: "Ada plays Knight: knight from g1 to f3." It is empty for chance. */
export function eventText(view: View, index: number): string {
  const event = view.log[index];
  if (!event || !isPlayer(event.by)) return "";
  const pieces = piecesIn(view);
  const lost = [...(explosionOf(event, boardBefore(view, index))?.lost ?? [])];
  if (event.hidden) {
    const named = lost.map(([square, stack]) =>
      t("variant.piece-on", { piece: pieces.title(stack.charAt(0)), square }),
    );
    const [you, name] = [String(isYou(view, event.by)), playerName(view, event.by)];
    return t("variant.hidden", { you, name, count: named.length, pieces: list(named) });
  }
  const [verb, rest] = phrase(pieces, event, pieceBefore(view, index, event.from));
  const bystanders = lost.filter(([square]) => square !== event.from && square !== event.to);
  const others = list(
    bystanders.map(([square, stack]) => t("variant.piece-on", { piece: pieces.describe(stack), square })),
  );
  const blast = others && ` ${t("variant.blast", { pieces: others })}`;
  return `${does(view, event.by, verb)} ${rest}.${blast}${event.check && event.board ? " Check." : ""}`;
}

/** The ranks that an event brought: "White has a Hero on e6." An action of the setup has said so already. */
export function ranksText(pieces: PieceSet, event: GameEvent): string {
  if (isSetup(event)) return "";
  const sentence = (seat: Colour, square: string, rank: string) =>
    `${capital(seat)} has ${withArticle(pieces.titleOf(rank))} on ${square}.`;
  return (event.earned ?? []).map(({ seat, square, rank }) => sentence(seat as Colour, square, rank)).join(" ");
}
