/** The two lines that always say whose turn it is and what can be done now. */

import type { Cards } from "../../api/types";
import { kindOf, pieceName } from "../../board/pieces";
import { opposite } from "../../board/position";
import { bonuses, effectText, isAction } from "../../cards/effects";
import { isSuitCard, suitCard } from "../../cards/suits";
import { capital, count, list } from "../../ui/text";
import { formsOf, narrow, piles } from "../state/choices";
import { isPlayer } from "../state/history";
import { choosingVeterans, targetsOfLifted, veteranChoice } from "../state/moving";
import type { Table } from "../state/table";
import { reasonText, resultText } from "./ending";
import { adviceText, eventText } from "./events";
import { cardName, isYou, playerName } from "./names";

export interface PromptText {
  title: string;
  text: string;
  /** The text repeats the last action, which a screen reader has already heard. */
  echo?: boolean;
  tone?: "yours" | "alarm" | "over";
}

export function promptText(table: Table): PromptText {
  const state = stateText(table);
  const { card, pile } = table.selection.value;
  const acting = table.options.length > 0;
  // On a player's own turn, what they have picked is explained along with what they can do with it.
  const read = acting && (card || pile) ? undefined : (table.glanced.value ?? pile ?? card);
  return read && !table.covered
    ? { ...state, text: `${capital(cardName(read))}: ${cardEffect(table, read)}`, echo: false }
    : state;
}

function cardEffect({ view }: Table, name: string): string {
  const card = view.rules.deck?.cards[name];
  return card ? effectText(card, view.rules.deck) : suitCard(name).text;
}

function stateText(table: Table): PromptText {
  const { view, active } = table;
  if (table.connection.offline.value && !table.over) {
    return {
      title: "Reconnecting…",
      text: "The game is saved, and goes on when the connection is back.",
      tone: "alarm",
    };
  }
  if (table.over || !active) {
    const note = view.read_only ? " Only its last position can be shown." : "";
    return { title: resultText(view), text: reasonText(view) + note, tone: "over" };
  }
  if (table.lookingBack) {
    const title = isYou(view, active) ? "Your turn, but looking back" : "Looking back";
    return { title, text: eventText(view, table.moment - 1) || "The start of the game." };
  }
  const name = playerName(view, active);
  if (table.covered) return { title: `${name}'s turn`, ...lastAction(table, "Only they should see the cards.") };
  if (active !== table.seat || table.replaying) return waitingText(table, name);

  const whose = isYou(view, active) ? "Your" : `${name}'s`;
  const title = `${whose} ${view.cards || view.phase === "veterans" ? "turn" : "move"}`;
  const hint = table.hint.value;
  const idle = Object.values(table.selection.value).every((value) => value === undefined);
  if (hint && idle) return { title: "Hint", text: adviceText(hint, view.board), tone: "yours" };
  if (choosingVeterans(table)) {
    const most = count(veteranChoice(table).most, "pawn");
    const text = `Pick up to ${most} on the board. A Veteran can also capture straight ahead.`;
    return { title: `${isYou(view, active) ? "Choose" : `${name}, choose`} your Veterans`, text, tone: "yours" };
  }
  const inCheck = view.check !== undefined && (!view.cards || view.phase === "answer");
  const swap = table.options.some((option) => option.swap) ? ", or swap it with the Paladin" : "";
  const turn: PromptText = inCheck
    ? { title: `${title}: check!`, text: `The king is attacked. Move it, block or capture${swap}.`, tone: "alarm" }
    : { title, ...lastAction(table, "Drag a piece, or tap it and then its square."), tone: "yours" };
  if (view.cards && !table.connection.pending.value) return { ...turn, echo: false, ...deckText(table, view.cards) };
  return turn;
}

function lastAction(table: Table, otherwise = ""): Pick<PromptText, "text" | "echo"> {
  const index = table.log.value.findLastIndex((event) => isPlayer(event.by));
  return { text: eventText(table.view, index) || otherwise, echo: index >= 0 };
}

function waitingText(table: Table, name: string): PromptText {
  const { view } = table;
  if (view.status === "waiting") {
    return { title: "Waiting for a second player", text: "The game begins when the invitation is accepted." };
  }
  const title =
    view.phase === "veterans" ? `${name} is choosing Veterans` : `${name}'s ${view.cards ? "turn" : "move"}`;
  if (table.premove.value) return { title, text: "Your next move is queued. Tap the board to cancel it." };
  const away = table.seat && !view.players[opposite(table.seat)].online;
  return away
    ? { title, text: `${name} is away; the game will be here when they return.` }
    : { title, ...lastAction(table) };
}

/** What to do next in a turn with cards. */
function deckText(table: Table, cards: Cards): Partial<PromptText> {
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
  if (options.some((option) => option.from)) return { text: `${news}Move a piece to play its card; then ${finish}` };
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
function stuckText(table: Table, cards: Cards, square: string): string {
  const { view } = table;
  const piece = table.position.value.get(square)?.charAt(0) ?? "P";
  const { card } = table.selection.value;
  if (view.phase === "answer") return "That piece can't answer the check. The marked ones can.";
  if (view.phase === "buys") return "Buying has ended your moves for this turn.";
  if (cards.frozen) return frozenText(table);
  if (card && formsOf(table.options, card).length > 0) return `${capital(cardName(card))} can't move that piece now.`;
  const hand = table.holding?.hand ?? [];
  const fits = hand.some((name) => view.rules.deck?.cards[name]?.moves.includes(kindOf(piece).toUpperCase()));
  if (!fits) return `No card in your hand moves that ${pieceName(piece)}.`;
  return cards.actions > 0 ? `That ${pieceName(piece)} has no legal move.` : "You have no actions left.";
}
