/** One game of Deck Chess under the usual rules, in five lessons. Its shuffles are fixed, so that every card comes up. */

import type { Lesson, Step } from "./lesson";

const deal = "shuffle copper copper copper pawn pawn";

/** Black buys one bishop card and nothing else, and always draws it. */
const black = (...actions: string[]) => [...actions, "end", "shuffle bishop pawn pawn copper copper"];

const chapters: Lesson[] = [
  {
    id: "deck-turn",
    title: "Your first turn",
    summary: "Actions, buying and clean-up",
    emblem: "P",
    steps: [
      {
        say: "In Deck Chess, a piece moves only if you play its card. You hold two pawn cards and three coppers.",
        task: "Try to move a knight to the star.",
        attempt: "g1f3",
        star: "f3",
      },
      {
        say: "You have one action a turn, and playing a card spends it. Just move the piece: its card is played for you.",
        task: "Move the pawn from e2 to the star.",
        play: "pawn e2e4",
        star: "e4",
      },
      {
        say: "The pawn card says +1 action, so you can play another.",
        task: "Move the pawn from d2 to the star.",
        play: "pawn d2d4",
        star: "d4",
      },
      {
        say: "Next you may buy one card. Each copper is a coin, and so is each pawn card, even when played. That makes five.",
        task: "Buy a Knight from the piles.",
        play: "buy knight",
        reply: [
          "shuffle knight copper copper copper pawn pawn",
          "pawn e7e5",
          "buy bishop",
          "shuffle bishop pawn pawn copper copper copper",
        ],
        done: "Then came clean-up: you discarded everything and drew five cards. Your deck had run out, so it was shuffled, with the new Knight in it.",
      },
    ],
  },
  {
    id: "deck-chains",
    title: "Chains and checks",
    summary: "The knight and bishop cards",
    emblem: "NB",
    steps: [
      {
        say: "The knight card moves a knight, draws a card, and gives your action back.",
        task: "Move a knight to the star.",
        play: "knight g1f3",
        star: "f3",
      },
      {
        say: "Cards with +1 action chain into several moves in one turn.",
        task: "Capture the pawn on e5 with your pawn.",
        play: "pawn d4e5",
      },
      {
        say: "Coins don't carry over to the next turn, so spend them.",
        task: "Buy a Bishop.",
        play: "buy bishop",
        reply: ["shuffle bishop copper copper copper pawn knight pawn", ...black("bishop f8b4")],
      },
      {
        say: "Check! A check ends the attacker's moves for that turn. If a card in your hand can answer it, you must play one first.",
        task: "Block with the pawn from c2.",
        play: "pawn c2c3",
        star: "c3",
      },
      {
        say: "Your turn goes on. The bishop card moves a bishop, or else gains a card costing up to 3. Silver is worth two coins.",
        task: "Tap the Bishop card, then Gain a card, and take a Silver.",
        play: "bishop gain silver",
      },
      {
        say: "Gaining is free, and you still have your buy.",
        task: "Buy a Remodel.",
        play: "buy remodel",
        reply: ["shuffle remodel silver copper bishop copper copper pawn", ...black("bishop b4c5")],
        done: "New cards go to your discards, and come round after the next shuffle.",
      },
    ],
  },
  {
    id: "deck-escape",
    title: "Remodel, and escape",
    summary: "A better deck, and a check with no card",
    emblem: "Kb",
    steps: [
      {
        say: "Remodel trashes a card from your hand for good, and gains one that costs exactly 1 more. A Pawn costs 2, and a Rook 3.",
        task: "Tap Remodel, then your Pawn card, and gain a Rook.",
        play: "remodel trash pawn gain rook",
      },
      {
        say: "Your silver and copper make three coins.",
        task: "Buy another Silver.",
        play: "buy silver",
        reply: ["shuffle remodel silver silver copper rook knight", ...black("bishop c5f2")],
      },
      {
        say: "Check, and none of your cards can answer it. So you escape: any legal move, for free.",
        task: "Capture the bishop with your king.",
        play: "escape e1f2",
        reply: black("pawn g7g5", "pawn g5g4"),
        done: "An escape is your whole turn: no actions and no buy. That is why a check can hurt, even when it wins nothing.",
      },
    ],
  },
  {
    id: "deck-heavy",
    title: "Rook and queen",
    summary: "More cards, more buys",
    emblem: "RQ",
    steps: [
      {
        say: "The rook card moves a rook and draws two cards. It gives no action back, so it ends a chain.",
        task: "Move the rook to the star.",
        play: "rook h1g1",
        star: "g1",
        reply: ["shuffle bishop remodel copper copper pawn"],
      },
      {
        say: "You have no actions left, but five coins.",
        task: "Buy a Queen.",
        play: "buy queen",
        reply: ["shuffle queen silver bishop silver rook knight remodel copper", ...black("pawn g4f3")],
      },
      {
        say: "Black has taken your knight. The queen card moves a queen, pays a coin, and gives +1 buy.",
        task: "Capture the pawn on f3 with your queen.",
        play: "queen d1f3",
      },
      { say: "Six coins, and two buys to share them between.", task: "Buy a King.", play: "buy king" },
      {
        say: "Two coins and one buy are left.",
        task: "Buy a Pawn.",
        play: "buy pawn",
        reply: black("pawn a7a6"),
        done: "Your last buy ends your turn.",
      },
    ],
  },
  {
    id: "deck-mate",
    title: "The finish",
    summary: "The king card, gold and checkmate",
    emblem: "Qk",
    steps: [
      {
        say: "Your queen looks at f7, next to Black's king. Bring up some help.",
        task: "Move the bishop to the star.",
        play: "bishop f1c4",
        star: "c4",
      },
      {
        say: "You need not buy. Every weak card makes your good ones come round less often.",
        task: "End your turn.",
        play: "end",
        reply: [
          "shuffle king silver silver copper queen pawn pawn knight bishop rook copper remodel",
          ...black("pawn a6a5"),
        ],
      },
      {
        say: "The king card moves your king. Or it turns a pawn, where it stands, into a rook, knight or bishop that you have lost.",
        task: "Tap the King card, then Promote, then the pawn on e5.",
        play: "king promote e5n",
      },
      {
        say: "Your knight is back. And six coins buy the best money: Gold is worth three.",
        task: "Buy a Gold.",
        play: "buy gold",
        reply: black("pawn h7h6"),
      },
      {
        say: "There is your queen card. Checkmate wins, just as in chess, whatever cards Black holds.",
        task: "Give checkmate.",
        play: "queen f3f7",
        done: "You have won your first game of Deck Chess, and met all ten cards.",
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
