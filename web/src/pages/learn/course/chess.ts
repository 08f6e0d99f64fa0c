import { t } from "../../../i18n";
import { castles, fen, gives, type Lesson, moves, type Scene } from "./lesson";

function board(pieces: string, rest?: string, actions?: string[]): Scene {
  return { rules: { base: "chess", chess: { start: fen(pieces, rest) } }, actions };
}

const home = "Ke1 Ra1 Rh1 Pa2 Pb2 Pc2 Pg2 Ph2 kg8 pg7 ph7";
const mayCastle = "w KQ - 0 1";

export const chessLessons: Lesson[] = [
  {
    id: "check",
    title: t("lesson.check"),
    summary: t("lesson.attack-on-king"),
    emblem: "Rk",
    steps: [
      {
        scene: board("Kg1 Ra1 ke8 pd7"),
        say: t("lesson.when-piece-attacks"),
        task: t("lesson.give-check-with"),
        play: "a1e1",
        or: gives("+"),
        done: t("lesson.check-king-never"),
      },
      {
        scene: board("Ke1 Pa2 re8 kh8"),
        say: t("lesson.now-you-in"),
        task: t("lesson.move-your-king"),
        play: "e1d2",
        or: moves("e1"),
      },
      {
        scene: board("Ke1 Bc1 Pa2 re8 kh8"),
        say: t("lesson.second-put-something"),
        task: t("lesson.block-with-your"),
        play: "c1e3",
      },
      {
        scene: board("Ke1 Bb5 Pa2 re8 kh8"),
        say: t("lesson.third-often-best"),
        task: t("lesson.capture-the-attacker"),
        play: "b5e8",
      },
      {
        scene: board("Ke1 Ne4 Pa2 re8 kh8 qc5"),
        say: t("lesson.no-move-may"),
        task: t("lesson.try-capture-queen"),
        attempt: "e4c5",
      },
    ],
  },
  {
    id: "checkmate",
    title: t("lesson.checkmate"),
    summary: t("lesson.how-game-won"),
    emblem: "Qk",
    steps: [
      {
        scene: board("Kg1 Rd1 kg8 pf7 pg7 ph7"),
        say: t("lesson.check-with-no"),
        task: t("lesson.give-checkmate-with"),
        play: "d1d8",
        done: t("lesson.king-cant-step"),
      },
      {
        scene: board("Ke6 Qa7 ke8"),
        say: t("lesson.king-cant-capture"),
        task: t("lesson.give-checkmate-with-queen"),
        play: "a7e7",
        or: gives("#"),
        done: t("lesson.your-king-queen"),
      },
      {
        scene: { rules: "chess", actions: ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6"] },
        say: t("lesson.can-happen-on"),
        task: t("lesson.find-the-checkmate"),
        play: "h5f7",
        done: t("lesson.scholars-mate-now"),
      },
    ],
  },
  {
    id: "castling",
    title: t("lesson.castling"),
    summary: t("lesson.king-rook-in"),
    emblem: "KR",
    steps: [
      {
        scene: board(`${home} Pf2`, mayCastle),
        say: t("lesson.once-game-your"),
        task: t("lesson.move-king-star"),
        play: "e1g1",
        star: "g1",
        done: t("lesson.your-king-sheltered"),
      },
      {
        scene: board(`${home} rf8`, mayCastle),
        say: t("lesson.you-cant-castle"),
        task: t("lesson.try-castle-star"),
        attempt: "e1g1",
        star: "g1",
      },
      {
        say: t("lesson.other-side-safe"),
        task: t("lesson.castle-on-left"),
        play: "e1c1",
        or: castles,
        star: "c1",
        done: t("lesson.one-more-condition"),
      },
    ],
  },
  {
    id: "promotion",
    title: t("lesson.promotion"),
    summary: t("lesson.pawn-reaches-far"),
    emblem: "PQ",
    steps: [
      {
        scene: board("Kg1 Pb7 kg6"),
        say: t("lesson.pawn-reaches-far-rank"),
        task: t("lesson.promote-pawn-queen"),
        play: "b7b8q",
        star: "b8",
        done: t("lesson.you-may-do"),
      },
      {
        scene: board("Kg1 Pe7 Pa2 kg7 qc7"),
        say: t("lesson.queen-nearly-always"),
        task: t("lesson.promote-with-check"),
        play: "e7e8n",
        done: t("lesson.fork-king-must"),
      },
    ],
  },
  {
    id: "en-passant",
    title: t("lesson.en-passant"),
    summary: t("lesson.catching-pawn-as"),
    emblem: "Pp",
    steps: [
      {
        scene: board("Kg1 Pe4 kg8 pd7"),
        say: t("lesson.pawns-one-special"),
        task: t("lesson.move-your-pawn"),
        play: "e4e5",
        star: "e5",
        reply: ["d7d5"],
      },
      {
        say: t("lesson.blacks-pawn-took"),
        task: t("lesson.move-your-pawn-star"),
        play: "e5d6",
        star: "d6",
        done: t("lesson.en-passant-french"),
      },
      {
        scene: board("Kg1 Pe5 kg8 pd7", "b - - 0 1", ["d7d5", "g1g2", "g8g7"]),
        say: t("lesson.here-both-kings"),
        task: t("lesson.try-same-capture"),
        attempt: "e5d6",
        star: "d6",
      },
    ],
  },
  {
    id: "stalemate",
    title: t("lesson.stalemate"),
    summary: t("lesson.no-move-check"),
    emblem: "k",
    steps: [
      {
        scene: board("Kf7 Qg1 kh8"),
        say: t("lesson.if-player-no"),
        task: t("lesson.move-queen-star"),
        play: "g1g6",
        star: "g6",
        done: t("lesson.stalemate-blacks-king"),
      },
      {
        scene: board("Kf7 Qg1 kh8"),
        say: t("lesson.when-you-far"),
        task: t("lesson.time-give-checkmate"),
        play: "g1g7",
        or: gives("#"),
        done: t("lesson.difference-check-when"),
      },
    ],
  },
  {
    id: "draws",
    title: t("lesson.other-draws"),
    summary: t("lesson.when-nobody-can"),
    emblem: "Kk",
    steps: [
      {
        scene: board("Kf4 pe4 kg7 bb6"),
        say: t("lesson.lone-bishop-or"),
        task: t("lesson.capture-blacks-last"),
        play: "f4e4",
        done: t("lesson.draw-by-insufficient"),
      },
      {
        scene: board("Kh1 Qe8 kh7 pg7 qa2 rb2", "w - - 0 1", ["e8h5", "h7g8", "h5e8", "g8h7", "e8h5", "h7g8"]),
        say: t("lesson.you-losing-but"),
        task: t("lesson.check-again-from"),
        play: "h5e8",
        star: "e8",
        reply: ["g8h7"],
        done: t("lesson.position-now-come"),
      },
      {
        scene: board("Kc3 Rd1 kf6 rg8", "w - - 99 90"),
        say: t("lesson.fifty-moves-each"),
        task: t("lesson.make-any-move"),
        play: "d1d2",
        or: () => true,
        done: t("lesson.draw-by-fifty"),
      },
    ],
  },
];
