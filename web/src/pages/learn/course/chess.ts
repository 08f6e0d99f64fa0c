import { castles, fen, gives, type Lesson, moves, type Scene } from "./lesson";

function board(pieces: string, rest?: string, actions?: string[]): Scene {
  return { rules: { base: "chess", chess: { start: fen(pieces, rest) } }, actions };
}

const home = "Ke1 Ra1 Rh1 Pa2 Pb2 Pc2 Pg2 Ph2 kg8 pg7 ph7";
const mayCastle = "w KQ - 0 1";

export const chessLessons: Lesson[] = [
  {
    id: "check",
    title: "Check",
    summary: "An attack on the king",
    emblem: "Rk",
    steps: [
      {
        scene: board("Kg1 Ra1 ke8 pd7"),
        say: "When a piece attacks the king, that is check.",
        task: "Give check with your rook.",
        play: "a1e1",
        or: gives("+"),
        done: "Check! A king is never captured: its owner must get it out of check at once.",
      },
      {
        scene: board("Ke1 Pa2 re8 kh8"),
        say: "Now you are in check. There are three ways out. The first is to step away.",
        task: "Move your king to safety.",
        play: "e1d2",
        or: moves("e1"),
      },
      {
        scene: board("Ke1 Bc1 Pa2 re8 kh8"),
        say: "The second is to put something in the way.",
        task: "Block with your bishop.",
        play: "c1e3",
      },
      {
        scene: board("Ke1 Bb5 Pa2 re8 kh8"),
        say: "The third is often the best.",
        task: "Capture the attacker.",
        play: "b5e8",
      },
      {
        scene: board("Ke1 Ne4 Pa2 re8 kh8 qc5"),
        say: "No move may leave your own king in check, however tempting it is.",
        task: "Try to capture the queen with your knight.",
        attempt: "e4c5",
      },
    ],
  },
  {
    id: "checkmate",
    title: "Checkmate",
    summary: "How a game is won",
    emblem: "Qk",
    steps: [
      {
        scene: board("Kg1 Rd1 kg8 pf7 pg7 ph7"),
        say: "A check with no way out is checkmate, and wins the game. Black's own pawns hem the king in.",
        task: "Give checkmate with the rook.",
        play: "d1d8",
        done: "The king can't step away, and nothing can block or capture. You win.",
      },
      {
        scene: board("Ke6 Qa7 ke8"),
        say: "A king can't capture a piece that is protected.",
        task: "Give checkmate with the queen.",
        play: "a7e7",
        or: gives("#"),
        done: "Your king and queen cover every square between them.",
      },
      {
        scene: { rules: "chess", actions: ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6"] },
        say: "It can happen on move four. Your queen and bishop aim at the same pawn.",
        task: "Find the checkmate.",
        play: "h5f7",
        done: "This is the scholar's mate. Now that you know it, watch for it when you play Black.",
      },
    ],
  },
  {
    id: "castling",
    title: "Castling",
    summary: "King and rook in one move",
    emblem: "KR",
    steps: [
      {
        scene: board(`${home} Pf2`, mayCastle),
        say: "Once a game, your king may move two squares towards a rook, which hops over him. The squares between them must be empty.",
        task: "Move the king to the star.",
        play: "e1g1",
        star: "g1",
        done: "Your king is sheltered behind his pawns, and the rook is ready to play.",
      },
      {
        scene: board(`${home} rf8`, mayCastle),
        say: "You can't castle out of check, through check or into check.",
        task: "Try to castle to the star.",
        attempt: "e1g1",
        star: "g1",
      },
      {
        say: "The other side is safe. The king still moves two squares.",
        task: "Castle on the left.",
        play: "e1c1",
        or: castles,
        star: "c1",
        done: "One more condition: neither the king nor that rook may have moved before.",
      },
    ],
  },
  {
    id: "promotion",
    title: "Promotion",
    summary: "A pawn reaches the far side",
    emblem: "PQ",
    steps: [
      {
        scene: board("Kg1 Pb7 kg6"),
        say: "A pawn that reaches the far rank becomes a queen, rook, bishop or knight.",
        task: "Promote the pawn to a queen.",
        play: "b7b8q",
        star: "b8",
        done: "You may do this even if you still have your first queen.",
      },
      {
        scene: board("Kg1 Pe7 Pa2 kg7 qc7"),
        say: "A queen is nearly always best. But here, another piece would attack the king and the queen at once.",
        task: "Promote with check.",
        play: "e7e8n",
        done: "A fork! The king must move, and then your knight takes the queen.",
      },
    ],
  },
  {
    id: "en-passant",
    title: "En passant",
    summary: "Catching a pawn as it passes",
    emblem: "Pp",
    steps: [
      {
        scene: board("Kg1 Pe4 kg8 pd7"),
        say: "Pawns have one special capture. First, walk up the board.",
        task: "Move your pawn forward.",
        play: "e4e5",
        star: "e5",
        reply: ["d7d5"],
      },
      {
        say: "Black's pawn took two steps, to slip past yours. You may capture it as if it had taken only one.",
        task: "Move your pawn to the star.",
        play: "e5d6",
        star: "d6",
        done: "That is en passant, French for “in passing”.",
      },
      {
        scene: board("Kg1 Pe5 kg8 pd7", "b - - 0 1", ["d7d5", "g1g2", "g8g7"]),
        say: "Here both kings have moved since the pawn went by.",
        task: "Try the same capture.",
        attempt: "e5d6",
        star: "d6",
      },
    ],
  },
  {
    id: "stalemate",
    title: "Stalemate",
    summary: "No move, and no check",
    emblem: "k",
    steps: [
      {
        scene: board("Kf7 Qg1 kh8"),
        say: "If a player has no legal move but is not in check, the game is a draw: nobody wins.",
        task: "Move the queen to the star, and see.",
        play: "g1g6",
        star: "g6",
        done: "Stalemate. Black's king is not attacked, but every square around it is. The win has slipped away.",
      },
      {
        scene: board("Kf7 Qg1 kh8"),
        say: "When you are far ahead, give check or leave the king a square.",
        task: "This time, give checkmate.",
        play: "g1g7",
        or: gives("#"),
        done: "The difference is the check. And when you are losing, stalemate can save you.",
      },
    ],
  },
  {
    id: "draws",
    title: "Other draws",
    summary: "When nobody can win",
    emblem: "Kk",
    steps: [
      {
        scene: board("Kf4 pe4 kg7 bb6"),
        say: "A lone bishop or knight can't give checkmate.",
        task: "Capture Black's last pawn.",
        play: "f4e4",
        done: "A draw by insufficient material: there are too few pieces left for anyone to win.",
      },
      {
        scene: board("Kh1 Qe8 kh7 pg7 qa2 rb2", "w - - 0 1", ["e8h5", "h7g8", "h5e8", "g8h7", "e8h5", "h7g8"]),
        say: "You are losing, but Black can't escape your checks. If the same position comes up three times, it is a draw.",
        task: "Check again, from the star.",
        play: "h5e8",
        star: "e8",
        reply: ["g8h7"],
        done: "That position has now come up for the third time: a draw by repetition.",
      },
      {
        scene: board("Kc3 Rd1 kf6 rg8", "w - - 99 90"),
        say: "Fifty moves each with no capture and no pawn move is a draw too. These two are one move short.",
        task: "Make any move.",
        play: "d1d2",
        or: () => true,
        done: "A draw by the fifty-move rule. Players may also simply agree to a draw at any time.",
      },
    ],
  },
];
