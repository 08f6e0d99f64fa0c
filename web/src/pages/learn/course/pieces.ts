import { fen, type Lesson, type Scene, type Step } from "./lesson";

/** The kings and a pawn keep to the edge, since no game goes on without them. */
const alone = (pieces: string): Scene => ({ rules: { base: "chess", chess: { start: fen(`Kh1 kh8 ph7 ${pieces}`) } } });

/** A move to a star, by a piece that the last step may have left there. */
function hop(piece: string, play: string, say: string, others = ""): Step {
  const scene = alone(`${piece}${play.slice(0, 2)} ${others}`.trim());
  return { scene, say, task: "Move to the star.", play, star: play.slice(2) };
}

function take(piece: string, play: string, others: string, say: string, task: string, done: string): Step {
  return { scene: alone(`${piece}${play.slice(0, 2)} ${others}`), say, task, play, done };
}

export const pieceLessons: Lesson[] = [
  {
    id: "setup",
    title: "Setting up",
    summary: "Where everything stands",
    emblem: "RN",
    steps: [
      {
        scene: { rules: "chess" },
        placed: "",
        say: "Each square has a name: the letter of its column, or file, and the number of its row, or rank. Your right-hand corner, h1, is always light.",
        task: "Tap e4: file e, rank 4.",
        tap: ["e4"],
      },
      {
        placed: "",
        say: "Now the pieces. You are White, and Black copies you. Rooks look like towers, and stand in the corners.",
        task: "Tap your two corners.",
        tap: ["a1", "h1"],
      },
      {
        placed: "r",
        say: "Knights are the horses. They stand next to the rooks.",
        task: "Tap their two squares.",
        tap: ["b1", "g1"],
      },
      {
        placed: "rn",
        say: "Bishops, with the pointed hats, come next.",
        task: "Tap their two squares.",
        tap: ["c1", "f1"],
      },
      {
        placed: "rnb",
        say: "The queen stands on her own colour: the white queen on a light square.",
        task: "Tap the queen's square.",
        tap: ["d1"],
      },
      {
        placed: "rnbq",
        say: "The king, with the cross, takes the square that is left.",
        task: "Tap the king's square.",
        tap: ["e1"],
      },
      {
        say: "Eight pawns fill the rank in front. White moves first, then you take turns. Drag a piece, or tap it and then a dot.",
        task: "Make any move.",
        play: "e2e4",
        or: () => true,
        done: "That is how every game begins. The aim is to trap the other king, which is called checkmate.",
      },
    ],
  },
  {
    id: "rook",
    title: "The rook",
    summary: "Straight lines",
    emblem: "R",
    steps: [
      hop("R", "b2b6", "The rook moves in a straight line, as far as you like. Tap it to see where it can go."),
      hop("R", "b6f6", "It moves sideways and backwards too."),
      {
        scene: alone("Rf6 Pf4 nc6"),
        say: "It can't jump over anything. See for yourself.",
        task: "Try to move the rook to the star.",
        attempt: "f6f2",
        star: "f2",
      },
      take(
        "R",
        "f6c6",
        "Pf4 nc6",
        "To capture, move onto an enemy piece. It leaves the board.",
        "Capture the black knight.",
        "Every piece captures by landing on its victim. A rook is worth about five pawns.",
      ),
    ],
  },
  {
    id: "bishop",
    title: "The bishop",
    summary: "Diagonals",
    emblem: "B",
    steps: [
      hop("B", "f1b5", "The bishop moves along diagonals, as far as you like, without jumping."),
      hop("B", "b5d7", "It never leaves its colour. This one will always be on light squares."),
      take(
        "B",
        "d7g4",
        "rg4 nd4",
        "Only one of the black pieces is on its diagonals.",
        "Capture it.",
        "You start with a bishop on each colour. Each is worth about three pawns.",
      ),
    ],
  },
  {
    id: "queen",
    title: "The queen",
    summary: "Rook and bishop in one",
    emblem: "Q",
    steps: [
      hop("Q", "d1d5", "The queen moves in straight lines, like a rook."),
      hop("Q", "d5b3", "She also moves along diagonals, like a bishop."),
      take(
        "Q",
        "b3f7",
        "nf7 bc5",
        "She can't jump, or turn a corner in one move.",
        "Capture the piece that she can reach.",
        "The queen is your strongest piece, worth about nine pawns. Look after her.",
      ),
    ],
  },
  {
    id: "king",
    title: "The king",
    summary: "One careful step",
    emblem: "K",
    steps: [
      {
        scene: { rules: { base: "chess", chess: { start: fen("Kd3 kh8 ph7 rf8") } } },
        say: "The king moves one square, in any direction.",
        task: "Move to the star.",
        play: "d3e4",
        star: "e4",
        reply: ["h7h6"],
      },
      {
        say: "He may never step where he could be captured.",
        task: "Try to move the king to the star.",
        attempt: "e4f4",
        star: "f4",
      },
      {
        scene: { rules: { base: "chess", chess: { start: fen("Ke4 kh8 ph6 rf8 nd5") } } },
        say: "He can capture, so long as nothing protects his victim.",
        task: "Capture the knight.",
        play: "e4d5",
        done: "The king is slow, but the whole game is about him: if he is trapped, you lose.",
      },
    ],
  },
  {
    id: "knight",
    title: "The knight",
    summary: "The one that jumps",
    emblem: "N",
    steps: [
      hop("N", "b1c3", "The knight moves in an L: two squares in a straight line, then one to the side."),
      hop("N", "c3e4", "It is the only piece that jumps over others.", "Pb4 Pc4 Pd4 Pd3 Pd2"),
      take(
        "N",
        "e4d6",
        "Pb4 Pc4 Pd4 Pd3 Pd2 rd6 pe5",
        "It captures only where it lands.",
        "Capture the rook.",
        "A knight is worth about three pawns, and does best near the middle.",
      ),
    ],
  },
  {
    id: "pawn",
    title: "The pawn",
    summary: "Small steps forward",
    emblem: "P",
    steps: [
      hop("P", "e2e4", "A pawn walks straight ahead, and never back. On its first move it may go two squares."),
      hop("P", "e4e5", "After that, it goes one square at a time."),
      {
        scene: alone("Pe5 pe6 nd6"),
        say: "A piece right in front stops it.",
        task: "Try to move the pawn forward.",
        attempt: "e5e6",
      },
      take(
        "P",
        "e5d6",
        "pe6 nd6",
        "A pawn captures one square diagonally ahead.",
        "Capture the knight.",
        "The pawn is the only piece that moves one way and captures another.",
      ),
    ],
  },
];
