/** One game of Deck Chess under the usual rules, in five lessons. Its shuffles are fixed, so that every card comes up. */

import { t } from "../../../i18n";
import type { Lesson, Step } from "./lesson";

const deal = "shuffle copper copper copper pawn pawn";

/** Black buys one bishop card and nothing else, and always draws it. */
const black = (...actions: string[]) => [...actions, "end", "shuffle bishop pawn pawn copper copper"];

const chapters: Lesson[] = [
  {
    id: "deck-turn",
    title: t("lesson.your-first-turn"),
    summary: t("lesson.actions-buying-clean"),
    emblem: "P",
    steps: [
      {
        say: t("lesson.in-deck-chess"),
        task: t("lesson.try-move-knight"),
        attempt: "g1f3",
        star: "f3",
      },
      {
        say: t("lesson.you-one-action"),
        task: t("lesson.move-pawn-from"),
        play: "pawn e2e4",
        star: "e4",
      },
      {
        say: t("lesson.pawn-card-says"),
        task: t("lesson.move-pawn-from-d2"),
        play: "pawn d2d4",
        star: "d4",
      },
      {
        say: t("lesson.next-you-may"),
        task: t("lesson.buy-knight-from"),
        play: "buy knight",
        reply: [
          "shuffle knight copper copper copper pawn pawn",
          "pawn e7e5",
          "buy bishop",
          "shuffle bishop pawn pawn copper copper copper",
        ],
        done: t("lesson.then-came-clean"),
      },
    ],
  },
  {
    id: "deck-chains",
    title: t("lesson.chains-and-checks"),
    summary: t("lesson.knight-bishop-cards"),
    emblem: "NB",
    steps: [
      {
        say: t("lesson.knight-card-moves"),
        task: t("lesson.move-knight-star"),
        play: "knight g1f3",
        star: "f3",
      },
      {
        say: t("lesson.cards-with-1"),
        task: t("lesson.capture-pawn-on"),
        play: "pawn d4e5",
      },
      {
        say: t("lesson.coins-dont-carry"),
        task: t("lesson.buy-a-bishop"),
        play: "buy bishop",
        reply: ["shuffle bishop copper copper copper pawn knight pawn", ...black("bishop f8b4")],
      },
      {
        say: t("lesson.check-ends-attackers"),
        task: t("lesson.block-with-pawn"),
        play: "pawn c2c3",
        star: "c3",
      },
      {
        say: t("lesson.your-turn-goes-on"),
        task: t("lesson.tap-bishop-card"),
        play: "bishop gain silver",
      },
      {
        say: t("lesson.gaining-free-you"),
        task: t("lesson.buy-a-remodel"),
        play: "buy remodel",
        reply: ["shuffle remodel silver copper bishop copper copper pawn", ...black("bishop b4c5")],
        done: t("lesson.new-cards-go"),
      },
    ],
  },
  {
    id: "deck-escape",
    title: t("lesson.remodel-and-escape"),
    summary: t("lesson.better-deck-check"),
    emblem: "Kb",
    steps: [
      {
        say: t("lesson.remodel-trashes-card"),
        task: t("lesson.tap-remodel-then"),
        play: "remodel trash pawn gain rook",
      },
      {
        say: t("lesson.your-silver-copper"),
        task: t("lesson.buy-another-silver"),
        play: "buy silver",
        reply: ["shuffle remodel silver silver copper rook knight", ...black("bishop c5f2")],
      },
      {
        say: t("lesson.check-none-your"),
        task: t("lesson.capture-bishop-with"),
        play: "escape e1f2",
        reply: black("pawn g7g5", "pawn g5g4"),
        done: t("lesson.escape-your-whole"),
      },
    ],
  },
  {
    id: "deck-heavy",
    title: t("lesson.rook-and-queen"),
    summary: t("lesson.more-cards-buys"),
    emblem: "RQ",
    steps: [
      {
        say: t("lesson.rook-card-moves"),
        task: t("lesson.move-rook-star"),
        play: "rook h1g1",
        star: "g1",
        reply: ["shuffle bishop remodel copper copper pawn"],
      },
      {
        say: t("lesson.you-no-actions"),
        task: t("lesson.buy-a-queen"),
        play: "buy queen",
        reply: ["shuffle queen silver bishop silver rook knight remodel copper", ...black("pawn g4f3")],
      },
      {
        say: t("lesson.black-taken-your"),
        task: t("lesson.capture-pawn-on-f3"),
        play: "queen d1f3",
      },
      { say: t("lesson.six-coins-two"), task: t("lesson.buy-a-king"), play: "buy king" },
      {
        say: t("lesson.two-coins-one"),
        task: t("lesson.buy-a-pawn"),
        play: "buy pawn",
        reply: black("pawn a7a6"),
        done: t("lesson.your-last-buy"),
      },
    ],
  },
  {
    id: "deck-mate",
    title: t("lesson.the-finish"),
    summary: t("lesson.king-card-gold"),
    emblem: "Qk",
    steps: [
      {
        say: t("lesson.your-queen-looks"),
        task: t("lesson.move-bishop-star"),
        play: "bishop f1c4",
        star: "c4",
      },
      {
        say: t("lesson.you-need-not"),
        task: t("lesson.end-your-turn"),
        play: "end",
        reply: [
          "shuffle king silver silver copper queen pawn pawn knight bishop rook copper remodel",
          ...black("pawn a6a5"),
        ],
      },
      {
        say: t("lesson.king-card-moves"),
        task: t("lesson.tap-king-card"),
        play: "king promote e5n",
      },
      {
        say: t("lesson.your-knight-back"),
        task: t("lesson.buy-a-gold"),
        play: "buy gold",
        reply: black("pawn h7h6"),
      },
      {
        say: t("lesson.there-your-queen"),
        task: t("lesson.give-checkmate"),
        play: "queen f3f7",
        done: t("lesson.you-won-your"),
      },
    ],
  },
];

const actionsOf = ({ play, reply = [] }: Step) => (play ? [play, ...reply] : []);

/** Each lesson takes the game up where the last one left it. */
export const firstGame: Lesson[] = chapters.map((lesson, index) => {
  const earlier = chapters.slice(0, index).flatMap(({ steps }) => steps.flatMap(actionsOf));
  const scene = { rules: "deck", actions: [deal, deal, ...earlier] };
  return { ...lesson, steps: lesson.steps.map((step, place) => (place === 0 ? { ...step, scene } : step)) };
});
