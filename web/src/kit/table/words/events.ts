import { isSetup, setupFiles } from "../../../api/rankSetup";
import type { CardNote, GameEvent, Option, View } from "../../../api/types";
import { t } from "../../../i18n";
import { clauses, list, sentences } from "../../../i18n/formats";
import { type PieceSet, piecesIn, setupTitles } from "../../board/pieceSet";
import { parseBoard } from "../../board/position";
import type { Subject } from "../../words/names";
import { cardName, isYou, playerName, subjectOf } from "../../words/names";
import { notesText, optionText, pickEffect } from "../../words/notes";
import { boardBefore, isPlayer, notesAfter, pieceBefore } from "../state/history";
import { explosionOf } from "../state/material";

type Position = Pick<View, "board" | "pieces" | "faces"> & Partial<Pick<View, "rules">>;

/** A change to the board without notation: "knight from g1 to f3". */
function movePhrase(pieces: PieceSet, option: Option, piece: string): string {
  const { from, to, castle, captured, promotion } = option;
  const title = (letter: string | undefined) => (letter ? pieces.title(letter) : pieces.titleOf("pawn"));
  if (option.action === "--") return t("review.null-move");
  const one = (letter: string | undefined) => pieces.one(letter || pieces.letterOf("pawn"));
  if (castle) return castle.rook_from > (from ?? "") ? t("log.castling-kingside") : t("log.castling-queenside");
  if (option.drop) return t("variant.drop-phrase", { piece: title(option.drop), to: to ?? "" });
  if (option.kind === "duck") return t("variant.duck-phrase", { to: to ?? "" });
  if (option.swap) return t("log.swap", { piece: title(piece.charAt(0)), from, king: pieces.titleOf("king") });
  if (option.kind === "shield") return t("log.shield-on", { to });
  if (option.kind === "heal") return t("log.heal", { piece: one(promotion), to });
  if (option.kind === "promote") return t("log.promote", { pawn: pieces.titleOf("pawn"), to, piece: one(promotion) });
  const prey = list([...(captured ?? "")].map(one));
  return clauses(
    t("log.move", { piece: title(piece.charAt(0)), from, to }),
    prey && t("log.taking", { prey }),
    option.carry && t("log.carrying", { piece: one(piece.charAt(1)) }),
    promotion && t("log.becoming", { piece: one(promotion) }),
    option.decline && t("log.declining-the-rank"),
  );
}

/** An action as a verb and what follows it, given the piece that it moves. */
function deedText(view: Position, option: Option, piece: string, { you, name }: Subject): string {
  const pieces = piecesIn(view);
  const card = cardName(view, option.card ?? "");
  const gained = cardName(view, option.gained ?? "");
  const play = (what: string) => t("log.play", { you, name, what });
  if (isSetup(option)) {
    const files = [...setupFiles(option)];
    const what = t("game.setup-chosen", { ...setupTitles(pieces), count: files.length, files: list(files) });
    return t("log.choose", { you, name, what });
  }
  switch (option.kind) {
    case "escape":
      return t("log.escape", { you, name, move: movePhrase(pieces, option, piece) });
    case "play":
      return play(view.rules?.deck?.cards[option.card ?? ""]?.effects?.length ? card : t("log.alone", { card }));
    case "gain":
      return t("log.gain", { you, name, card, gained });
    case "trash":
      return t("log.trash", {
        you,
        name,
        card,
        trashed: cardName(view, option.trashed ?? ""),
        gains: !!gained,
        gained,
      });
    case "buy":
      return t("log.buy", { you, name, card: gained });
    case "end":
      return t("log.end", { you, name });
    default: {
      const move = movePhrase(pieces, option, piece);
      if (card) return play(t("format.labelled", { label: card, text: move }));
      return t("log.moves", { you, name, move });
    }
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
  const piece = parseBoard(view.board).get(option.from ?? "") ?? "";
  return (
    answerText(view, option, view.board, { you: "true", name: "" }) ||
    deedText(view, option, piece, { you: "advice", name: "" })
  );
}

export const notesTold = (view: View, notes: readonly CardNote[] | undefined) =>
  notesText(view, notes, (seat) => subjectOf(view, seat));

/** What a player did, and what cards then did by themselves: "Ada plays Spy. Ada sees the other hand." It is empty for chance. */
export function eventText(view: View, index: number): string {
  const action = actionText(view, index);
  return action && sentences(action, notesTold(view, notesAfter(view.log, index)));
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
  const deed = deedText(view, event, pieceBefore(view, index, event.from), subjectOf(view, event.by));
  const bystanders = lost.filter(([square]) => square !== event.from && square !== event.to);
  const others = list(
    bystanders.map(([square, stack]) => t("variant.piece-on", { piece: pieces.describe(stack), square })),
  );
  const blast = others && t("variant.blast", { pieces: others });
  const answer = event.answers && answerText(view, event, boardBefore(view, index), subjectOf(view, event.by));
  return sentences(answer || deed, blast, event.check && event.board && t("log.check"));
}

/** The ranks that an event brought: "White has a Hero on e6." An action of the setup has said so already. */
export function ranksText(pieces: PieceSet, event: GameEvent): string {
  if (isSetup(event)) return "";
  const told = (event.earned ?? []).map(({ seat, square, rank }) =>
    t("log.new-rank", { seat, rank: pieces.one(pieces.letterOf(rank)), square }),
  );
  return sentences(...told);
}
