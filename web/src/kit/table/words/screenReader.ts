/** The table read aloud, for someone who cannot take it in at a glance. */

import { setupWord } from "../../../api/rankSetup";
import type { Option } from "../../../api/types";
import { t } from "../../../i18n";
import { list, sentence, sentences } from "../../../i18n/formats";
import { byWorth } from "../../board/pieceSet";
import { colourName, colourOf } from "../../board/pieces";
import { type Colour, files, opposite } from "../../board/position";
import { priceOf } from "../../cards/heaps";
import { cardName, playerName, spokenTime } from "../../words/names";
import { cardList, optionText, tally } from "../../words/notes";
import { deck } from "../deckParts";
import { targets } from "../state/choices";
import { latestTurn } from "../state/history";
import { mayPremove, placingDuck, settingUp, setupChoice } from "../state/moving";
import { originOf, pocketPiece } from "../state/origins";
import type { Table } from "../state/table";
import { eventText } from "./events";

const labelled = (label: string, text: string) => sentence(t("format.labelled", { label, text }));

const sides = (table: Table): Colour[] => [table.bottom, opposite(table.bottom)];

/** "White: king e1; rooks a1 and h1." */
function army(table: Table, colour: Colour): string {
  const royal = (piece: string) => Number(table.pieces.kindOf(piece) === "king");
  const pieces = [...table.position.value]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([square, stack]) =>
      [...stack].map((piece, depth) => ({ piece, place: depth ? t("spoken.square-underneath", { square }) : square })),
    )
    .filter(({ piece }) => colourOf(piece) === colour)
    .sort((a, b) => royal(b.piece) - royal(a.piece) || byWorth(table.pieces)(a.piece, b.piece));
  const groups = [...Map.groupBy(pieces, ({ piece }) => piece)].map(([piece, group]) =>
    t("spoken.group", {
      piece: group.length > 1 ? table.pieces.several(piece) : table.pieces.title(piece),
      squares: list(group.map(({ place }) => place)),
    }),
  );
  return groups.length > 0 ? labelled(colourName(colour), groups.join("; ")) : "";
}

export const coveredText = (table: Table) => (table.blind ? t("variant.fog-covered") : t("spoken.hand-covered-type"));

function position(table: Table): string {
  if (table.blind) return coveredText(table);
  const { check, fog } = table.frame.value;
  const { duck, pockets } = table.field.value;
  const { holes } = table.view.rules.chess;
  const pocket = (colour: Colour) => {
    const held = [...(pockets ?? "")].filter((piece) => colourOf(piece) === colour);
    const title = (piece: string) =>
      held.indexOf(piece) < held.lastIndexOf(piece) ? table.pieces.several(piece) : table.pieces.title(piece);
    return t("variant.pocket-holds", { colour, count: held.length, pieces: tally(held, title) });
  };
  return [
    ...sides(table).flatMap((colour) => [army(table, colour), pockets !== undefined && pocket(colour)]),
    duck && t("variant.duck-at", { square: duck }),
    holes?.length && t("variant.holes-at", { squares: list(holes) }),
    fog?.length && t("variant.fog-count", { count: fog.length }),
    check && t("spoken.king-on-check", { check }),
  ]
    .filter(Boolean)
    .join(" ");
}

function last(table: Table): string {
  const { view } = table;
  if (table.blind) return coveredText(table);
  const turn = latestTurn(view.log.slice(0, table.moment));
  return turn.map((event) => eventText(view, view.log.indexOf(event))).join(" ") || t("spoken.no-moves-yet");
}

function clock(table: Table): string {
  if (!table.view.clocks) return t("spoken.game-no-clock");
  const times = sides(table).map((colour) =>
    labelled(playerName(table.view, colour), spokenTime(table.timeLeft(colour))),
  );
  return times.join(" ");
}

/** "Your hand: Knight and 2 Copper." */
export function handText(table: Table): string {
  const { hand = [], suits = [] } = table.holding ?? {};
  const cards = cardList(table.view, [...hand, ...suits]);
  return cards ? t("spoken.your-hand-cards", { cards }) : t("spoken.your-hand-empty");
}

const noCards = t("spoken.game-no-cards");

function hand(table: Table): string {
  const { cards } = table.view;
  if (!cards) return noCards;
  if (!table.holding) return table.covered ? coveredText(table) : t("spoken.spectator-sees-no");
  const hands = `${handText(table)} ${deck.seenText(table)}`.trim();
  if (cards.turn_of !== table.seat) return hands;
  const left = [
    t("spoken.action-actions", { actions: cards.actions }),
    t("spoken.buy-buys", { buys: cards.buys }),
    t("spoken.coin-coins", { coins: table.holding.purse }),
  ];
  return sentences(hands, sentence(list(left)));
}

function supply({ view }: Table): string {
  if (!view.cards) return noCards;
  const piles = view.cards.supply.filter((pile) => pile.count > 0);
  return piles
    .map(({ card, count }) =>
      t("spoken.card-costs-price", {
        card: cardName(view, card),
        price: priceOf(view.rules, card, view.cards?.discount),
        count,
      }),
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
  if (!piece) return t("spoken.there-no-piece", { square });
  const about = { ...table.pieces.noun(piece), square };
  if (colourOf(piece) !== table.seat) return t("spoken.not-yours", about);
  if (mayPremove(table)) return t("spoken.queue", about);
  const squares = [...targets(table.options, square).keys()].sort();
  if (squares.length > 0) return t("spoken.can-go", { ...about, squares: list(squares, "or") });
  const { cards } = table.view;
  return cards ? deck.stuckText(table, cards, square) : t("spoken.cannot-go", about);
}

function moves(table: Table): string {
  const { options } = table;
  if (options.length === 0) return table.covered ? coveredText(table) : t("spoken.you-nothing-play");
  if (settingUp(table)) {
    return t("spoken.setup", {
      word: setupWord,
      most: setupChoice(table).most,
      files: files.slice(0, table.field.value.size.files),
    });
  }
  const movable = [...new Set(options.flatMap((option) => originOf(option) ?? []))].sort();
  const spell = ({ action, kind, answers, number, san }: Option) =>
    kind === "option" ? `${action} (${san ?? optionText(table.view, answers, number)})` : action;
  const others = options.filter((option) => !originOf(option)).map(spell);
  const typed = others.length > 0 ? [t("spoken.can-type", { commands: others.join(", ") })] : [];
  return [...movable.map((square) => pieceMoves(table, square)), ...typed].join(" ");
}

/** Each is asked for by typing its word, or by the key of its first letter. */
export const spokenQueries = [
  { word: "position", about: t("spoken.where-every-piece"), read: position },
  { word: "last", about: t("spoken.last-move-or"), read: last },
  { word: "moves", about: t("spoken.all-you-can"), read: moves },
  { word: "clock", about: t("spoken.the-time-left"), read: clock },
  { word: "hand", about: t("spoken.your-cards-actions"), read: hand },
  { word: "supply", about: t("spoken.piles-their-prices"), read: supply },
];
