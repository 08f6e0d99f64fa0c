/** What a companion table says. It reads the view, and decides nothing. */

import { t } from "../../../i18n";
import { list } from "../../../i18n/formats";
import { piecesIn } from "../../../kit/board/pieceSet";
import { moveText } from "../../../kit/cards/effects";
import { isSuitCard, suitCard } from "../../../kit/cards/suits";
import { own } from "../../../kit/rulebook/draft";
import { endings, winnerOf } from "../../../kit/words/ending";
import { cardName } from "../../../kit/words/names";
import { askedText, cardList, notesText, optionText, pickEffect } from "../../../kit/words/notes";
import { capital, count } from "../../../ui/text";
import type { CardsView, Choice, Entry } from "../api";
import type { Table } from "./useTable";

const suitMoves: Record<string, string> = {
  s: "make a capture",
  c: "move the same piece again",
  d: "move, ending in your own half",
};

/** What a choice has its player do, as an order: "move a knight". */
export function deed(view: CardsView, { kind, card = "", gained, trashed }: Choice): string {
  const { rules, pieces } = view;
  switch (kind) {
    case "move": {
      if (isSuitCard(card)) return suitMoves[suitCard(card).suit] ?? "move";
      const data = own(rules.deck?.cards, card);
      const move = data ? moveText(data, piecesIn({ pieces })) : "move";
      return rules.chess.drops ? move.replace(/^move/, "move or drop") : move;
    }
    case "promote":
      return "promote a pawn";
    case "heal":
      return "bring back a lost piece";
    case "shield":
      return "shield a piece";
    case "gain":
      return `gain ${cardName(view, gained)}`;
    case "trash":
      return `trash ${cardName(view, trashed)}${gained ? ` and gain ${cardName(view, gained)}` : ""}`;
    default:
      return "";
  }
}

/** Whether an answer says that something was done on the real board. */
export const isOnBoard = ({ kind, answers }: Choice) => !!answers && (kind === "move" || kind === "at");

/** An answer to a card's choice, or to the question of what the real board shows. */
function answerText(view: CardsView, who: string, choice: Choice): string {
  const { kind, answers, picked, number = 0 } = choice;
  if (picked) return t("companion.picked", { who, effect: pickEffect(choice), card: cardName(view, picked) });
  if (kind !== "option")
    return t("companion.did", { who, done: String(kind === "done"), card: cardName(view, answers?.card) });
  const option = optionText(view, answers, number);
  return option ? t("companion.chose", { who, option }) : t("companion.answered", { who, number });
}

/** What cards did by themselves after a step. */
export const entryNotes = (view: CardsView, entry: Entry | undefined) =>
  notesText(view, entry?.notes, (seat) => ({ you: String(seat === view.seat), name: capital(seat) }));

export function entryText(view: CardsView, { by, action, choice }: Entry): string {
  const who = by === view.seat ? "You" : capital(by);
  if (!choice) {
    const said = action.replace("declare ", "");
    if (said === "resignation") return `${who} resigned.`;
    if (said === "no-check") return `${who} said that there is no check.`;
    return `${who} declared: ${endings[said]?.toLowerCase() ?? said}.`;
  }
  if (choice.answers || choice.kind === "option") return answerText(view, who, choice);
  if (choice.kind === "play" && own(view.rules.deck?.cards, choice.card ?? "")?.effects?.length)
    return t("companion.played", { who, card: cardName(view, choice.card) });
  if (choice.kind === "end") return `${who} ended the turn.`;
  if (choice.kind === "escape") return `${who} escaped from check with a free move.`;
  if (choice.kind === "buy") return `${who} bought ${cardName(view, choice.gained)}.`;
  const what = deed(view, choice).replace("your own", by === view.seat ? "your own" : "their own");
  return `${who} played ${cardName(view, choice.card ?? "")} ${what ? `to ${what}` : "alone"}.`;
}

/** The rest of what everyone saw of a step. */
export function entryDetail(view: CardsView, entry: Entry): string {
  const { laid = [], shuffled, drew, notes } = entry;
  const parts = [
    laid.length > 0 && `paid with ${list(laid.map((card) => cardName(view, card)))}`,
    shuffled && "shuffled",
    drew && !notes?.some(({ effect }) => effect === "draw") && `drew ${count(drew, "card")}`,
  ];
  return `${entryNotes(view, entry)} ${capital(parts.filter(Boolean).join("; "))}`.trim();
}

