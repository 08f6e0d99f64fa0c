import { t } from "../../../i18n";
import { earns, fen, type Lesson, type Scene } from "./lesson";

function board(pieces: string, rest?: string): Scene {
  return { rules: { base: "advanced", chess: { start: fen(pieces, rest) } } };
}

export const advancedLessons: Lesson[] = [
  {
    id: "veteran",
    title: t("lesson.the-veteran"),
    summary: t("lesson.pawn-crosses-middle"),
    emblem: "V",
    steps: [
      {
        scene: board("Kg1 Pe4 kg8 pe7"),
        say: t("lesson.in-advanced-chess"),
        task: t("lesson.cross-the-middle"),
        play: "e4e5",
        star: "e5",
        reply: ["e7e6"],
      },
      {
        say: t("lesson.gold-token-marks"),
        task: t("lesson.capture-the-pawn"),
        play: "e5e6",
        done: t("lesson.ranked-piece-keeps"),
      },
      {
        scene: { rules: "advanced" },
        say: t("lesson.each-player-starts"),
        task: t("lesson.confirm-your-veterans"),
        play: "veterans cdef",
        or: () => true,
        reply: ["veterans cdef"],
        done: t("lesson.black-chosen-too"),
      },
    ],
  },
  {
    id: "champion",
    title: t("lesson.the-champion"),
    summary: t("lesson.veteran-takes-piece"),
    emblem: "C",
    steps: [
      {
        scene: board("Kg1 Ve5 kg8 ne6 bb7 ph7"),
        say: t("lesson.veteran-becomes-champion"),
        task: t("lesson.capture-the-knight"),
        play: "e5e6",
        reply: ["b7d5"],
      },
      {
        say: t("lesson.bishop-crept-up"),
        task: t("lesson.capture-the-bishop"),
        play: "e6d5",
        reply: ["h7h6"],
      },
      {
        say: t("lesson.can-step-straight"),
        task: t("lesson.step-back-star"),
        play: "d5d4",
        star: "d4",
        done: t("lesson.champion-still-pawn"),
      },
    ],
  },
  {
    id: "lancer",
    title: t("lesson.the-lancer"),
    summary: t("lesson.knight-on-far"),
    emblem: "L",
    steps: [
      {
        scene: board("Kg1 Nc6 Pa2 kh7 pd7 ra6"),
        say: t("lesson.knight-becomes-lancer"),
        task: t("lesson.jump-star"),
        play: "c6d8",
        star: "d8",
        reply: ["a6d6"],
      },
      {
        say: t("lesson.lancer-can-also"),
        task: t("lesson.try-leaping-star"),
        attempt: "d8f8",
        star: "f8",
      },
      {
        say: t("lesson.leap-capture-goes"),
        task: t("lesson.capture-the-rook"),
        play: "d8d6",
        done: t("lesson.leap-gives-check"),
      },
    ],
  },
  {
    id: "archbishop",
    title: t("lesson.the-archbishop"),
    summary: t("lesson.bishop-deep-in"),
    emblem: "A",
    steps: [
      {
        scene: board("Kg1 Bf3 Pa2 kg8 rc8 ph7"),
        say: t("lesson.bishop-becomes-archbishop"),
        task: t("lesson.move-star"),
        play: "f3b7",
        star: "b7",
        reply: ["c8c7"],
      },
      {
        say: t("lesson.blacks-rook-hides"),
        task: t("lesson.capture-the-rook"),
        play: "b7c7",
        done: t("lesson.changed-colour-which"),
      },
    ],
  },
  {
    id: "bastion",
    title: t("lesson.the-bastion"),
    summary: t("lesson.rook-gives-check"),
    emblem: "T",
    steps: [
      {
        scene: board("Kh1 Ra1 ke8 bh6"),
        say: t("lesson.rook-becomes-bastion"),
        task: t("lesson.give-check-from"),
        play: "a1e1",
        star: "e1",
        done: t("lesson.check-bastion-you"),
      },
      {
        scene: board("Kh1 Te1 kd7 bd2"),
        say: t("lesson.little-later-bishop"),
        task: t("lesson.capture-the-bishop"),
        play: "e1d2",
        done: t("lesson.nothing-safe-next"),
      },
    ],
  },
  {
    id: "paladin",
    title: t("lesson.the-paladin"),
    summary: t("lesson.queen-whose-king"),
    emblem: "D",
    steps: [
      {
        scene: board("Kg1 Qb3 Pf2 Pg2 Ph2 Pa2 kh8 pg7 ph7 re8"),
        say: t("lesson.your-queen-earns"),
        task: t("lesson.move-pawn-star"),
        play: "a2a4",
        star: "a4",
        reply: ["e8e1"],
      },
      {
        say: t("lesson.in-chess-would"),
        task: t("lesson.move-paladin-onto"),
        play: "b3g1",
        done: t("lesson.saved-she-can"),
      },
    ],
  },
  {
    id: "emperor",
    title: t("lesson.the-emperor"),
    summary: t("lesson.king-castled"),
    emblem: "E",
    steps: [
      {
        scene: board("Ke1 Rh1 Pg2 Ph2 kb8 pa7 pb7", "w K - 0 1"),
        say: t("lesson.king-becomes-emperor"),
        task: t("lesson.castle-move-king"),
        play: "e1g1",
        or: earns("emperor"),
        star: "g1",
        reply: ["a7a5"],
      },
      {
        say: t("lesson.emperor-can-also"),
        task: t("lesson.stride-star"),
        play: "g1e3",
        star: "e3",
        reply: ["a5a4"],
      },
      {
        scene: board("Ee3 Rf1 Pg2 Ph2 kb8 pe5 pb7"),
        say: t("lesson.stride-needs-two"),
        task: t("lesson.try-capture-pawn"),
        attempt: "e3e5",
      },
    ],
  },
];
