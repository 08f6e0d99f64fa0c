/** What a companion table says. It reads the view, and decides nothing. */

import { t } from "../../../i18n";
import { list, sentence, sentences } from "../../../i18n/formats";
import { piecesIn } from "../../../kit/board/pieceSet";
import { colourName } from "../../../kit/board/pieces";
import { moveText } from "../../../kit/cards/effects";
import { isSuitCard, suitCard } from "../../../kit/cards/suits";
import { own } from "../../../kit/rulebook/draft";
import { endings, winnerOf } from "../../../kit/words/ending";
import type { Subject } from "../../../kit/words/names";
import { cardName } from "../../../kit/words/names";
import { askedText, cardList, notesText, optionText, pickEffect } from "../../../kit/words/notes";
import { capital } from "../../../ui/text";
import type { CardsView, Choice, Entry } from "../api";
import type { Table } from "./useTable";

/** What a choice has its player do, as an order: "move a knight". */
export function deed(view: CardsView, { kind, card = "", gained, trashed }: Choice, yours = true): string {
  const { rules, pieces } = view;
  switch (kind) {
    case "move": {
      if (isSuitCard(card)) return t("companion.suit-move", { suit: suitCard(card).suit, yours });
      const data = own(rules.deck?.cards, card);
      return data ? moveText(data, piecesIn({ pieces }), rules.chess.drops) : t("card.form-move");
    }
    case "promote":
      return t("companion.promote-a-pawn");
    case "heal":
      return t("companion.bring-back-lost");
    case "shield":
      return t("companion.shield-a-piece");
    case "gain":
      return t("companion.gain-card", { card: cardName(view, gained) });
    case "trash":
      return t("companion.trash", {
        trashed: cardName(view, trashed),
        gains: !!gained,
        gained: cardName(view, gained),
      });
    default:
      return "";
  }
}

/** Whether an answer says that something was done on the real board. */
export const isOnBoard = ({ kind, answers }: Choice) => !!answers && (kind === "move" || kind === "at");

/** An answer to a card's choice, or to the question of what the real board shows. */
function answerText(view: CardsView, who: Subject, choice: Choice): string {
  const { kind, answers, picked, number = 0 } = choice;
  if (picked) return t("companion.picked", { ...who, effect: pickEffect(choice), card: cardName(view, picked) });
  if (kind !== "option")
    return t("companion.did", { ...who, done: String(kind === "done"), card: cardName(view, answers?.card) });
  const option = optionText(view, answers, number);
  return option ? t("companion.chose", { ...who, option }) : t("companion.answered", { ...who, number });
}

/** What cards did by themselves after a step. */
export const entryNotes = (view: CardsView, entry: Entry | undefined) =>
  notesText(view, entry?.notes, (seat) => ({ you: String(seat === view.seat), name: colourName(seat) }));

export function entryText(view: CardsView, { by, action, choice }: Entry): string {
  const who = { you: String(by === view.seat), name: colourName(by) };
  if (!choice) {
    const said = action.replace("declare ", "");
    if (said === "resignation") return t("game.resigned", who);
    if (said === "no-check") return t("companion.said-no-check", who);
    return t("companion.declared", {
      ...who,
      ending: said === "check" ? t("companion.declared-check") : (endings[said] ?? said),
    });
  }
  if (choice.answers || choice.kind === "option") return answerText(view, who, choice);
  if (choice.kind === "play" && own(view.rules.deck?.cards, choice.card ?? "")?.effects?.length)
    return t("companion.played", { ...who, card: cardName(view, choice.card) });
  if (choice.kind === "end") return t("companion.ended", who);
  if (choice.kind === "escape") return t("companion.escaped", who);
  if (choice.kind === "buy") return t("companion.bought", { ...who, card: cardName(view, choice.gained) });
  const what = deed(view, choice, by === view.seat);
  return t("companion.played-for", { ...who, card: cardName(view, choice.card ?? ""), alone: !what, what });
}

