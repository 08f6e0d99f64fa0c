/** What a companion table says. It reads the view, and decides nothing. */

import { t } from "../../../i18n";
import { list } from "../../../i18n/formats";
import { piecesIn } from "../../../kit/board/pieceSet";
import { moveText } from "../../../kit/cards/effects";
import { isSuitCard, suitCard } from "../../../kit/cards/suits";
import { own } from "../../../kit/rulebook/draft";
import { endings, winnerOf } from "../../../kit/words/ending";
import { cardName } from "../../../kit/words/names";
import { capital, count } from "../../../ui/text";
import type { CardsView, Choice, Entry } from "../api";
import type { Table } from "./useTable";

const suitMoves: Record<string, string> = {
  s: "make a capture",
  c: "move the same piece again",
  d: "move, ending in your own half",
};

/** What a choice has its player do, as an order: "move a knight". */
export function deed({ rules, pieces }: CardsView, { kind, card = "", gained, trashed }: Choice): string {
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
      return `gain ${capital(gained ?? "")}`;
    case "trash":
      return `trash ${capital(trashed ?? "")}${gained ? ` and gain ${capital(gained)}` : ""}`;
    default:
      return "";
  }
}

export function entryText(view: CardsView, { by, action, choice }: Entry): string {
  const who = by === view.seat ? "You" : capital(by);
  if (!choice) {
    const said = action.replace("declare ", "");
    if (said === "resignation") return `${who} resigned.`;
    if (said === "no-check") return `${who} said that there is no check.`;
    return `${who} declared: ${endings[said]?.toLowerCase() ?? said}.`;
  }
  if (choice.kind === "end") return `${who} ended the turn.`;
  if (choice.kind === "escape") return `${who} escaped from check with a free move.`;
  if (choice.kind === "buy") return `${who} bought ${capital(choice.gained ?? "")}.`;
  const what = deed(view, choice).replace("your own", by === view.seat ? "your own" : "their own");
  return `${who} played ${cardName(view, choice.card ?? "")} ${what ? `to ${what}` : "alone"}.`;
}

/** The rest of what everyone saw of a step. */
export function entryDetail({ laid = [], shuffled, drew }: Entry): string {
  const parts = [
    laid.length > 0 && `paid with ${list(laid.map(capital))}`,
    shuffled && "shuffled",
    drew && `drew ${count(drew, "card")}`,
  ];
  return capital(parts.filter(Boolean).join("; "));
}

/** What the table says now: that it can't be reached or is paused, or else how the game stands. */
export function prompt({ view, offline, busy }: Table): { title: string; hint: string } {
  if (offline && busy) return { title: t("game.unsent-move"), hint: t("game.unsent-text") };
  if (offline) return { title: "No connection", hint: "Trying again. Nothing is lost." };
  const state = standing(view);
  if (!view.clock?.paused) return state;
  return { title: t("companion.paused"), hint: t("companion.paused-hint", { state: state.title }) };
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
  if (toAct !== seat) {
    const title = `${capital(toAct)}${check === toAct ? " is in check" : check === "none" ? "'s turn" : " gives check"}`;
    return { title, hint: last ? entryText(view, last) : "The first cards are dealt." };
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
  if (onBoard && ["move", "promote", "heal", "shield"].includes(onBoard.kind)) {
    return {
      title,
      hint: `On the board, ${deed(view, onBoard)}.${view.frozen ? " It is your last move this turn." : ""}`,
    };
  }
  const frozen = view.frozen ? "No more moves this turn. " : "";
  return {
    title,
    hint: frozen + (canPlay ? "Tap a card to play it, or a pile to buy." : "Tap a pile to buy, or end your turn."),
  };
}