/** What the table says now: that it can't be reached or is paused, or else how the game stands. */
export function prompt({ view, offline, busy }: Table): { title: string; hint: string } {
  if (offline && busy) return { title: t("game.unsent-move"), hint: t("game.unsent-text") };
  if (offline) return { title: "No connection", hint: "Trying again. Nothing is lost." };
  const { title, hint } = standing(view);
  const state = { title, hint: [duckText(view), hint].filter(Boolean).join(" ") };
  if (!view.clock?.paused) return state;
  return { title: t("companion.paused"), hint: t("companion.paused-hint", { state: state.title }) };
}

/** The duck is moved between two turns, and the phones don't wait for it. */
function duckText({ rules, status, seat, turn_of: next, log }: CardsView): string {
  const last = log.findLast(({ undone, choice }) => !undone && choice);
  if (!rules.chess.duck || status !== "playing" || !last || last.by === next || last.choice?.answers) return "";
  return last.by === seat ? t("companion.duck-yours") : t("companion.duck-theirs", { name: capital(last.by) });
}

/** What a card asks of this player, and where to answer. */
function asking(view: CardsView, choice: NonNullable<CardsView["choice"]>): { title: string; hint: string } {
  const card = cardName(view, choice.card) || "Your turn";
  const title = view.turn_of === view.seat ? card : t("card.attacked", { name: capital(view.turn_of), card });
  if (choice.question) return { title, hint: t("companion.question", { question: choice.question }) };
  const prompt = askedText(view, choice);
  const pick = view.choices.find(({ picked }) => picked);
  if (pick) return { title, hint: t(pick.gained ? "companion.pick-pile" : "companion.pick-hand", { prompt }) };
  return { title, hint: view.choices.some(isOnBoard) ? t("companion.on-board", { prompt }) : prompt };
}

/** Whose turn it is or how the game ended, and what to do now. */
function standing(view: CardsView): { title: string; hint: string } {
  const { seat, to_act: toAct, check, choices } = view;
  if (view.status === "over") {
    const winner = winnerOf(view.result);
    return {
      title: !winner ? "Draw" : winner === seat ? "You win" : `${capital(winner)} wins`,
      hint: `${endings[view.reason]}.`,
    };
  }
  const last = view.log.findLast((entry) => !entry.undone);
  if (view.choice && toAct === seat) return asking(view, view.choice);
  if (view.choice && toAct !== view.turn_of) {
    const title = t("card.answers", { name: capital(toAct), card: cardName(view, view.choice.card) });
    return { title, hint: askedText(view, view.choice) };
  }
  if (toAct !== seat) {
    const title = `${capital(toAct)}${check === toAct ? " is in check" : check === "none" ? "'s turn" : " gives check"}`;
    return {
      title,
      hint: last ? `${entryText(view, last)} ${entryNotes(view, last)}`.trim() : "The first cards are dealt.",
    };
  }
  const canPlay = choices.some((choice) => choice.card);
  if (check === seat) {
    return {
      title: "You are in check",
      hint: canPlay
        ? "If a card can answer it, play that card. If none can, escape."
        : "No card in your hand can answer it: escape.",
    };
  }
  const title = check === "none" ? "Your turn" : "You give check";
  const onBoard = last?.by === seat && last.choice;
  if (onBoard && !onBoard.answers && ["move", "promote", "heal", "shield"].includes(onBoard.kind)) {
    return {
      title,
      hint: `On the board, ${deed(view, onBoard)}.${view.frozen ? " It is your last move this turn." : ""}`,
    };
  }
  const frozen = view.frozen ? "No more moves this turn. " : "";
  const looked = last?.notes?.some(({ effect }) => effect === "look") && view.mine?.seen;
  const news = looked ? t("card.seen-text", { cards: cardList(view, looked) }) : entryNotes(view, last);
  if (news) return { title, hint: frozen + news };
  return {
    title,
    hint: frozen + (canPlay ? "Tap a card to play it, or a pile to buy." : "Tap a pile to buy, or end your turn."),
  };
}
