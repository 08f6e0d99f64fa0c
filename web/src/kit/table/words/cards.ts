/** What a player is told during a turn with cards: what to do next, and why something can't be done. */

import type { Cards } from "../../../api/types";
import { list } from "../../../i18n/formats";
import { capital, count } from "../../../ui/text";
import { bonuses, effectText, isAction } from "../../cards/effects";
import { isSuitCard, suitText } from "../../cards/suits";
import { cardName, playerName } from "../../words/names";
import { formsOf, narrow, piles } from "../state/choices";
import { isPlayer } from "../state/history";
import { targetsOfLifted } from "../state/moving";
import { pocketPiece } from "../state/origins";
import type { Table } from "../state/table";

export function cardEffect({ view, pieces }: Table, name: string): string {
  const card = view.rules.deck?.cards[name];
  return card ? effectText(card, view.rules.deck, pieces) : suitText(name, pieces);
}

/** What to do next in a turn with cards. */
export function deckText(table: Table, cards: Cards): { title?: string; text: string } {
  const { view, options } = table;
  const selection = table.selection.value;
  if (selection.pile) return { title: cardName(selection.pile), text: pileText(table, selection.pile) };
  if (selection.square && targetsOfLifted(table).size === 0) return { text: stuckText(table, cards, selection.square) };
  if (selection.card) return { title: capital(cardName(selection.card)), text: cardText(table, cards, selection.card) };

  if (view.phase === "answer") {
    const playable = [...new Set(options.flatMap((option) => (option.card ? [cardName(option.card)] : [])))];
    if (!options.some((option) => option.kind === "escape")) {
      return { text: `A card in your hand can answer it, so you must: move with ${list(playable, "or")}.` };
    }
    if (playable.length === 0)
      return { text: "No card can answer it: make any legal move for free. That ends your turn." };
    return { text: `Escape with a free move, which ends your turn, or answer with ${list(playable, "or")} and go on.` };
  }
  const purse = table.holding?.purse ?? 0;
  const buy = purse > 0 ? `buy a card with your ${count(purse, "coin")}` : "take a free card";
  const finish = piles(options, {}).size > 0 ? `${buy}, or end the turn.` : "end the turn.";
  if (view.phase === "buys") return { text: `${count(cards.buys, "buy")} left: ${finish}` };
  const news = cards.frozen ? `${frozenText(table)} ` : purchaseText(table);
  if (options.some((option) => option.from || option.drop))
    return { text: `${news}Move a piece to play its card; then ${finish}` };
  if (options.some((option) => option.card)) return { text: `${news}Pick a card to play, or ${finish}` };
  const spent = cards.frozen ? "" : cards.actions > 0 ? "No card to play. " : "No actions left. ";
  return { text: news + spent + capital(finish) };
}

/** The buy that ended the opponent's turn, which would otherwise be gone before it was read. */
function purchaseText({ view }: Table): string {
  const last = view.log.findLast((event) => isPlayer(event.by));
  if (!last?.gained || !isPlayer(last.by) || last.by === view.seat) return "";
  return `${playerName(view, last.by)} bought ${cardName(last.gained)}. `;
}

function frozenText({ view }: Table): string {
  const checked = view.check && view.rules.deck?.check_ends_moves;
  return checked ? "Check! No more moves this turn." : "That was this turn's last move.";
}

/** A pile's effect, and what stands in the way of taking from it. */
export function pileText(table: Table, pile: string): string {
  const { view } = table;
  const effect = cardEffect(table, pile);
  if (view.cards?.supply.find(({ card }) => card === pile)?.count === 0) return `${effect} None are left.`;
  const selection = table.selection.value;
  const open = piles(table.options, selection);
  if (open.get(pile)?.kind === "buy" && table.options.some((option) => option.card)) {
    return `${effect} Buying ends your actions.`;
  }
  if (open.has(pile) || open.size === 0) return effect;
  return `${effect} ${selection.form ? "It can't be gained this way." : "You can't afford it now."}`;
}

function cardText(table: Table, cards: Cards, name: string): string {
  const { view, options } = table;
  const selection = table.selection.value;
  const card = view.rules.deck?.cards[name];
  const effect = cardEffect(table, name);
  if (formsOf(options, name).length === 0) return `${effect} ${unplayableText(table, cards, name)}`;
  const extra = card && bonuses(card).length > 0 ? ` Then ${bonuses(card).join(", ")}.` : "";
  switch (selection.form) {
    case "promote":
      return `Pick the pawn to promote where it stands.${extra}`;
    case "heal":
      return "Pick the home square where a lost piece returns.";
    case "shield":
      return "Pick a piece: it can't be captured until your next turn.";
    case "gain":
      return `Pick a card costing up to ${card?.gain}. It goes to your discards, and takes no buy.`;
    case "trash":
      if (!selection.trashed) return `${effect} Pick the card to trash.`;
      return narrow(options, selection).some((option) => option.gained)
        ? `Pick the card to gain for your ${cardName(selection.trashed)}.`
        : `No pile has a card at the right price, so ${cardName(selection.trashed)} is trashed for nothing.`;
    case "move":
      return effect;
    default:
      return card?.moves ? `${effect} It has no move now.` : effect;
  }
}

function unplayableText(table: Table, cards: Cards, name: string): string {
  const card = table.view.rules.deck?.cards[name];
  if (card && !isAction(card)) return "It is laid down for you when you buy.";
  if (table.view.phase === "answer") return "It can't answer this check.";
  if (table.view.phase === "buys") return "Buying has ended your actions.";
  if (isSuitCard(name)) return cards.suit_played ? "Only one suit card a turn." : "It has no use just now.";
  return "You have no actions left.";
}

/** Why the piece that was picked up has nowhere to go. */
export function stuckText(table: Table, cards: Cards, square: string): string {
  const { view } = table;
  const piece = pocketPiece(square) ?? table.position.value.get(square)?.charAt(0) ?? "P";
  const { card } = table.selection.value;
  if (view.phase === "answer") return "That piece can't answer the check. The marked ones can.";
  if (view.phase === "buys") return "Buying has ended your moves for this turn.";
  if (cards.frozen) return frozenText(table);
  if (card && formsOf(table.options, card).length > 0) return `${capital(cardName(card))} can't move that piece now.`;
  const hand = table.holding?.hand ?? [];
  const fits = hand.some((name) =>
    view.rules.deck?.cards[name]?.moves.includes(table.pieces.plain(piece).toUpperCase()),
  );
  if (!fits) return `No card in your hand moves that ${table.pieces.title(piece)}.`;
  return cards.actions > 0 ? `That ${table.pieces.title(piece)} has no legal move.` : "You have no actions left.";
}
