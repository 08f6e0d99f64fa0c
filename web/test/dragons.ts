/** An invented piece and an invented card. The computer has the first turn, and whatever it does, b1g6 is then mate. */
export const dragons = {
  name: "Dragons",
  base: "deck",
  chess: { start: "7k/p7/5K2/8/8/8/8/1Z6 b - - 0 1" },
  pieces: { dragon: { letter: "Z", moves: "QN", picture: "dragon" } },
  deck: {
    cards: { roar: { title: "Roar", cost: 3, moves: "ZP", effects: [{ coins: 1 }] } },
    starting_deck: { roar: 5 },
  },
};
