/** What a player is told during a turn with cards: what to do next, and why something can't be done. */

import type { CardChoice, Cards } from "../../../api/types";
import { t } from "../../../i18n";
import { list } from "../../../i18n/formats";
import { capital, count } from "../../../ui/text";
import { bonuses, effectText, isAction } from "../../cards/effects";
import { faceOf } from "../../cards/guides";
import { flatten } from "../../cards/lists";
import { isSuitCard, suitText } from "../../cards/suits";
import { cardName, playerName } from "../../words/names";
import { askedText, cardList } from "../../words/notes";
import { formsOf, narrow, pickOf, piles } from "../state/choices";
import { isPlayer, notesAfter } from "../state/history";
import { targetsOfLifted } from "../state/moving";
import { pocketPiece } from "../state/origins";
import type { Table } from "../state/table";
import { notesTold } from "./events";

export function cardEffect({ view, pieces }: Table, name: string): string {
  const card = view.rules.deck?.cards[name];
  return card ? effectText(card, view.rules.deck, pieces, faceOf(view, name)) : suitText(name, pieces);
}

/** What to do next in a turn with cards. */
export function deckText(table: Table, cards: Cards): { title?: string; text: string } {
  const { view, options } = table;
  const selection = table.selection.value;
  if (selection.pile) return { title: cardName(view, selection.pile), text: pileText(table, selection.pile) };
  if (selection.square && targetsOfLifted(table).size === 0) return { text: stuckText(table, cards, selection.square) };
  if (selection.card)
    return { title: capital(cardName(view, selection.card)), text: cardText(table, cards, selection.card) };
  if (cards.choice) return choiceText(table, cards, cards.choice);

  if (view.phase === "answer") {
    const playable = [...new Set(options.flatMap((option) => (option.card ? [cardName(view, option.card)] : [])))];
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
  const news = cards.frozen ? `${frozenText(table)} ` : newsText(table);
  const byName = options.some(({ card }) => view.rules.deck?.cards[card ?? ""]?.effects?.length);
  if (byName && options.some((option) => option.from)) return { text: news + t("card.move-or-pick", { finish }) };
  if (options.some((option) => option.from || option.drop))
    return { text: `${news}Move a piece to play its card; then ${finish}` };
  if (options.some((option) => option.card)) return { text: `${news}Pick a card to play, or ${finish}` };
  const spent = cards.frozen ? "" : cards.actions > 0 ? "No card to play. " : "No actions left. ";
  return { text: news + spent + capital(finish) };
}

/** What a card asks of this player, and where to answer. */
function choiceText({ view, options }: Table, cards: Cards, choice: CardChoice) {
  const card = cardName(view, choice.card);
  const attacker = isPlayer(cards.turn_of) && cards.turn_of !== view.to_act && playerName(view, cards.turn_of);
  const title = attacker ? t("card.attacked", { name: attacker, card }) : card;
  const { kind = "none", gained } = options.find(({ kind }) => kind !== "done") ?? {};
  const how = kind === "pick" ? (gained ? "pile" : "hand") : kind === "at" && choice.first ? "second" : kind;
  const { left = 0 } = choice;
  return {
    title:
      left > 0 && how === "hand" && !options.some(({ kind }) => kind === "done")
        ? t("card.left", { title, left })
        : title,
    text: t("card.asks", { prompt: askedText(view, choice), how }),
  };
}

/** What would otherwise be gone before it was read: the buy that ended the opponent's turn, and what cards did to a hand. */
function newsText({ view }: Table): string {
  const index = view.log.findLastIndex((event) => isPlayer(event.by));
  const last = view.log[index];
  const bought = last?.kind === "buy" && isPlayer(last.by) && last.by !== view.seat && playerName(view, last.by);
  const notable = notesAfter(view.log, index).filter(({ effect }) =>
    ["block", "loss", "resume", "limit"].includes(effect),
  );
  const news = [bought && `${bought} bought ${cardName(view, last.gained)}.`, notesTold(view, notable)];
  return news.map((text) => (text ? `${text} ` : "")).join("");
}

/** What a look has shown of the other hand. */
export function seenText({ view, holding }: Table): string {
  return holding?.seen?.length ? t("card.seen-text", { cards: cardList(view, holding.seen) }) : "";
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
  return `${effect} ${selection.form || view.cards?.choice ? "It can't be gained this way." : "You can't afford it now."}`;
}

function cardText(table: Table, cards: Cards, name: string): string {
  const { view, options } = table;
  const selection = table.selection.value;
  const card = view.rules.deck?.cards[name];
  const effect = cardEffect(table, name);
  if (pickOf(options, name)) return effect;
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
        ? `Pick the card to gain for your ${cardName(view, selection.trashed)}.`
        : `No pile has a card at the right price, so ${cardName(view, selection.trashed)} is trashed for nothing.`;
    case "move":
      return effect;
    default:
      return card?.moves ? `${effect} It has no move now.` : effect;
  }
}

function unplayableText(table: Table, cards: Cards, name: string): string {
  const card = table.view.rules.deck?.cards[name];
  if (cards.choice) return t(table.options.some(({ picked }) => picked) ? "card.no-pick" : "card.later");
  if (card && !isAction(card)) return card.coins > 0 ? "It is laid down for you when you buy." : "";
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
  if (cards.frost?.includes(square)) return t("card.frost-text");
  if (cards.choice) return `${cardName(view, cards.choice.card)} can't move that piece now.`;
  if (view.phase === "buys") return "Buying has ended your moves for this turn.";
  if (cards.frozen) return frozenText(table);
  if (card && formsOf(table.options, card).length > 0 && !view.rules.deck?.cards[card]?.effects?.length)
    return `${capital(cardName(view, card))} can't move that piece now.`;
  const hand = table.holding?.hand ?? [];
  const letter = table.pieces.plain(piece).toUpperCase();
  const fits = hand.some((name) => view.rules.deck?.cards[name]?.moves.includes(letter));
  const byEffect = [...new Set(hand)].filter((name) =>
    flatten(view.rules.deck?.cards[name]?.effects).some(
      ({ move = "" }) => move === "any" || String(move).includes(letter),
    ),
  );
  if (byEffect.length > 0 && cards.actions > 0)
    return t("card.play-first", {
      cards: list(
        byEffect.map((name) => cardName(view, name)),
        "or",
      ),
    });
  if (!fits) return `No card in your hand moves that ${table.pieces.title(piece)}.`;
  return cards.actions > 0 ? `That ${table.pieces.title(piece)} has no legal move.` : "You have no actions left.";
}
