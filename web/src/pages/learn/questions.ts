import type { Course } from "./course";

/** A question, its answer, and the id of the lesson that shows it. */
type Question = [question: string, answer: string, lesson?: string];

export const questions: Record<Course["base"], Question[]> = {
  chess: [
    [
      "Why can't I move this piece?",
      "Usually your king is in check, or the piece is shielding him from an attack. No move may leave your own king attacked. Against the computer, the coach gives the exact reason.",
      "check",
    ],
    [
      "Can I capture the king?",
      "No. You win one step earlier, by attacking him so that he has no way out. For the same reason, two kings can never stand side by side.",
      "checkmate",
    ],
    [
      "Why can't I castle?",
      "The king or that rook has moved, something stands between them, or the king is in check or would cross or land on an attacked square. An earlier check doesn't matter, and neither does an attack on the rook.",
      "castling",
    ],
    [
      "A pawn took mine by moving to an empty square. Is that allowed?",
      "Yes: it is en passant. A pawn that has just moved two squares can be taken as if it had moved one, by a pawn, on the very next move.",
      "en-passant",
    ],
    [
      "Can I have two queens?",
      "Yes. A pawn on the far rank becomes any piece but a king or a pawn, whatever you have lost.",
      "promotion",
    ],
    [
      "I was far ahead. Why was it a draw?",
      "Most likely stalemate: your opponent had no legal move and was not in check. Games are also drawn by a third repetition, by fifty moves each with no capture or pawn move, and when too few pieces are left.",
      "stalemate",
    ],
    [
      "What is each piece worth?",
      "As a rough guide to trades: a pawn 1, a knight or bishop 3, a rook 5 and the queen 9. Points never decide the game.",
    ],
    [
      "What does Nxf3+ mean?",
      "A knight (N) captures (x) on f3, with check (+). K, Q, R and B are the other pieces, and a pawn has no letter. O-O is castling, and # is checkmate.",
    ],
  ],
  advanced: [
    [
      "Does a piece lose anything by earning a rank?",
      "It keeps its moves and gains more. The one exception is the Champion, which has no double step.",
      "champion",
    ],
    [
      "My pawn took a knight as it crossed the middle. Why isn't it a Champion?",
      "A move earns one rank at most. It is a Veteran now, and its next capture of a piece will make it a Champion.",
      "veteran",
    ],
    [
      "Do the new captures give check?",
      "Yes. A Veteran checks a king straight in front of it, and a Lancer checks by its leap. They guard squares and prevent castling too.",
      "lancer",
    ],
    [
      "Why wasn't that checkmate?",
      "A king's first check makes his queen a Paladin at once, and she can change places with him. To mate, you must attack her square as well.",
      "paladin",
    ],
    [
      "Can a new queen become a Paladin?",
      "Only if she is on the board at her king's first check. That chance comes once in a game.",
    ],
    [
      "Can an Emperor cross an attacked square?",
      "Yes, if it is empty and he ends on a safe one. He can't jump, and captures only on the squares next to him.",
      "emperor",
    ],
    [
      "Must I take a rank?",
      "Ranks are automatic, since you nearly always want them. To be asked each time, switch on “Ask before each promotion” when you set up a game.",
    ],
  ],
  deck: [
    [
      "Why can't I move this piece?",
      "You need its card in your hand, and an action to play it. Nothing moves after you have bought a card, or once you have given check.",
      "deck-turn",
    ],
    [
      "Do I have to move?",
      "No. Unless you are in check, you may just buy, or just end your turn. You may also play a card only for its bonuses.",
    ],
    [
      "Can one piece move twice in a turn?",
      "Yes, with a card and an action for each move. So can your opponent's: look two moves ahead of their pawns and knights.",
      "deck-chains",
    ],
    [
      "Where is the card that I bought?",
      "In your discards. When your draw pile runs out, they are shuffled into a new one.",
      "deck-turn",
    ],
    [
      "What if I am in check without the right card?",
      "You make any legal move for free, and that is your whole turn. If a card in your hand can answer the check, you must use one.",
      "deck-escape",
    ],
    [
      "Does a piece give check if its owner has no card for it?",
      "Yes. Pieces attack as they do in chess, whatever the hands hold, and checkmate is judged in the same way.",
      "deck-mate",
    ],
    [
      "Does a pawn card still pay after I have moved with it?",
      "Yes, and so does a queen card. Coins that you don't spend are lost at the end of the turn.",
    ],
    [
      "What can I know of my opponent's cards?",
      "Everything that they have bought, gained, trashed or played, but not what is in their hand. Tap the piles by their name to see their deck.",
    ],
  ],
};