/** The rest of what everyone saw of a step. */
export function entryDetail(view: CardsView, entry: Entry): string {
  const { laid = [], shuffled, drew, notes } = entry;
  const parts = [
    laid.length > 0 && t("companion.paid", { cards: list(laid.map((card) => cardName(view, card))) }),
    shuffled && t("companion.shuffled"),
    drew && !notes?.some(({ effect }) => effect === "draw") && t("companion.drew-card-cards", { cards: drew }),
  ];
  return `${entryNotes(view, entry)} ${capital(parts.filter(Boolean).join("; "))}`.trim();
}

/** What the table says now: that it can't be reached or is paused, or else how the game stands. */
export function prompt({ view, offline, busy }: Table): { title: string; hint: string } {
  if (offline && busy) return { title: t("game.unsent-move"), hint: t("game.unsent-text") };
  if (offline) return { title: t("companion.no-connection"), hint: t("companion.trying-again-nothing") };
  const { title, hint } = standing(view);
  const state = { title, hint: [duckText(view), hint].filter(Boolean).join(" ") };
  if (!view.clock?.paused) return state;
  return { title: t("companion.paused"), hint: t("companion.paused-hint", { state: state.title }) };
}

/** The duck is moved between two turns, and the phones don't wait for it. */
function duckText({ rules, status, seat, turn_of: next, log }: CardsView): string {
  const last = log.findLast(({ undone, choice }) => !undone && choice);
  if (!rules.chess.duck || status !== "playing" || !last || last.by === next || last.choice?.answers) return "";
  return last.by === seat ? t("companion.duck-yours") : t("companion.duck-theirs", { name: colourName(last.by) });
}

/** What a card asks of this player, and where to answer. */
function asking(view: CardsView, choice: NonNullable<CardsView["choice"]>): { title: string; hint: string } {
  const card = cardName(view, choice.card) || t("companion.your-turn");
  const title = view.turn_of === view.seat ? card : t("card.attacked", { name: colourName(view.turn_of), card });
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
      title: !winner ? t("game.drawn") : winner === seat ? t("companion.you-win") : t("companion.wins", { winner }),
      hint: sentence(endings[view.reason] ?? ""),
    };
  }
  const last = view.log.findLast((entry) => !entry.undone);
  if (view.choice && toAct === seat) return asking(view, view.choice);
  if (view.choice && toAct !== view.turn_of) {
    const title = t("card.answers", { name: colourName(toAct), card: cardName(view, view.choice.card) });
    return { title, hint: askedText(view, view.choice) };
  }
  if (toAct !== seat) {
    const title = t("companion.their-turn", {
      name: colourName(toAct),
      state: check === toAct ? "checked" : check === "none" ? "turn" : "checking",
    });
    return {
      title,
      hint: last ? `${entryText(view, last)} ${entryNotes(view, last)}`.trim() : t("companion.first-cards-dealt"),
    };
  }
  const canPlay = choices.some((choice) => choice.card);
  if (check === seat) {
    return {
      title: t("companion.you-in-check"),
      hint: canPlay ? t("companion.if-card-can") : t("companion.no-card-in"),
    };
  }
  const title = check === "none" ? t("companion.your-turn") : t("companion.you-give-check");
  const onBoard = last?.by === seat && last.choice;
  if (onBoard && !onBoard.answers && ["move", "promote", "heal", "shield"].includes(onBoard.kind)) {
    return {
      title,
      hint: sentences(
        t("companion.on-board-deed", { deed: deed(view, onBoard) }),
        view.frozen && t("companion.your-last-move"),
      ),
    };
  }
  const frozen = view.frozen && t("companion.no-more-moves");
  const looked = last?.notes?.some(({ effect }) => effect === "look") && view.mine?.seen;
  const news = looked ? t("card.seen-text", { cards: cardList(view, looked) }) : entryNotes(view, last);
  if (news) return { title, hint: sentences(frozen, news) };
  return {
    title,
    hint: sentences(frozen, canPlay ? t("companion.tap-card-play") : t("companion.tap-pile-buy")),
  };
}
