import { isSetup, setupFiles } from "../../../api/rankSetup";
import type { CardNote, GameEvent, Option, View } from "../../../api/types";
import { t } from "../../../i18n";
import { list } from "../../../i18n/formats";
import { capital, withArticle } from "../../../ui/text";
import { type PieceSet, piecesIn, setupTitle } from "../../board/pieceSet";
import { type Colour, parseBoard } from "../../board/position";
import { cardName, does, isYou, playerName } from "../../words/names";
import { notesText, optionText, pickEffect, type Subject } from "../../words/notes";
import { boardBefore, isPlayer, notesAfter, pieceBefore } from "../state/history";
import { explosionOf } from "../state/material";

type Position = Pick<View, "board" | "pieces" | "faces"> & Partial<Pick<View, "rules">>;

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
function phrase(view: Position, option: Option, piece: string): [verb: string, rest: string] {
  const pieces = piecesIn(view);
  const card = cardName(view, option.card ?? "");
  const gained = cardName(view, option.gained ?? "");
  if (isSetup(option)) {
    const files = [...setupFiles(option)];
    return ["choose", t("game.setup-chosen", { rank: setupTitle(pieces), count: files.length, files: list(files) })];
  }
  switch (option.kind) {
    case "escape":
      return ["escape", `for free: ${movePhrase(pieces, option, piece)}`];
    case "play":
      return ["play", view.rules?.deck?.cards[option.card ?? ""]?.effects?.length ? card : `${card} alone`];
    case "gain":
      return ["play", `${card} to gain ${gained}`];
    case "trash":
      return ["play", `${card} to trash ${cardName(view, option.trashed ?? "")}${gained && ` and gain ${gained}`}`];
    case "buy":
      return ["buy", gained];
    case "end":
      return ["end", "the turn"];
    default:
      return ["play", `${card && `${card}: `}${movePhrase(pieces, option, piece)}`];
  }
}

/** An answer to a card's choice that is no move, as a sentence. It is empty for any other action. */
function answerText(view: Position, option: Option, board: string, { you, name }: Subject): string {
  const { kind, answers, from = "", to = "", promotion = "" } = option;
  if (!answers || kind === "move") return "";
  if (kind === "pick")
    return t("card.picked", { you, name, effect: pickEffect(option), what: cardName(view, option.picked) });
  const pieces = piecesIn(view);
  const changed = promotion && answers.effect !== "revive" ? "becomes" : answers.effect;
  const effect = kind === "done" ? kind : option.swap ? "swapped" : changed;
  const [piece, becomes] = [pieces.title(parseBoard(board).get(to)?.charAt(0) ?? ""), pieces.title(promotion)];
  const what = optionText(view, answers, option.number) || t("card.at", { effect, piece, becomes, from, to });
  return t("card.chose", { you, name, what, worded: String(kind === "option" && !promotion) });
}

/** An action that is open now, as advice: "Buy Silver." */
export function adviceText(option: Option, view: Position): string {
  const plain = () =>
    `${capital(phrase(view, option, parseBoard(view.board).get(option.from ?? "") ?? "").join(" "))}.`;
  return answerText(view, option, view.board, { you: "true", name: "" }) || plain();
}

const subject = (view: View, seat: Colour): Subject => ({
  you: String(isYou(view, seat)),
  name: playerName(view, seat),
});

export const notesTold = (view: View, notes: readonly CardNote[] | undefined) =>
  notesText(view, notes, (seat) => subject(view, seat));

/** What a player did, and what cards then did by themselves: "Ada plays Spy. Ada sees the other hand." It is empty for chance. */
export function eventText(view: View, index: number): string {
  const action = actionText(view, index);
  return action && `${action} ${notesTold(view, notesAfter(view.log, index))}`.trim();
}

/** "Ada plays Knight: knight from g1 to f3." */
function actionText(view: View, index: number): string {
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
  const [verb, rest] = phrase(view, event, pieceBefore(view, index, event.from));
  const bystanders = lost.filter(([square]) => square !== event.from && square !== event.to);
  const others = list(
    bystanders.map(([square, stack]) => t("variant.piece-on", { piece: pieces.describe(stack), square })),
  );
  const blast = others && ` ${t("variant.blast", { pieces: others })}`;
  const answer = event.answers && answerText(view, event, boardBefore(view, index), subject(view, event.by));
  return `${answer || `${does(view, event.by, verb)} ${rest}.`}${blast}${event.check && event.board ? " Check." : ""}`;
}

/** The ranks that an event brought: "White has a Hero on e6." An action of the setup has said so already. */
export function ranksText(pieces: PieceSet, event: GameEvent): string {
  if (isSetup(event)) return "";
  const sentence = (seat: Colour, square: string, rank: string) =>
    `${capital(seat)} has ${withArticle(pieces.titleOf(rank))} on ${square}.`;
  return (event.earned ?? []).map(({ seat, square, rank }) => sentence(seat as Colour, square, rank)).join(" ");
}
