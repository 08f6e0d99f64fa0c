import { t } from "../../../i18n";
import { fen, type Lesson, type Scene, type Step } from "./lesson";

/** The kings and a pawn keep to the edge, since no game goes on without them. */
const alone = (pieces: string): Scene => ({ rules: { base: "chess", chess: { start: fen(`Kh1 kh8 ph7 ${pieces}`) } } });

/** A move to a star, by a piece that the last step may have left there. */
function hop(piece: string, play: string, say: string, others = ""): Step {
  const scene = alone(`${piece}${play.slice(0, 2)} ${others}`.trim());
  return { scene, say, task: t("lesson.move-star"), play, star: play.slice(2) };
}

function take(piece: string, play: string, others: string, say: string, task: string, done: string): Step {
  return { scene: alone(`${piece}${play.slice(0, 2)} ${others}`), say, task, play, done };
}

export const pieceLessons: Lesson[] = [
  {
    id: "setup",
    title: t("lesson.setting-up"),
    summary: t("lesson.where-everything-stands"),
    emblem: "RN",
    steps: [
      {
        scene: { rules: "chess" },
        placed: "",
        say: t("lesson.each-square-name"),
        task: t("lesson.tap-e4-file"),
        tap: ["e4"],
      },
      {
        placed: "",
        say: t("lesson.now-pieces-you"),
        task: t("lesson.tap-your-two"),
        tap: ["a1", "h1"],
      },
      {
        placed: "r",
        say: t("lesson.knights-horses-they"),
        task: t("lesson.tap-their-two"),
        tap: ["b1", "g1"],
      },
      {
        placed: "rn",
        say: t("lesson.bishops-with-pointed"),
        task: t("lesson.tap-their-two"),
        tap: ["c1", "f1"],
      },
      {
        placed: "rnb",
        say: t("lesson.queen-stands-on"),
        task: t("lesson.tap-queens-square"),
        tap: ["d1"],
      },
      {
        placed: "rnbq",
        say: t("lesson.king-with-cross"),
        task: t("lesson.tap-kings-square"),
        tap: ["e1"],
      },
      {
        say: t("lesson.eight-pawns-fill"),
        task: t("lesson.make-any-move"),
        play: "e2e4",
        or: () => true,
        done: t("lesson.how-every-game"),
      },
    ],
  },
  {
    id: "rook",
    title: t("lesson.the-rook"),
    summary: t("lesson.straight-lines"),
    emblem: "R",
    steps: [
      hop("R", "b2b6", t("lesson.rook-moves-in")),
      hop("R", "b6f6", t("lesson.moves-sideways-backwards")),
      {
        scene: alone("Rf6 Pf4 nc6"),
        say: t("lesson.cant-jump-over"),
        task: t("lesson.try-move-rook"),
        attempt: "f6f2",
        star: "f2",
      },
      take(
        "R",
        "f6c6",
        "Pf4 nc6",
        t("lesson.capture-move-onto"),
        t("lesson.capture-black-knight"),
        t("lesson.every-piece-captures"),
      ),
    ],
  },
  {
    id: "bishop",
    title: t("lesson.the-bishop"),
    summary: t("lesson.diagonals"),
    emblem: "B",
    steps: [
      hop("B", "f1b5", t("lesson.bishop-moves-along")),
      hop("B", "b5d7", t("lesson.never-leaves-colour")),
      take("B", "d7g4", "rg4 nd4", t("lesson.only-one-black"), t("lesson.capture-it"), t("lesson.you-start-with")),
    ],
  },
  {
    id: "queen",
    title: t("lesson.the-queen"),
    summary: t("lesson.rook-bishop-in"),
    emblem: "Q",
    steps: [
      hop("Q", "d1d5", t("lesson.queen-moves-in")),
      hop("Q", "d5b3", t("lesson.she-also-moves")),
      take(
        "Q",
        "b3f7",
        "nf7 bc5",
        t("lesson.she-cant-jump"),
        t("lesson.capture-piece-she"),
        t("lesson.queen-your-strongest"),
      ),
    ],
  },
  {
    id: "king",
    title: t("lesson.the-king"),
    summary: t("lesson.one-careful-step"),
    emblem: "K",
    steps: [
      {
        scene: { rules: { base: "chess", chess: { start: fen("Kd3 kh8 ph7 rf8") } } },
        say: t("lesson.king-moves-one"),
        task: t("lesson.move-star"),
        play: "d3e4",
        star: "e4",
        reply: ["h7h6"],
      },
      {
        say: t("lesson.he-may-never"),
        task: t("lesson.try-move-king"),
        attempt: "e4f4",
        star: "f4",
      },
      {
        scene: { rules: { base: "chess", chess: { start: fen("Ke4 kh8 ph6 rf8 nd5") } } },
        say: t("lesson.he-can-capture"),
        task: t("lesson.capture-the-knight"),
        play: "e4d5",
        done: t("lesson.king-slow-but"),
      },
    ],
  },
  {
    id: "knight",
    title: t("lesson.the-knight"),
    summary: t("lesson.one-jumps"),
    emblem: "N",
    steps: [
      hop("N", "b1c3", t("lesson.knight-moves-in")),
      hop("N", "c3e4", t("lesson.only-piece-jumps"), "Pb4 Pc4 Pd4 Pd3 Pd2"),
      take(
        "N",
        "e4d6",
        "Pb4 Pc4 Pd4 Pd3 Pd2 rd6 pe5",
        t("lesson.captures-only-where"),
        t("lesson.capture-the-rook"),
        t("lesson.knight-worth-about"),
      ),
    ],
  },
  {
    id: "pawn",
    title: t("lesson.the-pawn"),
    summary: t("lesson.small-steps-forward"),
    emblem: "P",
    steps: [
      hop("P", "e2e4", t("lesson.pawn-walks-straight")),
      hop("P", "e4e5", t("lesson.after-goes-one")),
      {
        scene: alone("Pe5 pe6 nd6"),
        say: t("lesson.piece-right-in"),
        task: t("lesson.try-move-pawn"),
        attempt: "e5e6",
      },
      take(
        "P",
        "e5d6",
        "pe6 nd6",
        t("lesson.pawn-captures-one"),
        t("lesson.capture-the-knight"),
        t("lesson.pawn-only-piece"),
      ),
    ],
  },
];
