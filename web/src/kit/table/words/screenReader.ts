/** The table read aloud, for someone who cannot take it in at a glance. */

import { setupWord } from "../../../api/rankSetup";
import type { Option } from "../../../api/types";
import { t } from "../../../i18n";
import { list } from "../../../i18n/formats";
import { capital, count } from "../../../ui/text";
import { byWorth } from "../../board/pieceSet";
import { colourOf } from "../../board/pieces";
import { type Colour, files, opposite } from "../../board/position";
import { priceOf } from "../../cards/heaps";
import { cardName, playerName, spokenTime } from "../../words/names";
import { cardList, optionText, tally } from "../../words/notes";
import { targets } from "../state/choices";
import { latestTurn } from "../state/history";
import { mayPremove, placingDuck, settingUp, setupChoice } from "../state/moving";
import { originOf, pocketPiece } from "../state/origins";
import type { Table } from "../state/table";
import { seenText, stuckText } from "./cards";
import { eventText } from "./events";

const sides = (table: Table): Colour[] => [table.bottom, opposite(table.bottom)];

/** "White: king e1; rooks a1 and h1." */
function army(table: Table, colour: Colour): string {
  const royal = (piece: string) => Number(table.pieces.kindOf(piece) === "king");
  const pieces = [...table.position.value]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([square, stack]) =>
      [...stack].map((piece, depth) => ({ piece, place: depth ? `${square} underneath` : square })),
    )
    .filter(({ piece }) => colourOf(piece) === colour)
    .sort((a, b) => royal(b.piece) - royal(a.piece) || byWorth(table.pieces)(a.piece, b.piece));
  const groups = [...Map.groupBy(pieces, ({ piece }) => table.pieces.title(piece))].map(
    ([name, group]) => `${name}${group.length > 1 ? "s" : ""} ${list(group.map(({ place }) => place))}`,
  );
  return groups.length > 0 ? `${capital(colour)}: ${groups.join("; ")}.` : "";
}

export const coveredText = (table: Table) =>
  table.blind ? t("variant.fog-covered") : "The hand is covered: type show.";

function position(table: Table): string {
  if (table.blind) return coveredText(table);
  const { check, fog } = table.frame.value;
  const { duck, pockets } = table.field.value;
  const { holes } = table.view.rules.chess;
  const pocket = (colour: Colour) => {
    const held = [...(pockets ?? "")].filter((piece) => colourOf(piece) === colour);
    const title = (piece: string) =>
      table.pieces.title(piece) + (held.indexOf(piece) < held.lastIndexOf(piece) ? "s" : "");
    return t("variant.pocket-holds", { colour, count: held.length, pieces: tally(held, title) });
  };
  return [
    ...sides(table).flatMap((colour) => [army(table, colour), pockets !== undefined && pocket(colour)]),
    duck && t("variant.duck-at", { square: duck }),
    holes?.length && t("variant.holes-at", { squares: list(holes) }),
    fog?.length && t("variant.fog-count", { count: fog.length }),
    check && `The king on ${check} is in check.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function last(table: Table): string {
  const { view } = table;
  if (table.blind) return coveredText(table);
  const turn = latestTurn(view.log.slice(0, table.moment));
  return turn.map((event) => eventText(view, view.log.indexOf(event))).join(" ") || "No moves yet.";
}

function clock(table: Table): string {
  if (!table.view.clocks) return "This game has no clock.";
  const times = sides(table).map(
    (colour) => `${playerName(table.view, colour)}: ${spokenTime(table.timeLeft(colour))}.`,
  );
  return times.join(" ");
}

/** "Your hand: Knight and 2 Copper." */
export function handText(table: Table): string {
  const { hand = [], suits = [] } = table.holding ?? {};
  return `Your hand: ${cardList(table.view, [...hand, ...suits]) || "empty"}.`;
}

const noCards = "This game has no cards.";

function hand(table: Table): string {
  const { cards } = table.view;
  if (!cards) return noCards;
  if (!table.holding) return table.covered ? coveredText(table) : "A spectator sees no hand.";
  const hands = `${handText(table)} ${seenText(table)}`.trim();
  if (cards.turn_of !== table.seat) return hands;
  const left = [count(cards.actions, "action"), count(cards.buys, "buy"), count(table.holding.purse, "coin")];
  return `${hands} ${list(left)}.`;
}

function supply({ view }: Table): string {
  if (!view.cards) return noCards;
  const piles = view.cards.supply.filter((pile) => pile.count > 0);
  return piles
    .map(
      ({ card, count }) =>
        `${cardName(view, card)} costs ${priceOf(view.rules, card, view.cards?.discount)}, ${count} left.`,
    )
    .join(" ");
}

function dropSquares(table: Table, origin: string, letter: string): string {
  const piece = table.pieces.title(letter);
  if (mayPremove(table)) return t("variant.drop-queue", { piece });
  const squares = [...targets(table.options, origin).keys()].sort();
  return t("variant.drop-where", { piece, count: squares.length, squares: list(squares, "or") });
}

/** "The knight on g1 can go to f3 or h3." */
export function pieceMoves(table: Table, square: string): string {
  if (placingDuck(table)) return t("variant.duck-where");
  const held = pocketPiece(square);
  if (held) return dropSquares(table, square, held);
  const piece = table.position.value.get(square)?.charAt(0);
  if (!piece) return `There is no piece on ${square}.`;
  if (colourOf(piece) !== table.seat) return `The ${table.pieces.title(piece)} on ${square} is not yours.`;
  if (mayPremove(table)) return `Choose a square, to queue a move for the ${table.pieces.title(piece)} on ${square}.`;
  const squares = [...targets(table.options, square).keys()].sort();
  const { cards } = table.view;
  if (cards && squares.length === 0) return stuckText(table, cards, square);
  return `The ${table.pieces.title(piece)} on ${square} ${squares.length > 0 ? `can go to ${list(squares, "or")}` : "has no move now"}.`;
}

function moves(table: Table): string {
  const { options } = table;
  if (options.length === 0) return table.covered ? coveredText(table) : "You have nothing to play just now.";
  if (settingUp(table)) {
    return `Type ${setupWord} and up to ${count(setupChoice(table).most, "file")} out of ${files.slice(0, table.field.value.size.files)}, or a dash for none.`;
  }
  const movable = [...new Set(options.flatMap((option) => originOf(option) ?? []))].sort();
  const spell = ({ action, kind, answers, number, san }: Option) =>
    kind === "option" ? `${action} (${san ?? optionText(table.view, answers, number)})` : action;
  const others = options.filter((option) => !originOf(option)).map(spell);
  const typed = others.length > 0 ? [`You can type: ${others.join(", ")}.`] : [];
  return [...movable.map((square) => pieceMoves(table, square)), ...typed].join(" ");
}

/** Each is asked for by typing its word, or by the key of its first letter. */
export const spokenQueries = [
  { word: "position", about: "where every piece stands", read: position },
  { word: "last", about: "the last move, or turn", read: last },
  { word: "moves", about: "all that you can play now", read: moves },
  { word: "clock", about: "the time left", read: clock },
  { word: "hand", about: "your cards, actions and coins", read: hand },
  { word: "supply", about: "the piles and their prices", read: supply },
];
