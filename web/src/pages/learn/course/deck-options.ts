import { fen, type Lesson, type Scene } from "./lesson";

/** Each player's whole deck is one hand, so no shuffle matters. */
function dealt(pieces: string, hand: string[], options: object): Scene & { actions: string[] } {
  const starting_deck = Object.fromEntries(hand.map((card) => [card, hand.filter((other) => other === card).length]));
  const shuffle = `shuffle ${hand.join(" ")}`;
  return {
    rules: { base: "deck", chess: { start: fen(pieces) }, deck: { starting_deck, ...options } },
    actions: [shuffle, shuffle],
  };
}

const pack = [..."23456789TJQKA"].flatMap((value) => [..."cdhs"].map((suit) => value + suit));

/** Both players have passed a turn, and White has drawn this suit card. */
function withSuit(card: string, pieces: string): Scene {
  const { rules, actions } = dealt(pieces, ["pawn", "copper", "copper"], { suits: true });
  const [shuffle = ""] = actions;
  const suits = `shuffle ${card} ${pack.filter((other) => other !== card).join(" ")}`;
  return { rules, actions: [...actions, "end", shuffle, suits, "end", shuffle] };
}

/** The lesson's own copies, so that no change of price can break it. */
const cards = {
  broker: { cost: 5, picture: "scales", effects: [{ actions: 1 }, { choose: [[{ draw: 2 }], [{ coins: 2 }]] }] },
  "press-gang": { cost: 3, picture: "hook", effects: [{ coins: 2 }, { discard_to: 3, who: "opponent" }] },
  sentry: { cost: 2, picture: "tower", blocks: true, effects: [{ draw: 1 }, { actions: 1 }] },
};

const armed = (card: string) =>
  dealt("Kg1 Nf3 Pe4 Pg2 kg8 nc6 pe5 pg7", [card, "press-gang", "copper", "copper", "copper"], { cards });

export const deckOptions: Lesson[] = [
  {
    id: "suits",
    title: "Suits",
    summary: "A house rule: one extra trick a turn",
    emblem: "Bn",
    steps: [
      {
        scene: withSuit("9s", "Kg1 Bc4 Pe2 kh8 rf7 ph7"),
        say: "With suits, you draw a playing card after each turn, and may play one a turn for no action. A spade makes a capture.",
        task: "Capture the rook with your bishop.",
        play: "9s c4f7",
        done: "The number is its reach: 2 to 6 for pawns, 7 to 10 adds knights and bishops, jack and queen add rooks, king and ace reach anything.",
      },
      {
        scene: withSuit("4c", "Kg1 Pe2 kh8 ph7"),
        say: "A club moves the piece that you have just moved once more. So first play your pawn card.",
        task: "Move the pawn to the star.",
        play: "pawn e2e4",
        star: "e4",
      },
      { say: "Now the club. Its move can't be a capture.", task: "Move the pawn again.", play: "4c e4e5", star: "e5" },
      {
        scene: withSuit("Jd", "Kg1 Rd6 Pa2 kh8 pe7 ph7"),
        say: "A diamond defends, with a move that ends in your own half. It is the only suit that you can play in check.",
        task: "Bring the rook back to the star.",
        play: "Jd d6d1",
        star: "d1",
      },
      {
        scene: withSuit("8h", "Kg1 Nd5 Pa2 kh8 pe6 ph7"),
        say: "A heart can shield a piece from capture until your next turn.",
        task: "Tap the heart, then Shield, then your knight.",
        play: "8h shield d5",
        done: "Black's pawn can't take it now. A king can never be shielded.",
      },
      {
        scene: withSuit("Kh", "Kg1 Nd4 Pa2 kh8 pe6 ph7"),
        say: "Or a heart brings a lost piece back to its starting square.",
        task: "Tap the heart, then the queen's square.",
        play: "Kh heal d1",
        star: "d1",
        done: "You can keep three suit cards. Draw a fourth, and the oldest goes.",
      },
    ],
  },
  {
    id: "stacking",
    title: "Stacking",
    summary: "A house rule: pieces carry each other",
    emblem: "NP",
    steps: [
      {
        scene: dealt("Kg1 Nb1 Pd2 kh8 ph7", ["knight", "knight", "knight"], { stacking: true }),
        say: "With stacking, a piece may land on one of your own, wherever it could have captured. Kings never stack.",
        task: "Move the knight onto your pawn.",
        play: "knight b1d2",
      },
      {
        say: "Only the top piece moves, and it may take the other along.",
        task: "Move to the star, and carry the pawn.",
        play: "knight d2e4:carry",
        star: "e4",
      },
      {
        say: "Or it steps off, and leaves its passenger there.",
        task: "Move to the star, and step off.",
        play: "knight e4c5",
        star: "c5",
        done: "The pawn has had a ride. But take care: one capture takes both pieces of a stack.",
      },
    ],
  },
  {
    id: "attacks",
    title: "Attacks and choices",
    summary: "Cards that ask, and cards that hurt",
    emblem: "Qp",
    steps: [
      {
        scene: armed("broker"),
        say: "Some cards do more than move a piece. Tap one to read it.",
        task: "Tap Broker, then Play the card.",
        play: "broker",
      },
      {
        say: "Broker asks you to choose. You have no cards left to draw, so money is better.",
        task: "Choose the two coins.",
        play: "option 2",
      },
      {
        say: "Press Gang is an attack: it makes your opponent do something.",
        task: "Play Press Gang.",
        play: "press-gang",
        reply: ["pick copper", "pick copper"],
        done: "Black had to discard two cards, and chose them in the middle of your turn.",
      },
      {
        say: "Your turn goes on, with seven coins to spend.",
        task: "Buy a Gold.",
        play: "buy gold",
        reply: ["shuffle gold broker copper copper copper press-gang", "press-gang"],
      },
      {
        say: "Black strikes back! Now you choose what to lose. The cards that you can pick are lit.",
        task: "Tap a Copper, then Discard.",
        play: "pick copper",
      },
      {
        say: "Cards go one at a time, until you hold three.",
        task: "Discard another Copper.",
        play: "pick copper",
        done: "You kept your best cards. Had there been a clock, it would have been yours that ran.",
      },
      {
        scene: armed("sentry"),
        say: "Sentry is a guard. It works from your hand, and you need not play it.",
        task: "End the turn, and let Black attack.",
        play: "end",
        reply: ["shuffle sentry press-gang copper copper copper", "press-gang"],
        done: "Black played Press Gang, but your Sentry showed itself and stopped it. Deck Chess: Intrigue is full of such cards.",
      },
    ],
  },
];
