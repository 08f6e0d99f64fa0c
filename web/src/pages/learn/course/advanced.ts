import { earns, fen, type Lesson, type Scene } from "./lesson";

function board(pieces: string, rest?: string): Scene {
  return { rules: { base: "advanced", chess: { start: fen(pieces, rest) } } };
}

export const advancedLessons: Lesson[] = [
  {
    id: "veteran",
    title: "The Veteran",
    summary: "A pawn that crosses the middle",
    emblem: "V",
    steps: [
      {
        scene: board("Kg1 Pe4 kg8 pe7"),
        say: "In Advanced Chess a piece earns a rank by a deed, and gains a power. A pawn's deed is to enter the enemy half.",
        task: "Cross the middle.",
        play: "e4e5",
        star: "e5",
        reply: ["e7e6"],
      },
      {
        say: "The gold token marks a Veteran. Black thinks that it is blocked, but a Veteran also captures straight ahead.",
        task: "Capture the pawn.",
        play: "e5e6",
        done: "A ranked piece keeps every move that it had, so a Veteran still captures diagonally too.",
      },
      {
        scene: { rules: "advanced" },
        say: "Each player starts by making up to four pawns Veterans. Tap pawns to change the choice.",
        task: "Confirm your Veterans.",
        play: "veterans cdef",
        or: () => true,
        reply: ["veterans cdef"],
        done: "Black has chosen too. The middle four are a sound choice.",
      },
    ],
  },
  {
    id: "champion",
    title: "The Champion",
    summary: "A Veteran that takes a piece",
    emblem: "C",
    steps: [
      {
        scene: board("Kg1 Ve5 kg8 ne6 bb7 ph7"),
        say: "A Veteran becomes a Champion by capturing anything but a pawn.",
        task: "Capture the knight.",
        play: "e5e6",
        reply: ["b7d5"],
      },
      {
        say: "The bishop has crept up behind. But a Champion also captures diagonally backwards.",
        task: "Capture the bishop.",
        play: "e6d5",
        reply: ["h7h6"],
      },
      {
        say: "It can step straight back as well, though not to capture.",
        task: "Step back to the star.",
        play: "d5d4",
        star: "d4",
        done: "A Champion is still a pawn at heart: on the far rank it promotes.",
      },
    ],
  },
  {
    id: "lancer",
    title: "The Lancer",
    summary: "A knight on the far rank",
    emblem: "L",
    steps: [
      {
        scene: board("Kg1 Nc6 Pa2 kh7 pd7 ra6"),
        say: "A knight becomes a Lancer by reaching the far rank.",
        task: "Jump to the star.",
        play: "c6d8",
        star: "d8",
        reply: ["a6d6"],
      },
      {
        say: "A Lancer can also leap exactly two squares along a rank or file. But not just to travel.",
        task: "Try leaping to the star.",
        attempt: "d8f8",
        star: "f8",
      },
      {
        say: "The leap is a capture, and it goes over anything in between.",
        task: "Capture the rook.",
        play: "d8d6",
        done: "The leap gives check and guards squares, like any other attack.",
      },
    ],
  },
  {
    id: "archbishop",
    title: "The Archbishop",
    summary: "A bishop deep in enemy land",
    emblem: "A",
    steps: [
      {
        scene: board("Kg1 Bf3 Pa2 kg8 rc8 ph7"),
        say: "A bishop becomes an Archbishop on either of the two far ranks.",
        task: "Move to the star.",
        play: "f3b7",
        star: "b7",
        reply: ["c8c7"],
      },
      {
        say: "Black's rook hides on a dark square. But an Archbishop can also go one square in any direction.",
        task: "Capture the rook.",
        play: "b7c7",
        done: "It has changed colour, which no plain bishop ever can.",
      },
    ],
  },
  {
    id: "bastion",
    title: "The Bastion",
    summary: "A rook that gives check",
    emblem: "T",
    steps: [
      {
        scene: board("Kh1 Ra1 ke8 bh6"),
        say: "A rook becomes a Bastion by giving check.",
        task: "Give check from the star.",
        play: "a1e1",
        star: "e1",
        done: "Check, and a Bastion. A check that you uncover by moving another piece earns it too.",
      },
      {
        scene: board("Kh1 Te1 kd7 bd2"),
        say: "A little later, a bishop attacks it from close by. A Bastion can also go one square diagonally.",
        task: "Capture the bishop.",
        play: "e1d2",
        done: "Nothing is safe next to a Bastion.",
      },
    ],
  },
  {
    id: "paladin",
    title: "The Paladin",
    summary: "A queen whose king is checked",
    emblem: "D",
    steps: [
      {
        scene: board("Kg1 Qb3 Pf2 Pg2 Ph2 Pa2 kh8 pg7 ph7 re8"),
        say: "Your queen earns her rank the first time that your own king is in check. Let it happen.",
        task: "Move the pawn to the star.",
        play: "a2a4",
        star: "a4",
        reply: ["e8e1"],
      },
      {
        say: "In chess this would be checkmate. But your queen is now a Paladin, and may change places with her king.",
        task: "Move the Paladin onto your king.",
        play: "b3g1",
        done: "Saved! She can swap at any distance and as often as you like, if the king lands on a safe square.",
      },
    ],
  },
  {
    id: "emperor",
    title: "The Emperor",
    summary: "A king that has castled",
    emblem: "E",
    steps: [
      {
        scene: board("Ke1 Rh1 Pg2 Ph2 kb8 pa7 pb7", "w K - 0 1"),
        say: "A king becomes an Emperor by castling.",
        task: "Castle: move the king to the star.",
        play: "e1g1",
        or: earns("emperor"),
        star: "g1",
        reply: ["a7a5"],
      },
      {
        say: "An Emperor can also stride two squares in a line, in any direction.",
        task: "Stride to the star.",
        play: "g1e3",
        star: "e3",
        reply: ["a5a4"],
      },
      {
        scene: board("Ee3 Rf1 Pg2 Ph2 kb8 pe5 pb7"),
        say: "The stride needs two empty squares.",
        task: "Try to capture the pawn on e5.",
        attempt: "e3e5",
      },
    ],
  },
];
