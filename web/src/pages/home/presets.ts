/** The presets that the home page offers below the three games. Each needs one entry here, or a test fails. */

import type { DiagramProps } from "../../kit/board/Diagram";

/** A small picture: a board of a few squares, and at most one thing laid on it. */
export interface Scene extends Omit<DiagramProps, "arrows" | "board"> {
  /** A FEN's first field, and then any arrows: "4/4/4/R3 a1a4". */
  board?: string;
  /** The name of a piece's picture, to stand large in the middle. */
  figure?: string;
  /** A piece's letter, a card's name or a suit card's code, or a few characters, to lie on a corner. */
  piece?: string;
  card?: string;
  /** The name of a card that the presets add. */
  shipped?: string;
  suit?: string;
  tag?: string;
}

/** A preset's name and title, a sentence, and its picture. */
export type Tile = [preset: string, title: string, sentence: string, scene: Scene];

const dots = (squares: string) => Object.fromEntries(squares.split(" ").map((square) => [square, "move" as const]));
const leaps = "a2 a4 b1 b5 d1 d5 e2 e4";
const lines = "a1 a3 a5 b2 b3 b4 c1 c2 c4 c5 d2 d3 d4 e1 e3 e5";
const empty = "5/5/5/5/5";

// biome-ignore format: an entry is a line
export const gallery: { title: string; lead: string; tiles: Tile[] }[] = [
  {
    title: "First games for children",
    lead: "Few pieces, few rules, and over in minutes.",
    tiles: [
      ["pawn-game", "The Pawn Game", "Only pawns: the first to get one across wins.", { board: "p3/1p2/P2P/1PP1 d2d4" }],
      ["capture-the-king", "Capture the King", "No check to learn: just take the king.", { board: "p2k/1p2/4/P2R d1d4", marks: { d4: "capture" } }],
      ["gardner", "Gardner's Minichess", "Every kind of piece, on five squares by five.", { board: "rnbqk/ppppp/5/PPPPP/RNBQK" }],
      ["los-alamos", "Los Alamos", "A board of six by six, with no bishops.", { board: "rnqknr/pppppp/6/6/PPPPPP/RNQKNR" }],
    ],
  },
  {
    title: "Club favourites",
    lead: "The variants that people play most.",
    tiles: [
      ["chess960", "Chess960", "The back rank is shuffled for every game.", { board: "bnrk/pppp/4/4", tag: "960" }],
      ["crazyhouse", "Crazyhouse", "Drop the pieces that you capture back in as your own.", { board: "2rk/2pp/4/4 d1b3", marks: { b3: "choice" }, piece: "N" }],
      ["atomic", "Atomic", "Every capture blows up the pieces around it.", { board: "1rk1/1bn1/4/1N2 b1c3", doomed: ["b4", "c4", "d4", "b3", "c3", "d3", "b2", "c2", "d2"] }],
      ["antichess", "Antichess", "You must capture, and you win by losing everything.", { board: "3r/4/1b2/2KQ b2c1 d4d1" }],
      ["fog-of-war", "Fog of War", "You see only where your pieces can go.", { board: "4/2p1/1P2/R1N1", fog: ["b4", "c4", "d4", "d3", "d1", "c2"] }],
      ["duck", "Duck Chess", "After each move, put the duck in the way.", { board: "3q/2*1/4/K1N1" }],
      ["three-check", "Three-check", "Give check three times, and you win.", { board: "3k/p3/4/B3 a1c3", check: "d4", tag: "×3" }],
      ["king-of-the-hill", "King of the Hill", "Walk your king to the centre to win.", { board: "3k/4/4/K3 a1b2", hill: true }],
    ],
  },
  {
    title: "Something stranger",
    lead: "Other armies, other goals and longer turns.",
    tiles: [
      ["horde", "Horde", "Thirty-six pawns storm a whole army.", { board: "rqkr/1PP1/PPPP/PPPP" }],
      ["racing-kings", "Racing Kings", "Race your king to the far row, with no checks.", { board: "4/4/k3/1nNK d1d4 a2a4", finish: true }],
      ["extinction", "Extinction", "Wipe out any one kind of piece to win.", { board: "k2q/pp2/4/1N1R d1d4", marks: { d4: "capture" } }],
      ["torpedo", "Torpedo", "Pawns step two squares from anywhere.", { board: "4/3p/1P2/P3 b2b4 a1a3" }],
      ["marseillais", "Marseillais", "Two moves a turn, after White's first.", { board: "3q/4/4/N3 a1b3 b3d4", tag: "×2" }],
      ["progressive", "Progressive", "One move, then two, then three, and so on.", { board: "3k/4/4/R3 a1a3 a3c3 c3c4", tag: "1 2 3" }],
      ["amazon", "Amazon Chess", "Your queen also leaps like a knight.", { board: empty, marks: dots(`${leaps} ${lines}`), figure: "amazon" }],
      ["knightmate", "Knightmate", "Mate a king who leaps like a knight.", { board: empty, marks: dots(leaps), figure: "royal-knight" }],
    ],
  },
  {
    title: "New cards",
    lead: "Deck Chess with more to buy.",
    tiles: [
      ["deck-workshop", "Deck Chess: Workshop", "Thin your deck, and chain long turns.", { board: "r3/1p2/4/N3", shipped: "winnow" }],
      ["deck-intrigue", "Deck Chess: Intrigue", "Spy on the other hand, and spoil it.", { board: "q1k1/1p2/4/B3", shipped: "spy" }],
      ["deck-campaign", "Deck Chess: Campaign", "Cards that leap, freeze, heal and give ranks.", { board: "l3/1V2/4/A3", shipped: "gallop" }],
      ["deck-market", "Deck Chess: Random Market", "Ten other piles in every game.", { board: "2r1/p3/4/Q3", shipped: "broker" }],
    ],
  },
  {
    title: "More ranks and cards",
    lead: "For when you know Advanced Chess or Deck Chess.",
    tiles: [
      ["advanced-heroes", "Advanced Chess with Heroes", "Every rank can earn a second.", { board: empty, figure: "pawn+star" }],
      ["advanced-declared", "Declared Advanced Chess", "Take each rank, or turn it down.", { board: "1l2/2V1/4/A1P1 c1c3", tag: "?" }],
      ["advanced-deck", "Advanced Deck Chess", "Cards move pieces that earn ranks.", { board: "l2e/1V2/4/T3", card: "knight" }],
      ["deck-measured", "Measured Deck Chess", "Two moves a turn at most.", { board: "4/4/4/R3 a1a4 a4c4", card: "queen" }],
      ["deck-balanced", "Balanced Deck Chess", "Knight cards give no extra action.", { board: "2r1/4/4/N3 a1b3", card: "silver" }],
      ["deck-suits", "Deck Chess with Suits", "Playing cards attack, defend, heal and shield.", { board: "r3/1Q2/4/P3", shields: ["b3"], suit: "Ah" }],
      ["deck-stacking", "Deck Chess with Stacking", "Pieces climb on and carry one another.", { board: "(rp)3/1(NP)2/4/(BR)1(QN)1" }],
    ],
  },
];
