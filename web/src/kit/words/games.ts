import type { RuleSet } from "../../api/types";

/** Each game in a sentence, and in the few more that someone needs to start playing it. */
export const games: Record<RuleSet["base"], { name: string; pitch: string; basics: string[] }> = {
  chess: {
    name: "Chess",
    pitch: "The classic game, by the usual rules: trap the enemy king.",
    basics: ["White moves first. Pick up any piece to see where it can go."],
  },
  advanced: {
    name: "Advanced Chess",
    pitch: "Pieces earn ranks by their deeds, and each rank adds a new power.",
    basics: [
      "It is chess in which a piece earns a rank by a deed, such as a pawn crossing the middle, or a rook giving check.",
      "A ranked piece stands on a gold token. It keeps every move it had, and gains one more.",
      "Point at any piece to see its powers, and what it must do next.",
    ],
  },
  deck: {
    name: "Deck Chess",
    pitch: "Build a deck as you play: to move a piece, you need its card.",
    basics: [
      "To move a piece you play its card, which takes an action.",
      "Then buy a card with the coins in your hand, discard everything, and draw a new hand. Bought cards come round when your deck is shuffled.",
      "In check, you must answer with a card if you can. If you can't, you escape with a free move, and that is your whole turn.",
    ],
  },
  "advanced-deck": {
    name: "Advanced Deck Chess",
    pitch: "Both at once: cards move the pieces, and the pieces earn ranks.",
    basics: [
      "To move a piece you play its card. Then buy a card, discard everything, and draw a new hand.",
      "A piece earns a rank by a deed, and gains a power. It still answers to the card of its plain kind.",
      "Point at any piece to see its powers, and what it must do next.",
    ],
  },
};
