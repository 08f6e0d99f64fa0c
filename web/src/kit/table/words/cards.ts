/** What a player is told during a turn with cards: what to do next, and why something can't be done. */

import type { CardChoice, Cards } from "../../../api/types";
import { t } from "../../../i18n";
import { clauses, list, sentences } from "../../../i18n/formats";
import { capital } from "../../../ui/text";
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
    const named = list(playable, "or");
    if (!options.some((option) => option.kind === "escape")) {
      return { text: t("deck.card-in-your", { named }) };
    }
    if (playable.length === 0) return { text: t("deck.no-card-can") };
    return { text: t("deck.escape-with-free", { named }) };
  }
  const purse = table.holding?.purse ?? 0;
  const finish = piles(options, {}).size === 0 ? "end" : purse > 0 ? "buy" : "free";
  if (view.phase === "buys") return { text: t("deck.buys-left", { buys: cards.buys, finish, coins: purse }) };

  const byName = options.some(({ card }) => view.rules.deck?.cards[card ?? ""]?.effects?.length);
  const moves = options.some((option) => option.from || option.drop);
  const first =
    byName && options.some((option) => option.from)
      ? "either"
      : moves
        ? "move"
        : options.some((option) => option.card)
          ? "pick"
          : "none";
  const spent =
    first === "none" && !cards.frozen && (cards.actions > 0 ? t("deck.no-card-play") : t("deck.no-actions-left"));
  const next = t("deck.next", { first, finish, coins: purse });
  return { text: sentences(cards.frozen ? frozenText(table) : newsText(table), spent, capital(next)) };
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
  return sentences(
    bought && t("deck.bought", { name: bought, card: cardName(view, last.gained) }),
    notesTold(view, notable),
  );
}

/** What a look has shown of the other hand. */
export function seenText({ view, holding }: Table): string {
  return holding?.seen?.length ? t("card.seen-text", { cards: cardList(view, holding.seen) }) : "";
}

function frozenText({ view }: Table): string {
  const checked = view.check && view.rules.deck?.check_ends_moves;
  return checked ? t("deck.check-no-more") : t("deck.was-turns-last");
}

/** A pile's effect, and what stands in the way of taking from it. */
export function pileText(table: Table, pile: string): string {
  const { view } = table;
  const effect = cardEffect(table, pile);
  if (view.cards?.supply.find(({ card }) => card === pile)?.count === 0)
    return sentences(effect, t("deck.none-are-left"));
  const selection = table.selection.value;
  const open = piles(table.options, selection);
  if (open.get(pile)?.kind === "buy" && table.options.some((option) => option.card)) {
    return sentences(effect, t("deck.buying-ends-your"));
  }
  if (open.has(pile) || open.size === 0) return effect;
  return sentences(
    effect,
    selection.form || view.cards?.choice ? t("deck.cant-gained-way") : t("deck.you-cant-afford"),
  );
}

function cardText(table: Table, cards: Cards, name: string): string {
  const { view, options } = table;
  const selection = table.selection.value;
  const card = view.rules.deck?.cards[name];
  const effect = cardEffect(table, name);
  if (pickOf(options, name)) return effect;
  if (formsOf(options, name).length === 0) return `${effect} ${unplayableText(table, cards, name)}`;
  const extra = card && bonuses(card).length > 0 ? t("deck.then-bonuses", { bonuses: clauses(...bonuses(card)) }) : "";
  switch (selection.form) {
    case "promote":
      return sentences(t("deck.pick-pawn-promote"), extra);
    case "heal":
      return t("deck.pick-home-square");
    case "shield":
      return t("deck.pick-piece-cant");
    case "gain":
      return t("deck.pick-card-costing", { gain: card?.gain });
    case "trash":
      if (!selection.trashed) return sentences(effect, t("deck.pick-card-trash"));
      return narrow(options, selection).some((option) => option.gained)
        ? t("deck.pick-card-gain", { card: cardName(view, selection.trashed) })
        : t("deck.no-pile-card", { card: cardName(view, selection.trashed) });
    case "move":
      return effect;
    default:
      return card?.moves ? sentences(effect, t("deck.no-move-now")) : effect;
  }
}

function unplayableText(table: Table, cards: Cards, name: string): string {
  const card = table.view.rules.deck?.cards[name];
  if (cards.choice) return t(table.options.some(({ picked }) => picked) ? "card.no-pick" : "card.later");
  if (card && !isAction(card)) return card.coins > 0 ? t("deck.laid-down-you") : "";
  if (table.view.phase === "answer") return t("deck.cant-answer-check");
  if (table.view.phase === "buys") return t("deck.buying-ended-your");
  if (isSuitCard(name)) return cards.suit_played ? t("deck.only-one-suit") : t("deck.no-use-just");
  return t("deck.you-no-actions");
}

/** Why the piece that was picked up has nowhere to go. */
export function stuckText(table: Table, cards: Cards, square: string): string {
  const { view } = table;
  const piece = pocketPiece(square) ?? table.position.value.get(square)?.charAt(0) ?? "P";
  const { card } = table.selection.value;
  if (view.phase === "answer") return t("deck.piece-cant-answer");
  if (cards.frost?.includes(square)) return t("card.frost-text");
  if (cards.choice) return t("deck.card-cant-move", { card: cardName(view, cards.choice.card) });
  if (view.phase === "buys") return t("deck.buying-ended-your-moves");
  if (cards.frozen) return frozenText(table);
  if (card && formsOf(table.options, card).length > 0 && !view.rules.deck?.cards[card]?.effects?.length)
    return t("deck.card-cant-move", { card: capital(cardName(view, card)) });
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
  if (!fits) return t("deck.no-card-moves", table.pieces.noun(piece));
  return cards.actions > 0 ? t("deck.no-legal-move", table.pieces.noun(piece)) : t("deck.you-no-actions");
}
